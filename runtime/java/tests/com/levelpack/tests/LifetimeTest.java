package com.levelpack.tests;

import static com.levelpack.tests.Fixtures.GAME;
import static com.levelpack.tests.Fixtures.describe;
import static com.levelpack.tests.Fixtures.inGame;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import com.levelpack.Catalog;
import com.levelpack.Folder;
import com.levelpack.GameContent;
import com.levelpack.Level;
import com.levelpack.LevelBuffer;
import com.levelpack.Pack;
import com.levelpack.Source;
import java.io.File;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.Test;

/** Closing, threads and the collector. */
public final class LifetimeTest {
  private final String expected = describe(Pack.open(inGame("en.lpak")).get(0));

  @Test
  public void useAfterCloseThrows() {
    GameContent content = GameContent.open(Folder.fromMappedDirectory(GAME), "en");
    Pack pack = content.getLevels();
    Catalog catalog = content.getStrings();
    content.close();
    content.close();
    pack.close();
    assertThrows(IllegalStateException.class, content::getLevels);
    assertThrows(IllegalStateException.class, content::getLanguages);
    assertThrows(IllegalStateException.class, () -> content.setLanguage("ar"));
    assertThrows(IllegalStateException.class, () -> content.openLevels("daily"));
    assertThrows(IllegalStateException.class, () -> content.missingFiles(inGame("manifest.lman"), null));
    assertThrows(IllegalStateException.class, () -> pack.get(0));
    assertThrows(IllegalStateException.class, () -> pack.read(0, new LevelBuffer()));
    assertThrows(IllegalStateException.class, () -> pack.indexOfId("007"));
    assertThrows(IllegalStateException.class, () -> pack.attributes(0));
    assertThrows(IllegalStateException.class, () -> catalog.get("play"));
    assertThrows(IllegalStateException.class, () -> catalog.format(Keys.PLAY));
    assertThrows(IllegalStateException.class, () -> catalog.translate("a|b"));
  }

  @Test
  public void levelsAndBuffersOutliveTheirPack() throws InterruptedException {
    LevelBuffer buffer = new LevelBuffer();
    Level level;
    try (Pack pack = Pack.open(Source.fromMappedFile(new File(GAME, "en.lpak")))) {
      level = pack.get(0);
      pack.read(0, buffer);
    }
    collect();
    assertEquals(expected, describe(level));
    assertEquals(expected, describe(Level.fromBytes(level.toBytes())));
    assertEquals("GOLD", buffer.get(0).toString());
  }

  @Test
  public void whatIsNotClosedIsCollected() throws InterruptedException {
    collect();
    long before = bufferCount();
    List<GameContent> held = new ArrayList<>();
    for (int round = 0; round < 100; round++) {
      held.add(
          GameContent.open(round % 2 == 0 ? Folder.fromMappedDirectory(GAME) : Folder.fromDirectory(GAME)));
    }
    collect();
    assertTrue(bufferCount() >= before + 3 * held.size());
    held.clear();
    for (int attempt = 0; attempt < 100 && bufferCount() > before; attempt++) {
      collect();
    }
    assertTrue(bufferCount() <= before);
  }

  @Test
  public void closingAndCollectingCannotHarmAReader() throws Exception {
    Source source = Source.fromMappedFile(new File(GAME, "en.lpak"));
    AtomicReference<Pack> shared = new AtomicReference<>(Pack.open(source));
    Runnable reader = () -> {
      try {
        assertEquals(expected, describe(shared.get().get(0)));
      } catch (IllegalStateException closed) {
        assertEquals("The pack is closed.", closed.getMessage());
      }
    };
    race(reader, () -> {
      shared.get().close();
      shared.set(Pack.open(source));
      System.gc();
    });
  }

  @Test
  public void aBufferThatThreadsShareByMistakeDoesNoHarm() throws Exception {
    Pack small = Pack.open(inGame("ar.lpak"));
    Pack large = Pack.open(inGame("largest/ru.lpak"));
    AtomicReference<LevelBuffer> shared = new AtomicReference<>(new LevelBuffer());
    Runnable reader = () -> {
      try {
        small.read(0, shared.get());
        large.read(0, shared.get());
      } catch (RuntimeException mixedUp) {
        shared.set(new LevelBuffer());
      }
    };
    race(reader, () -> shared.set(new LevelBuffer()));
    assertEquals(4095, large.get(0).getWords().size());
  }

  @Test
  public void aNearlyFullStackDoesNoHarm() {
    Pack pack = Pack.open(inGame("largest/ru.lpak"));
    LevelBuffer buffer = new LevelBuffer();
    pack.read(0, buffer);
    readAtTheBottom(pack, buffer);
    assertEquals(4095, buffer.getWordCount());
  }

  /** Fills the stack, and tries in each frame on the way back until a read succeeds. */
  private static void readAtTheBottom(Pack pack, LevelBuffer buffer) {
    try {
      readAtTheBottom(pack, buffer);
    } catch (StackOverflowError full) {
      pack.read(0, buffer);
    }
  }

  /** Three threads go on reading while this one disturbs them. */
  private static void race(Runnable reader, Runnable disturber) throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(3);
    List<Future<?>> readers = new ArrayList<>();
    for (int thread = 0; thread < 3; thread++) {
      readers.add(threads.submit(() -> {
        do {
          reader.run();
        } while (!threads.isShutdown());
      }));
    }
    for (int round = 0; round < 20; round++) {
      disturber.run();
      Thread.sleep(3);
    }
    threads.shutdown();
    for (Future<?> each : readers) {
      each.get();
    }
  }

  private static long bufferCount() {
    return ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class)
        .stream()
        .mapToLong(BufferPoolMXBean::getCount)
        .sum();
  }

  /** Another thread frees the buffers, soon after a collection. */
  private static void collect() throws InterruptedException {
    System.gc();
    Thread.sleep(100);
  }
}
