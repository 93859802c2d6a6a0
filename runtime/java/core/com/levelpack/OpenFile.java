package com.levelpack;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A LevelpackFile of the C ABI, and its bytes. Both lie in direct buffers that only the collector
 * frees, so no thread can take them away from a call that is under way.
 *
 * <p>The native methods are those of levelpack.h, with the arrays of a {@link Scratch}. Each returns
 * a {@link Reply}. A {@code length} is that of the UTF-8 at the start of {@code bytes}.
 */
final class OpenFile {
  static final int PACK = 1;
  static final int SINGLE_LEVEL = 2;
  static final int CATALOG = 3;
  static final int MANIFEST = 4;

  static final int VERIFIED = 0;
  static final int TRUSTED = 1;

  private static final int STATE_BYTES = 2048;

  static {
    NativeLibrary.load();
  }

  /** How many levels, strings or languages it has. */
  final int count;

  // The library sets the address, and it points into both buffers. The keep rules protect all three.
  private long address;
  private final ByteBuffer state;
  private final ByteBuffer content;

  OpenFile(Source source, int kind, int flags) {
    content = source.load();
    state = ByteBuffer.allocateDirect(STATE_BYTES).order(ByteOrder.nativeOrder());
    long reply = open(state, content, kind, flags);
    if (Reply.isFailure(reply)) {
      throw Reply.exception(reply,
          Reply.status(reply) == Status.UNSUPPORTED_VERSION ? source + " has version "
                  + (int) state.getChar(4) + ", and this runtime reads up to " + (int) state.getChar(6)
                                                            : source);
    }
    count = state.getInt(0);
  }

  static native String statusText(int status);

  private native long open(ByteBuffer room, ByteBuffer bytes, int kind, int flags);

  native long language(char[] text);

  native long hasSpellings(long[] items);

  native long levelIndex(int length, byte[] bytes, long[] items);

  native long level(int index, long[] items, char[] text);

  native long spellings(int index, long[] items, char[] text);

  native long attributes(int index, int word, long[] items, char[] text);

  native long levelBytes(int index, byte[] bytes);

  native long catalogLanguage(long[] items, char[] text);

  native long stringId(int length, byte[] bytes, long[] items);

  native long string(long id, int flags, char[] text);

  native long format(long id, int flags, int arguments, byte[] bytes, long[] items, char[] text);

  native long translate(int length, int flags, byte[] bytes, char[] text);

  native long stringInfo(long id, long[] items, char[] text);

  native long version(long[] items);

  native long bestMatch(int length, byte[] bytes, long[] items);

  native long defaultLanguage(long[] items);

  native long listedLanguage(int index, long[] items, char[] text);

  native long asset(int index, int length, byte[] bytes, char[] text);

  native long changes(OpenFile bundled, int index, long[] items, char[] text);

  native long verify(ByteBuffer file, int length, byte[] bytes);
}
