package com.levelpack;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jetbrains.annotations.NotNull;

/** One word of a {@link Level}. */
public final class Word extends PlacedTiles {
  private final Level level;
  private final int index;
  private final String value;
  private final String spelling;
  private final long nibbles;
  private final long place;
  // Made on first use. Threads that race make equal ones.
  private List<String> tiles;
  private Map<String, String> attributes;

  Word(Level level, int index, DecodedLevel decoded) {
    this.level = level;
    this.index = index;
    value = decoded.value(index);
    spelling = decoded.spelling(index, value);
    nibbles = decoded.nibbles(index);
    place = decoded.place(index);
  }

  /** Its tiles, joined. */
  public @NotNull String getValue() {
    return value;
  }

  /** The word as it was written, in the wheel's case: {@code CAFÉ} for the tiles {@code CAFE}. */
  public @NotNull String getSpelling() {
    return spelling;
  }

  /** Its place among the level's words, from 0. */
  public int getIndex() {
    return index;
  }

  /** Its tiles in reading order, one for each cell. */
  public @NotNull List<String> getTiles() {
    List<String> known = tiles;
    if (known == null) {
      String[] texts = new String[getTileCount()];
      for (int position = 0; position < texts.length; position++) {
        texts[position] = level.tile(tileIndex(position));
      }
      known = Collections.unmodifiableList(Arrays.asList(texts));
      tiles = known;
    }
    return known;
  }

  /** The columns that were packed for each word. Case in a name does not matter. */
  public @NotNull Map<String, String> getAttributes() {
    Map<String, String> known = attributes;
    if (known == null) {
      known = level.wordAttributes(index);
      attributes = known;
    }
    return known;
  }

  /** Whether it is the same word of an equal level. */
  @Override
  public boolean equals(Object other) {
    return other instanceof Word && ((Word) other).index == index && ((Word) other).level.equals(level);
  }

  @Override
  public int hashCode() {
    return 31 * level.hashCode() + index;
  }

  /** Its text. */
  @Override
  public @NotNull String toString() {
    return value;
  }

  boolean isRespelled() {
    return !spelling.equals(value);
  }

  @Override
  long nibbles() {
    return nibbles;
  }

  @Override
  long place() {
    return place;
  }
}
