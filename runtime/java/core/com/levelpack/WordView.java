package com.levelpack;

import org.jetbrains.annotations.NotNull;

/** A word in a {@link LevelBuffer}. It and its texts are valid until the next read into that buffer. */
public final class WordView extends PlacedTiles {
  private final DecodedLevel level;
  private final int index;
  private final Chars value = new Chars();
  private final Chars spelling = new Chars();

  WordView(DecodedLevel level, int index) {
    this.level = level;
    this.index = index;
  }

  /** Its tiles, joined. */
  public @NotNull CharSequence getValue() {
    return value.show(level.text(), level.valueSpan(checkedIndex()));
  }

  /** The word as it was written, in the wheel's case: {@code CAFÉ} for the tiles {@code CAFE}. */
  public @NotNull CharSequence getSpelling() {
    return spelling.show(level.spellingText(), level.spellingSpan(checkedIndex()));
  }

  /** Its text. */
  @Override
  public @NotNull String toString() {
    return getValue().toString();
  }

  @Override
  long nibbles() {
    return level.nibbles(checkedIndex());
  }

  @Override
  long place() {
    return level.place(checkedIndex());
  }

  /** The buffer may by now hold a level with fewer words. */
  private int checkedIndex() {
    return Require.index(index, level.wordCount(), "words");
  }
}
