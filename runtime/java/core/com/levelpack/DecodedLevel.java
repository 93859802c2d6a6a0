package com.levelpack;

import java.util.Arrays;

/**
 * A level as the library wrote it: a LevelpackLevel, its LevelpackWords and their text. A span is a
 * long, with the start in its low half and the length in its high half.
 */
final class DecodedLevel {
  private static final int TILE_STARTS = 12;
  private static final int TILE_COUNT = 46;
  private static final int WIDTH = 47;
  private static final int HEIGHT = 48;
  private static final int FIRST_ITEM = Scratch.LIST / 8;
  private static final int WORD_LONGS = 3;

  private final Scratch words;
  private Scratch spellings;
  private boolean hasSpellings;
  private int wordCount;

  DecodedLevel(Scratch words) {
    this.words = words;
  }

  /** Overwrites it. After a failure it is a level with nothing in it. */
  void read(OpenFile pack, int index, boolean withSpellings) {
    boolean isWhole = false;
    try {
      hasSpellings = withSpellings;
      if (withSpellings) {
        spellings = words.second();
        while (!spellings.holds(pack.spellings(index, spellings.items, spellings.text), null)) {
        }
      }
      while (!words.holds(pack.level(index, words.items, words.text), null)) {
      }
      if (withSpellings && spellings.count != words.count) {
        throw new LevelpackException(Status.CORRUPT, null);
      }
      wordCount = words.count;
      isWhole = true;
    } finally {
      if (!isWhole) {
        wordCount = 0;
        Arrays.fill(words.items, 0, FIRST_ITEM, 0);
      }
    }
  }

  int wordCount() {
    return wordCount;
  }

  int tileCount() {
    return words.intAt(TILE_COUNT) & 0xff;
  }

  int width() {
    return words.intAt(WIDTH) & 0xff;
  }

  int height() {
    return words.intAt(HEIGHT) & 0xff;
  }

  boolean hasSpellings() {
    return hasSpellings;
  }

  char[] text() {
    return words.text;
  }

  char[] spellingText() {
    return hasSpellings ? spellings.text : words.text;
  }

  long idSpan() {
    return words.items[0];
  }

  /** The span of the wheel's tiles from {@code first} up to {@code end}. */
  long tileSpan(int first, int end) {
    int start = words.intAt(TILE_STARTS + 2 * first) & 0xffff;
    return (long) ((words.intAt(TILE_STARTS + 2 * end) & 0xffff) - start) << 32 | start;
  }

  long nibbles(int word) {
    return words.items[FIRST_ITEM + WORD_LONGS * word];
  }

  long valueSpan(int word) {
    return words.items[FIRST_ITEM + WORD_LONGS * word + 1];
  }

  long place(int word) {
    return words.items[FIRST_ITEM + WORD_LONGS * word + 2];
  }

  /** A span of {@link #spellingText}. */
  long spellingSpan(int word) {
    return hasSpellings ? spellings.items[FIRST_ITEM + word] : valueSpan(word);
  }

  String value(int word) {
    return string(words.text, valueSpan(word));
  }

  /** The word's spelling, which is mostly the very string of its value. */
  String spelling(int word, String value) {
    return !hasSpellings || isAt(spellings.text, spellingSpan(word), value)
        ? value
        : string(spellings.text, spellingSpan(word));
  }

  static String string(char[] text, long span) {
    return new String(text, (int) span, (int) (span >>> 32));
  }

  /** Whether a span has just these chars. */
  static boolean isAt(char[] text, long span, CharSequence chars) {
    int length = (int) (span >>> 32);
    if (chars.length() != length) {
      return false;
    }
    for (int at = 0; at < length; at++) {
      if (text[(int) span + at] != chars.charAt(at)) {
        return false;
      }
    }
    return true;
  }
}
