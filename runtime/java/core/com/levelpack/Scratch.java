package com.levelpack;

import java.util.Arrays;

/**
 * The arrays through which a native method takes and gives its data. They grow, and are then reused.
 * Offsets into {@link #items} are in bytes, as in the structs of levelpack.h.
 */
final class Scratch {
  /** Where a list starts. A call's single result comes before it. */
  static final int LIST = 56;

  /** The room for each item of a list. */
  private static final int ITEM_BYTES = 24;

  /** A level decodes fastest when its text has this many chars to spare. */
  private static final int SPARE_CHARS = 2048;

  private static final ThreadLocal<Scratch> OF_THREAD = new ThreadLocal<>();

  byte[] bytes = new byte[512];
  long[] items = new long[(LIST + 128 * ITEM_BYTES) / 8];
  char[] text = new char[2 * SPARE_CHARS];

  /** The count of the last list that {@link #holds} saw. */
  int count;

  private int length;
  private Scratch second;
  private boolean isEncoding;

  static Scratch ofThread() {
    Scratch scratch = OF_THREAD.get();
    if (scratch == null) {
      scratch = new Scratch();
      OF_THREAD.set(scratch);
    }
    // A game's own CharSequence may call the binding while it is being read.
    while (scratch.isEncoding) {
      scratch = scratch.second();
    }
    return scratch;
  }

  /** More arrays, for use while these are taken. */
  Scratch second() {
    if (second == null) {
      second = new Scratch();
    }
    return second;
  }

  /** Whether a call's result fitted. If not, the arrays grow, and the call must be made again. */
  boolean holds(long reply, Object subject) {
    count = Reply.count(reply);
    length = Reply.length(reply);
    if (Reply.fitted(reply, subject)) {
      return true;
    }
    reserveItems(LIST + (long) count * ITEM_BYTES);
    if (length > text.length) {
      text = new char[grown(length)];
    }
    return false;
  }

  /** All the text of the last call that {@link #holds} saw. */
  String string() {
    return new String(text, 0, length);
  }

  /** The text of the LevelpackSpan at an offset. */
  String stringAt(int offset) {
    return new String(text, intAt(offset), intAt(offset + 4));
  }

  /** The bytes from an offset up to the next multiple of 8, the first one lowest. */
  long longAt(int offset) {
    return items[offset >> 3] >>> 8 * (offset & 7);
  }

  int intAt(int offset) {
    return (int) longAt(offset);
  }

  /** Makes room for so many bytes of items. What they held may be lost. */
  void reserveItems(long size) {
    if (size > 8L * items.length) {
      items = new long[grown(size) / 8];
    }
  }

  void reserveBytes(long size) {
    if (size > bytes.length) {
      bytes = Arrays.copyOf(bytes, grown(size));
    }
  }

  /**
   * Writes UTF-8 into {@link #bytes} from {@code start} on, and returns its end. A lone surrogate
   * becomes U+FFFD. Java's own encoders would make garbage, and JNI's does not write true UTF-8.
   */
  int encode(CharSequence chars, int start) {
    isEncoding = true;
    try {
      return writeUtf8(chars, start);
    } finally {
      isEncoding = false;
    }
  }

  private int writeUtf8(CharSequence chars, int start) {
    int charCount = chars.length();
    reserveBytes(start + 3L * charCount);
    byte[] room = bytes;
    int end = start;
    int at = 0;
    while (at < charCount) {
      int point = Character.codePointAt(chars, at);
      at += Character.charCount(point);
      if (point < 0x80) {
        room[end++] = (byte) point;
        continue;
      }
      if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
        point = 0xfffd;
      }
      int following = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
      room[end++] = (byte) (0xff80 >> following | point >> 6 * following);
      while (following-- > 0) {
        room[end++] = (byte) (0x80 | point >> 6 * following & 0x3f);
      }
    }
    return end;
  }

  private static int grown(long size) {
    if (size > Integer.MAX_VALUE / 2) {
      throw new OutOfMemoryError("A buffer of " + size + " units is too large.");
    }
    return 2 * (int) size;
  }
}
