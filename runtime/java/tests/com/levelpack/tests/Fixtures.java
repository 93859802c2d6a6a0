package com.levelpack.tests;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import com.levelpack.Level;
import com.levelpack.LevelpackException;
import com.levelpack.Source;
import com.levelpack.Status;
import com.levelpack.Word;
import java.io.File;
import java.util.Arrays;

/** The files that the CI step builds, in the folder that the property "data" names. */
final class Fixtures {
  static final File GAME = new File(System.getProperty("data"), "game");
  static final File UPDATE = new File(System.getProperty("data"), "update");

  private Fixtures() {}

  static Source inGame(String path) {
    return Source.fromFile(new File(GAME, path));
  }

  static byte[] read(String path) {
    return inGame(path).readAllBytes();
  }

  /** The sample game's packs. Beside each is the CSV that `levelpack unpack` makes of it. */
  static File[] samples() {
    File[] packs = new File(GAME, "../samples").listFiles((folder, name) -> name.endsWith(".lpak"));
    assertTrue(packs.length > 0);
    return packs;
  }

  /** Returns the message. */
  static String fails(Status status, Runnable call) {
    LevelpackException error = assertThrows(LevelpackException.class, call::run);
    assertEquals(status, error.getStatus());
    return error.getMessage();
  }

  /** All that a level holds. */
  static String describe(Level level) {
    StringBuilder text = new StringBuilder(level + " " + level.getLanguage() + level.getAttributes());
    text.append(Arrays.asList(level.getWidth(), level.getHeight(), level.cell(0, 0)));
    for (Word word : level.getWords()) {
      text.append(Arrays.asList(word, word.getSpelling(), word.getTiles(), word.getDirection(), word.getX(),
          word.getY(), word.getRole(), word.getAttributes()));
    }
    return text.toString();
  }
}
