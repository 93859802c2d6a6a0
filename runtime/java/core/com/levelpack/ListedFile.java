package com.levelpack;

import org.jetbrains.annotations.NotNull;

/** A pack, a catalog or an asset, as a manifest lists it. */
public final class ListedFile {
  /** The size of a LevelpackListedFile. */
  static final int BYTES = 24;

  private final long checksum;
  private final long size;
  private final String path;

  ListedFile(Scratch scratch, int offset) {
    checksum = scratch.longAt(offset);
    size = scratch.longAt(offset + 8);
    path = scratch.stringAt(offset + 16);
  }

  /** Its path below the build's folder, with {@code /} between the parts. */
  public @NotNull String getPath() {
    return path;
  }

  /** Its size in bytes. */
  public long getSize() {
    return size;
  }

  /** The 64-bit XXH3 of all its bytes. */
  public long getChecksum() {
    return checksum;
  }

  /** Its path. */
  @Override
  public @NotNull String toString() {
    return path;
  }
}
