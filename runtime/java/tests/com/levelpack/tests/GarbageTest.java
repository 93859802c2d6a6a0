package com.levelpack.tests;

import static com.levelpack.tests.Fixtures.inGame;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import com.levelpack.Argument;
import com.levelpack.Catalog;
import com.levelpack.LevelBuffer;
import com.levelpack.Pack;
import com.levelpack.WordView;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import org.junit.Test;

/** The calls that promise to allocate nothing. */
public final class GarbageTest {
  private static final int ROUNDS = 200;

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  @Test
  public void aBufferMakesNoGarbage() {
    LevelBuffer buffer = new LevelBuffer();
    for (String path : Arrays.asList("en.lpak", "ar.lpak")) {
      Pack pack = Pack.open(inGame(path));
      assertEquals(0, garbageOf(() -> {
        pack.read(pack.indexOfId("007"), buffer);
        for (int at = 0; at < buffer.getWordCount(); at++) {
          WordView word = buffer.get(at);
          assertTrue(buffer.find(word.getSpelling()) == at && buffer.cell(word.getX(), word.getY()) != null);
        }
      }));
    }
  }

  @Test
  public void textInAnArrayMakesNoGarbage() {
    Catalog catalog = Catalog.open(inGame("ar.lcat"));
    char[] text = new char[64];
    Argument[] arguments = {Argument.of("count", 0), Argument.of("name", "Ada")};
    assertEquals(0, garbageOf(() -> {
      arguments[0].set(11);
      catalog.formatInto(Keys.WORDS, text, arguments);
      catalog.formatInto(catalog.idOf("greeting"), text, arguments);
      catalog.getInto(Keys.PLAY, text);
      catalog.translateInto("play|Go", text);
    }));
    assertTrue("This JVM does not count allocations.", garbageOf(() -> catalog.get(Keys.PLAY)) > 0);
  }

  /** The least of some rounds, since the JVM allocates a little when it links and compiles code. */
  private long garbageOf(Runnable action) {
    return leastAllocation(action) - leastAllocation(() -> {});
  }

  private long leastAllocation(Runnable action) {
    long thread = Thread.currentThread().getId();
    long least = Long.MAX_VALUE;
    // Too few for the optimizing compiler, which could hide garbage that Android would see.
    for (int round = 0; round < ROUNDS; round++) {
      long before = threads.getThreadAllocatedBytes(thread);
      action.run();
      least = Math.min(least, threads.getThreadAllocatedBytes(thread) - before);
    }
    return least;
  }
}
