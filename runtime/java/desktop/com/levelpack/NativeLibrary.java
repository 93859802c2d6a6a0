package com.levelpack;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLConnection;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;

/** Loads this system's library from the jar, or the file that the property levelpack.library names. */
final class NativeLibrary {
  private static final String PROPERTY = "levelpack.library";
  private static final String PREFIX = "levelpack-jni-";
  /** No JVM takes this long between writing its copy and loading it. */
  private static final long STALE_MILLISECONDS = 60 * 60 * 1000;

  private NativeLibrary() {}

  static void load() {
    String given = System.getProperty(PROPERTY);
    if (given != null) {
      System.load(new File(given).getAbsolutePath());
      return;
    }
    String name = System.mapLibraryName("levelpack_jni");
    String resource = "/com/levelpack/native/" + architecture() + "/" + name;
    try (InputStream library = open(resource)) {
      loadCopy(library, name);
    } catch (IOException | UnsatisfiedLinkError cause) {
      Error error = new UnsatisfiedLinkError("Cannot load " + resource + ": " + cause.getMessage()
          + ". Give the library's path with -D" + PROPERTY
          + "=FILE. An Android app needs the AAR, not the jar.");
      error.initCause(cause);
      throw error;
    }
  }

  /** Java's cache of open jars is shared, so closing another class loader would cut the stream short. */
  private static InputStream open(String resource) throws IOException {
    URLConnection connection = Source.found(NativeLibrary.class.getResource(resource)).openConnection();
    connection.setUseCaches(false);
    return connection.getInputStream();
  }

  /** Each class loader needs a file of its own. */
  private static void loadCopy(InputStream library, String name) throws IOException {
    Path directory = Paths.get(System.getProperty("java.io.tmpdir")).toAbsolutePath();
    File copy = createPrivateFile(directory, System.nanoTime(), name).toFile();
    try {
      try (OutputStream output = new FileOutputStream(copy)) {
        byte[] chunk = new byte[64 * 1024];
        for (int count = library.read(chunk); count >= 0; count = library.read(chunk)) {
          output.write(chunk, 0, count);
        }
      }
      System.load(copy.getPath());
    } finally {
      // Windows cannot delete a library that is loaded, so there each run clears up after earlier ones.
      if (!copy.delete()) {
        deleteStaleCopies(copy.getParentFile());
      }
    }
  }

  /**
   * Creates a file that was not there, not even as a link, and that only its user can write to. So does
   * Files.createTempFile, but its SecureRandom takes longer to start than all the rest of a first level.
   */
  static Path createPrivateFile(Path directory, long firstNumber, String name) throws IOException {
    // Windows has no such permissions, and gives each user a temporary folder.
    FileAttribute<?>[] permissions = directory.getFileSystem().supportedFileAttributeViews().contains("posix")
        ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(
            PosixFilePermissions.fromString("rw-------"))}
        : new FileAttribute<?>[ 0 ];
    for (long number = firstNumber;; number++) {
      try {
        return Files.createFile(directory.resolve(PREFIX + number + "-" + name), permissions);
      } catch (FileAlreadyExistsException taken) {
        continue;
      }
    }
  }

  static void deleteStaleCopies(File directory) {
    String[] names = directory.list();
    for (String name : names == null ? new String[0] : names) {
      File file = new File(directory, name);
      if (name.startsWith(PREFIX) && System.currentTimeMillis() - file.lastModified() > STALE_MILLISECONDS) {
        file.delete();
      }
    }
  }

  /** By Rust's name for it. The file's extension tells the systems apart. */
  private static String architecture() {
    String name = System.getProperty("os.arch");
    return "amd64".equals(name) ? "x86_64" : name;
  }
}
