package com.levelpack.tests;

import static com.levelpack.tests.Fixtures.GAME;
import static com.levelpack.tests.Fixtures.UPDATE;
import static com.levelpack.tests.Fixtures.describe;
import static com.levelpack.tests.Fixtures.fails;
import static com.levelpack.tests.Fixtures.inGame;
import static com.levelpack.tests.Fixtures.read;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import com.levelpack.AndroidContent;
import com.levelpack.GameContent;
import com.levelpack.Pack;
import com.levelpack.Source;
import com.levelpack.Status;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The AAR's way to a build, in zipaligned archives. */
public final class AndroidTest {
  @Rule public final TemporaryFolder files = new TemporaryFolder();

  @Test
  public void mapsStoredAssets() {
    ApkContext context = play("stored.apk");
    assertFalse(context.offsets.isEmpty());
    assertTrue(context.offsets.stream().allMatch(offset -> offset % 4 == 0 && offset % 4096 != 0));
  }

  @Test
  public void readsCompressedAssets() {
    ApkContext context = play("deflated.apk");
    context.offsets.clear();
    Source largest = AndroidContent.source(context.getAssets(), "levelpack/largest/ru.lpak");
    assertArrayEquals(read("largest/ru.lpak"), largest.readAllBytes());
    assertTrue(context.offsets.isEmpty());
    assertTrue(
        fails(Status.UNREADABLE, () -> GameContent.open(AndroidContent.folder(context.getAssets(), "absent")))
            .contains("absent/manifest.lman"));
  }

  @Test
  public void takesTheDevicesLanguageAndDownloads() throws IOException {
    ApkContext context = new ApkContext(new File(GAME, "../stored.apk"), files.getRoot());
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("pt-BR"));
    try {
      assertEquals("Jogar", AndroidContent.open(context, "ko").getStrings().get(Keys.PLAY));
    } finally {
      Locale.setDefault(before);
    }
    Path downloads = AndroidContent.downloadDirectory(context).toPath();
    Files.createDirectories(downloads.resolve("daily"));
    for (String path : new String[] {"manifest.lman", "en.lcat", "daily/en.lpak"}) {
      Files.copy(UPDATE.toPath().resolve(path), downloads.resolve(path));
    }
    assertEquals("Play now", AndroidContent.open(context, "en").getStrings().get(Keys.PLAY));
  }

  private ApkContext play(String apk) {
    ApkContext context = new ApkContext(new File(GAME, "../" + apk), files.getRoot());
    try (GameContent content = AndroidContent.open(context, "en")) {
      assertEquals(describe(Pack.open(inGame("en.lpak")).get(2)), describe(content.getLevels().get(2)));
      content.setLanguage("ar");
      assertEquals("العب", content.getStrings().get(Keys.PLAY));
    }
    return context;
  }
}
