package com.levelpack;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jetbrains.annotations.NotNull;
import org.jetbrains.annotations.Nullable;

/** A wheel of tiles, the words that it spells, and their grid. It never changes, and needs no closing. */
public final class Level {
  static final int WHOLE_LEVEL = -1;

  // Attributes and the level's bytes are read from the file on demand, since few games need them.
  private final OpenFile file;
  private final Pack pack;
  private final int index;
  private final String id;
  private final int width;
  private final int height;
  private final String[] letters;
  private final Word[] words;
  private final List<String> letterList;
  private final List<Word> wordList;
  private Map<String, String> attributes;

  Level(Pack pack, OpenFile file, int index, DecodedLevel decoded) {
    this.pack = pack;
    this.file = file;
    this.index = index;
    id = DecodedLevel.string(decoded.text(), decoded.idSpan());
    width = decoded.width();
    height = decoded.height();
    letters = new String[decoded.tileCount()];
    for (int tile = 0; tile < letters.length; tile++) {
      letters[tile] = DecodedLevel.string(decoded.text(), decoded.tileSpan(tile, tile + 1));
    }
    words = new Word[decoded.wordCount()];
    for (int word = 0; word < words.length; word++) {
      words[word] = new Word(this, word, decoded);
    }
    letterList = Collections.unmodifiableList(Arrays.asList(letters));
    wordList = Collections.unmodifiableList(Arrays.asList(words));
  }

  /** Reads what {@link #toBytes} wrote, or any pack of one level, and verifies its checksum. */
  public static @NotNull Level fromBytes(@NotNull byte[] bytes) {
    return new Pack(Source.fromBytes(bytes), OpenFile.SINGLE_LEVEL, OpenFile.VERIFIED).get(0);
  }

  /** The {@code level} cell of the input. Save progress by this: it stays when levels are added. */
  public @NotNull String getId() {
    return id;
  }

  /** Its place in the pack, from 0. */
  public int getIndex() {
    return index;
  }

  /** The BCP 47 tag, such as {@code pt-BR}. */
  public @NotNull String getLanguage() {
    return pack.getLanguage();
  }

  /** The grid's columns; 0 without a grid. */
  public int getWidth() {
    return width;
  }

  /** The grid's rows; 0 without a grid. */
  public int getHeight() {
    return height;
  }

  /** The wheel's tiles in order, repeats included. A tile may be several chars long. */
  public @NotNull List<String> getLetters() {
    return letterList;
  }

  /** The words, in the order of the input. */
  public @NotNull List<Word> getWords() {
    return wordList;
  }

  /** The input's other columns, as typed. Case in a name does not matter. */
  public @NotNull Map<String, String> getAttributes() {
    Map<String, String> known = attributes;
    if (known == null) {
      known = readAttributes(file, index, WHOLE_LEVEL);
      attributes = known;
    }
    return known;
  }

  /** The word whose text is exactly {@code guess}, or else whose spelling is, or null. */
  public @Nullable Word find(@NotNull CharSequence guess) {
    Word spelled = null;
    for (Word word : words) {
      if (word.getValue().contentEquals(guess)) {
        return word;
      }
      if (spelled == null && word.isRespelled() && word.getSpelling().contentEquals(guess)) {
        spelled = word;
      }
    }
    return spelled;
  }

  /** The tile in a column and a row, or null if no word covers that cell. */
  public @Nullable String cell(int x, int y) {
    for (Word word : words) {
      int tile = word.tileIndexAt(x, y);
      if (tile >= 0) {
        return tile(tile);
      }
    }
    return null;
  }

  /** The level on its own, with its language, id, spellings and attributes, as for a daily puzzle. */
  public @NotNull byte[] toBytes() {
    Scratch scratch = Scratch.ofThread();
    while (true) {
      long reply = file.levelBytes(index, scratch.bytes);
      if (Reply.fitted(reply, id)) {
        return Arrays.copyOf(scratch.bytes, Reply.length(reply));
      }
      scratch.reserveBytes(Reply.length(reply));
    }
  }

  /** Whether it is the same level of the same {@link Pack} object. */
  @Override
  public boolean equals(Object other) {
    return pack.indexOf(other) == index;
  }

  @Override
  public int hashCode() {
    return pack.hashOfLevel(index);
  }

  /** The id and the wheel. */
  @Override
  public @NotNull String toString() {
    return id + ": " + letterList;
  }

  boolean isIn(Pack other) {
    return pack == other;
  }

  String tile(int tile) {
    return letters[Require.onWheel(tile, letters.length)];
  }

  Map<String, String> wordAttributes(int word) {
    return readAttributes(file, index, word);
  }

  static Map<String, String> readAttributes(OpenFile pack, int level, int word) {
    final int attributeBytes = 16;
    Scratch scratch = Scratch.ofThread();
    while (!scratch.holds(pack.attributes(level, word, scratch.items, scratch.text), null)) {
    }
    Map<String, String> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (int at = 0; at < scratch.count; at++) {
      int attribute = Scratch.LIST + at * attributeBytes;
      byName.put(scratch.stringAt(attribute), scratch.stringAt(attribute + 8));
    }
    return Collections.unmodifiableMap(byName);
  }
}
