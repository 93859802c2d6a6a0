package com.levelpack;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.ZipFile;
import org.jetbrains.annotations.NotNull;

/** Where a pack's or a catalog's bytes come from. Nothing is read until it is opened. */
public final class Source {
  /** Gives a buffer like those of {@link Memory}, at position 0. */
  interface Loader {
    ByteBuffer load() throws IOException;
  }

  private final String name;
  private final Loader loader;

  Source(String name, Loader loader) {
    this.name = name;
    this.loader = loader;
  }

  /** Bytes in memory. Opening copies them, so they are free for reuse afterwards. */
  public static @NotNull Source fromBytes(@NotNull byte[] bytes) {
    return fromBuffer(ByteBuffer.wrap(bytes));
  }

  /**
   * A buffer's bytes from its position to its limit, which are left as they are. A direct buffer
   * that is read-only, such as a mapped file, is read in place, and its bytes must then not change.
   * Opening copies any other.
   */
  public static @NotNull Source fromBuffer(@NotNull ByteBuffer buffer) {
    final ByteBuffer bytes = buffer.slice();
    return new Source(bytes.capacity() + " bytes", new Loader() {
      @Override
      public ByteBuffer load() {
        ByteBuffer view = bytes.duplicate();
        return view.isDirect() && view.isReadOnly() ? view : Memory.copy(view);
      }
    });
  }

  /** A file that is read into memory, and may then change or be deleted. */
  public static @NotNull Source fromFile(@NotNull final File file) {
    return new Source(file.getPath(), new Loader() {
      @Override
      public ByteBuffer load() throws IOException {
        return Memory.read(new FileInputStream(file));
      }
    });
  }

  /** A file that is mapped. Nobody may write to it while it is open, as in an installed app. */
  public static @NotNull Source fromMappedFile(@NotNull final File file) {
    return new Source(file.getPath(), new Loader() {
      @Override
      public ByteBuffer load() throws IOException {
        try (FileInputStream stream = new FileInputStream(file)) {
          return Memory.map(stream, 0, stream.getChannel().size());
        }
      }
    });
  }

  /** A mapped range of such a file, at any offset. Play Asset Delivery gives ranges of an APK. */
  public static @NotNull Source fromMappedRange(
      @NotNull final File file, final long offset, final long length) {
    return new Source(file.getPath(), new Loader() {
      @Override
      public ByteBuffer load() throws IOException {
        try (FileInputStream stream = new FileInputStream(file)) {
          return Memory.map(stream, offset, length);
        }
      }
    });
  }

  /** An entry of a zip, which is read into memory. */
  public static @NotNull Source fromArchive(@NotNull final File archive, @NotNull final String entryName) {
    return new Source(entryName + " in " + archive.getPath(), new Loader() {
      @Override
      public ByteBuffer load() throws IOException {
        try (ZipFile zip = new ZipFile(archive)) {
          return Memory.read(zip.getInputStream(found(zip.getEntry(entryName))));
        }
      }
    });
  }

  /** A resource, as {@link Class#getResourceAsStream} finds it. It is read into memory. */
  public static @NotNull Source fromResource(@NotNull final Class<?> owner, @NotNull final String name) {
    return new Source(name + " of " + owner.getName(), new Loader() {
      @Override
      public ByteBuffer load() throws IOException {
        return Memory.read(found(owner.getResourceAsStream(name)));
      }
    });
  }

  /** Reads all of it, as for an asset. */
  public @NotNull byte[] readAllBytes() {
    ByteBuffer content = load();
    byte[] bytes = new byte[content.capacity()];
    content.get(bytes);
    return bytes;
  }

  /** Its name in messages. */
  @Override
  public @NotNull String toString() {
    return name;
  }

  ByteBuffer load() {
    try {
      return loader.load();
    } catch (IOException error) {
      throw new LevelpackException(name, error);
    }
  }

  static <T> T found(T entry) throws FileNotFoundException {
    if (entry == null) {
      throw new FileNotFoundException("there is no such file");
    }
    return entry;
  }
}
