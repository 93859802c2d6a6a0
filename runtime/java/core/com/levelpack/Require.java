package com.levelpack;

/** Checks of what callers pass, and of what damaged files give. */
final class Require {
  private Require() {}

  static int index(int index, int count, String things) {
    if (index < 0 || index >= count) {
      throw new IndexOutOfBoundsException("Index " + index + ", but there are " + count + " " + things + ".");
    }
    return index;
  }

  /** A word's tile, which only in a damaged file is not on the wheel. */
  static int onWheel(int tile, int tileCount) {
    if (tile >= tileCount) {
      throw new LevelpackException(Status.CORRUPT, null);
    }
    return tile;
  }

  /** Closing sets a field to null. */
  static <T> T open(T value, String owner) {
    if (value == null) {
      throw new IllegalStateException("The " + owner + " is closed.");
    }
    return value;
  }
}
