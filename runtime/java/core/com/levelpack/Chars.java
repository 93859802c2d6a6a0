package com.levelpack;

/** A piece of a {@link LevelBuffer}'s text. It is pointed at another piece instead of being replaced. */
final class Chars implements CharSequence {
  private char[] text;
  private long span;

  Chars show(char[] newText, long newSpan) {
    text = newText;
    span = newSpan;
    return this;
  }

  @Override
  public int length() {
    return (int) (span >>> 32);
  }

  @Override
  public char charAt(int index) {
    return text[(int) span + Require.index(index, length(), "chars")];
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return toString().substring(start, end);
  }

  @Override
  public String toString() {
    return DecodedLevel.string(text, span);
  }
}
