package com.levelpack;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jetbrains.annotations.NotNull;
import org.jetbrains.annotations.Nullable;

/**
 * A level for games that make no garbage. {@link Pack#read} overwrites it, and it grows only for a
 * level larger than any before. It is for one thread at a time.
 *
 * <p>Its texts are views, which are valid until the next read. Compare one with {@link
 * String#contentEquals(CharSequence)}, and keep one with {@code toString()}.
 */
public final class LevelBuffer implements Iterable<WordView> {
  private static final int MAX_TILES = 16;

  private final DecodedLevel level = new DecodedLevel(new Scratch());
  private final List<WordView> views = new ArrayList<>();
  private final Chars id = new Chars();
  private final Chars letters = new Chars();
  private final Chars[] tiles = new Chars[MAX_TILES];

  /** A buffer that holds no words yet. */
  public LevelBuffer() {
    for (int tile = 0; tile < tiles.length; tile++) {
      tiles[tile] = new Chars();
    }
  }

  /** The {@code level} cell of the input. */
  public @NotNull CharSequence getId() {
    return id.show(level.text(), level.idSpan());
  }

  /** The grid's columns; 0 without a grid. */
  public int getWidth() {
    return level.width();
  }

  /** The grid's rows; 0 without a grid. */
  public int getHeight() {
    return level.height();
  }

  /** The wheel's tiles, joined. */
  public @NotNull CharSequence getLetters() {
    return letters.show(level.text(), level.tileSpan(0, getTileCount()));
  }

  /** How many tiles the wheel has. */
  public int getTileCount() {
    return level.tileCount();
  }

  /** How many words the level has. */
  public int getWordCount() {
    return level.wordCount();
  }

  /** A word, in the order of the input. */
  public @NotNull WordView get(int index) {
    return views.get(Require.index(index, getWordCount(), "words"));
  }

  /** One of the wheel's tiles. */
  public @NotNull CharSequence tile(int index) {
    return tiles[Require.index(index, getTileCount(), "tiles")].show(
        level.text(), level.tileSpan(index, index + 1));
  }

  /** The index of the word whose text is exactly {@code guess}, or else whose spelling is, or -1. */
  public int find(@NotNull CharSequence guess) {
    for (int word = 0; word < getWordCount(); word++) {
      if (DecodedLevel.isAt(level.text(), level.valueSpan(word), guess)) {
        return word;
      }
    }
    for (int word = 0; level.hasSpellings() && word < getWordCount(); word++) {
      if (DecodedLevel.isAt(level.spellingText(), level.spellingSpan(word), guess)) {
        return word;
      }
    }
    return -1;
  }

  /** The tile in a column and a row, or null if no word covers that cell. */
  public @Nullable CharSequence cell(int x, int y) {
    for (int word = 0; word < getWordCount(); word++) {
      int tile = views.get(word).tileIndexAt(x, y);
      if (tile >= 0) {
        return tile(Require.onWheel(tile, getTileCount()));
      }
    }
    return null;
  }

  /** Goes over the words. An iterator is garbage, which a loop over {@link #get} avoids. */
  @Override
  public @NotNull Iterator<WordView> iterator() {
    return Collections.unmodifiableList(views.subList(0, getWordCount())).iterator();
  }

  void fill(OpenFile pack, int index, boolean hasSpellings) {
    level.read(pack, index, hasSpellings);
    while (views.size() < getWordCount()) {
      views.add(new WordView(level, views.size()));
    }
  }
}
