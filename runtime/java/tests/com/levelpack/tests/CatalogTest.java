package com.levelpack.tests;

import static com.levelpack.tests.Fixtures.fails;
import static com.levelpack.tests.Fixtures.inGame;
import static java.util.Arrays.asList;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import com.levelpack.Argument;
import com.levelpack.Catalog;
import com.levelpack.Status;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Random;
import org.junit.Test;

/** Strings, and text on its way into the library. */
public final class CatalogTest {
  private final Catalog english = Catalog.open(inGame("en.lcat"));

  @Test
  public void givesStringsByKeyAndById() {
    Catalog arabic = Catalog.open(inGame("ar.lcat"));
    assertEquals(asList("ar", "العربية", true, 5),
        asList(arabic.getLanguage(), arabic.getLanguageName(), arabic.isRightToLeft(), arabic.getSize()));
    assertEquals(asList("العب", "العب"), asList(arabic.get("play"), arabic.get(Keys.PLAY)));
    assertEquals(asList("العب", "Halt", ""),
        asList(arabic.translate("play|Go"), arabic.translate("stop|Halt"), arabic.translate("")));
    assertTrue(arabic.contains("play") && !arabic.contains("play\0") && !arabic.contains(""));
    assertTrue(arabic.isFallback(Keys.ONLY_ENGLISH) && !arabic.isFallback("play"));
    assertEquals("en", arabic.languageOf("only.english"));
    assertEquals("no string has this key (stop)", fails(Status.NO_SUCH_KEY, () -> arabic.get("stop")));
    assertTrue(fails(Status.STALE_ID, () -> arabic.get(Keys.STORY_OPENING))
                   .contains(Long.toHexString(Keys.STORY_OPENING)));
    arabic.setShowKeys(true);
    assertEquals("[only.english!en] Not translated 🎲", arabic.format(Keys.ONLY_ENGLISH));
  }

  @Test
  public void formatsNumbers() {
    assertEquals("1 word", words(Argument.of("count", 1)));
    assertEquals("5,000,000,000 words", words(Argument.of("count", 5_000_000_000L)));
    assertEquals("1.0 words", words(Argument.of("count", new BigDecimal("1.0"))));
    assertEquals("1,000 words", words(Argument.of("count", new BigDecimal("1e3"))));
    assertEquals("33.33333333333333333 words",
        words(Argument.of("count", new BigDecimal("33.3333333333333333333333"))));
    assertEquals("-2.67 words", words(Argument.rounded("count", -8.0 / 3, 2)));
    assertEquals("1.50 words", words(Argument.of("count", "text").setDecimal(150, 2)));
    assertThrows(IllegalArgumentException.class, () -> Argument.rounded("count", Double.NaN, 2));
    assertThrows(IllegalArgumentException.class, () -> Argument.rounded("count", 1e30, 0));
    assertThrows(IllegalArgumentException.class, () -> Argument.rounded("count", 1, 19));
  }

  @Test
  public void formatsAnyNumberOfArguments() {
    Argument[] arguments = new Argument[1000];
    Arrays.setAll(arguments,
        at -> at % 2 == 0 ? Argument.of("" + (999 - at), at) : Argument.of("" + (999 - at), "é" + at));
    assertEquals("é999 998 é997 996", english.format("order", arguments));
    assertEquals("the message needs another argument (greeting)",
        fails(Status.MISSING_ARGUMENT, () -> english.format(Keys.GREETING)));
  }

  @Test
  public void aCharIsTextAndNotItsCode() {
    assertEquals(english.format(Keys.GREETING, Argument.of("name", "A")),
        english.format(Keys.GREETING, Argument.of("name", 'A')));
    assertEquals(english.format(Keys.GREETING, Argument.of("name", "B")),
        english.format(Keys.GREETING, Argument.of("name", 0).set('B')));
  }

  @Test
  public void anArgumentMayItselfReadFromACatalog() {
    CharSequence alwaysCurrent = new CharSequence() {
      @Override
      public int length() {
        return toString().length();
      }

      @Override
      public char charAt(int index) {
        return toString().charAt(index);
      }

      @Override
      public CharSequence subSequence(int start, int end) {
        return toString().substring(start, end);
      }

      @Override
      public String toString() {
        return english.get("play");
      }
    };
    assertEquals("1 2 Play 4",
        english.format("order", Argument.of("0", 1), Argument.of("1", 2), Argument.of("2", alwaysCurrent),
            Argument.of("3", 4)));
  }

  @Test
  public void anyTextPassesThrough() {
    StringBuilder name = new StringBuilder("{name}");
    for (int point : new int[] {0, 0x7f, 0x80, 0x7ff, 0x800, 0xd7ff, 0xe000, 0xffff, 0x10000, 0x10ffff}) {
      name.appendCodePoint(point);
    }
    new Random(1)
        .ints(5000, 0, 0x20000)
        .filter(point -> Character.getType(point) != Character.SURROGATE)
        .forEach(name::appendCodePoint);
    assertEquals("Hello, " + name + "!", greeting(name));
    assertEquals("Hello, \ufffd\ufffda\ufffd!", greeting("\udc00\ud801a\ud801"));
    assertEquals("Hello, !", greeting(null));
  }

  @Test
  public void aShortArrayGetsTheLengthNeeded() {
    Argument[] two = {Argument.of("count", 2)};
    char[] exact = new char[7];
    assertEquals(4, english.getInto(Keys.PLAY, new char[0]));
    assertEquals(4, english.translateInto("play|Go", new char[1]));
    assertEquals(7, english.formatInto(Keys.WORDS, new char[6], two));
    assertEquals(7, english.formatInto(Keys.WORDS, exact, two));
    assertEquals("2 words", new String(exact));
  }

  private String words(Argument count) {
    return english.format("words", count);
  }

  private String greeting(CharSequence name) {
    return english.format(Keys.GREETING, Argument.of("name", name));
  }
}
