package com.levelpack;

/** Loads the library that Android installed with the app. */
final class NativeLibrary {
  private NativeLibrary() {}

  static void load() {
    System.loadLibrary("levelpack_jni");
  }
}
