package com.levelpack.tests;

import static com.levelpack.tests.Fixtures.describe;
import static com.levelpack.tests.Fixtures.fails;
import static com.levelpack.tests.Fixtures.inGame;
import static com.levelpack.tests.Fixtures.samples;
import static java.util.Arrays.asList;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertSame;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import com.levelpack.Direction;
import com.levelpack.Level;
import com.levelpack.LevelBuffer;
import com.levelpack.Pack;
import com.levelpack.Source;
import com.levelpack.Status;
import com.levelpack.Word;
import com.levelpack.WordView;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.junit.Test;

/** Levels as objects, and in a buffer. */
public final class LevelTest {
  private final Pack pack = Pack.open(inGame("en.lpak"));

  @Test
  public void readsAGridWithItsAttributes() {
    Level level = pack.getById("007");
    assertEquals("007: [G, L, O, D] en{theme=Métal}[4, 3, G]"
            + "[GOLD, GOLD, [G, O, L, D], HORIZONTAL, 0, 0, ANSWER, {clue=A metal}]"
            + "[GOD, GOD, [G, O, D], VERTICAL, 0, 0, ANSWER, {clue=}]"
            + "[DOG, DOG, [D, O, G], HORIZONTAL, 0, 2, ANSWER, {clue=A pet}]"
            + "[OLD, OLD, [O, L, D], NONE, 0, 0, BONUS, {clue=}]",
        describe(level));
    assertEquals("Métal", pack.attributes(0).get("THEME"));
    assertEquals(2, level.find(new StringBuilder("DOG")).getIndex());
    assertNull(level.find("dog"));
  }

  @Test
  public void aPackIsHashedComparedAndSearchedWithoutDecoding() {
    List<Level> copy = new ArrayList<>(pack);
    Pack other = Pack.open(inGame("en.lpak"));
    Level foreign = other.get(1);
    assertTrue(copy.equals(pack) && pack.equals(copy));
    // A closed pack cannot decode.
    pack.close();
    assertEquals(copy.hashCode(), pack.hashCode());
    assertTrue(pack.equals(pack) && !pack.equals(other) && !other.equals(pack));
    assertEquals(asList(1, 1, -1, -1),
        asList(pack.indexOf(copy.get(1)), pack.lastIndexOf(copy.get(1)), pack.indexOf(foreign),
            pack.indexOf(null)));
    assertTrue(pack.contains(copy.get(0)) && !pack.contains(foreign));
  }

  @Test
  public void readsTilesOutsideTheBmp() {
    Level level = pack.getById("tiles");
    assertEquals(asList("A", "NY", "𐐀", "é"), level.getLetters());
    assertEquals(asList("A", "NY", "𐐀"), level.find("ANY𐐀").getTiles());
    assertEquals("𐐀", level.cell(2, 0));
    assertNull(level.find("ANY\ud801"));
  }

  @Test
  public void findsLevelsById() {
    assertEquals(1, pack.indexOfId("wörld-2/1"));
    for (String id : asList("", "7", "007\0", "\ud801", "\udc00007")) {
      assertNull(pack.findById(id));
    }
    assertEquals("no such level (8)", fails(Status.NO_SUCH_LEVEL, () -> pack.getById("8")));
  }

  @Test
  public void isAListThatCannotBeChanged() {
    assertEquals(2, pack.indexOf(pack.getById("tiles")));
    assertTrue(new HashSet<>(pack.get(0).getWords()).contains(pack.get(0).find("GOD")));
    assertFalse(pack.get(1).getWords().contains(pack.get(0).find("GOD")));
    assertThrows(IndexOutOfBoundsException.class, () -> pack.get(-1));
    assertThrows(IndexOutOfBoundsException.class, () -> pack.read(3, new LevelBuffer()));
    assertThrows(UnsupportedOperationException.class, () -> pack.get(0).getLetters().set(0, "X"));
  }

  @Test
  public void givesAndFindsSpellings() {
    Level level = Pack.open(inGame("ar.lpak")).get(0);
    Word word = level.getWords().get(1);
    assertEquals(asList("حب", "حُبّ"), asList(word.getValue(), word.getSpelling()));
    assertSame(word, level.find("حب"));
    assertSame(word, level.find("حُبّ"));
  }

  @Test
  public void readsTheLargestLevel() {
    List<Word> words = Pack.open(inGame("largest/ru.lpak")).get(0).getWords();
    assertEquals(4095, words.stream().map(Word::getValue).distinct().count());
    assertEquals("АБВГДЕЖЗИКЛМНОПР", String.join("", words.get(0).getTiles()));
  }

  @Test
  public void agreesWithThePacker() throws IOException {
    for (File file : samples()) {
      List<String> rows = new ArrayList<>();
      for (Level level : Pack.open(Source.fromFile(file))) {
        String start = String.join(",", level.getId(), String.join("", level.getLetters()),
            "" + level.getWidth(), "" + level.getHeight());
        for (Word word : level.getWords()) {
          String place = word.getDirection() == Direction.NONE ? "," : word.getX() + "," + word.getY();
          rows.add(String.join(
              ",", start, word.getSpelling(), word.getDirection().name().toLowerCase(Locale.ROOT), place));
        }
      }
      List<String> expected = Files.readAllLines(Paths.get(file + ".csv"));
      assertEquals(expected.subList(1, expected.size()), rows);
    }
  }

  @Test
  public void buffersAndBytesAgreeWithObjects() {
    List<Source> sources =
        new ArrayList<>(asList(inGame("ar.lpak"), inGame("largest/ru.lpak"), inGame("en.lpak")));
    Arrays.stream(samples()).map(Source::fromFile).forEach(sources::add);
    LevelBuffer buffer = new LevelBuffer();
    for (Source source : sources) {
      Pack each = Pack.open(source);
      for (Level level : each) {
        each.read(level.getIndex(), buffer);
        compareWords(level, buffer);
        compareCells(level, buffer);
        Level copy = Level.fromBytes(level.toBytes());
        // Each word's attributes decode the level again, which is slow for the largest.
        if (level.getWords().size() < 1000) {
          assertEquals(describe(level), describe(copy));
        }
        assertEquals(level.getWords().toString(), copy.getWords().toString());
      }
    }
  }

  @Test
  public void aViewOfAWordThatIsGoneThrows() {
    LevelBuffer buffer = new LevelBuffer();
    assertEquals("", buffer.getId() + "" + buffer.getLetters());
    pack.read(0, buffer);
    WordView last = buffer.get(3);
    pack.read(1, buffer);
    assertThrows(IndexOutOfBoundsException.class, last::getValue);
    assertThrows(IndexOutOfBoundsException.class, () -> buffer.get(0).getValue().charAt(3));
  }

  private static void compareWords(Level level, LevelBuffer buffer) {
    assertEquals(
        level.getId() + String.join("", level.getLetters()), "" + buffer.getId() + buffer.getLetters());
    assertEquals(asList(level.getWidth(), level.getHeight()), asList(buffer.getWidth(), buffer.getHeight()));
    Iterator<Word> words = level.getWords().iterator();
    for (WordView view : buffer) {
      Word word = words.next();
      assertEquals(asList(word.getValue(), word.getSpelling(), word.getDirection(), word.getRole(),
                       word.getX(), word.getY()),
          asList("" + view.getValue(), "" + view.getSpelling(), view.getDirection(), view.getRole(),
              view.getX(), view.getY()));
      assertEquals(word.getValue(), String.join("", word.getTiles()));
      assertTrue(word.getTiles().get(0).contentEquals(buffer.tile(view.tileIndex(0))));
      assertEquals(word.getIndex(), buffer.find(word.getSpelling()));
    }
    assertFalse(words.hasNext());
    assertEquals(-1, buffer.find(""));
  }

  private static void compareCells(Level level, LevelBuffer buffer) {
    Map<List<Integer>, String> grid = new HashMap<>();
    for (Word word : level.getWords()) {
      int across = word.getDirection() == Direction.HORIZONTAL ? 1 : 0;
      for (int at = 0; word.getDirection() != Direction.NONE && at < word.getTileCount(); at++) {
        grid.put(asList(word.getX() + at * across, word.getY() + at * (1 - across)), word.getTiles().get(at));
      }
    }
    for (int y = -1; y <= level.getHeight(); y++) {
      for (int x = -1; x <= level.getWidth(); x++) {
        assertEquals(grid.get(asList(x, y)), level.cell(x, y));
        assertEquals(grid.get(asList(x, y)), Objects.toString(buffer.cell(x, y), null));
      }
    }
  }
}
