package com.levelpack.tests;

import static com.levelpack.tests.Fixtures.GAME;
import static com.levelpack.tests.Fixtures.UPDATE;
import static com.levelpack.tests.Fixtures.fails;
import static com.levelpack.tests.Fixtures.inGame;
import static com.levelpack.tests.Fixtures.read;
import static java.util.Arrays.asList;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import com.levelpack.Folder;
import com.levelpack.GameContent;
import com.levelpack.Language;
import com.levelpack.LanguageListener;
import com.levelpack.ListedFile;
import com.levelpack.Pack;
import com.levelpack.Source;
import com.levelpack.Status;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Languages, subfolders, assets and downloads. */
public final class GameContentTest {
  @Rule public final TemporaryFolder downloads = new TemporaryFolder();

  private final Source newerManifest = Source.fromFile(new File(UPDATE, "manifest.lman"));

  @Test
  public void takesTheFirstLocaleThatMatches() {
    Folder folder = Folder.fromDirectory(GAME);
    assertEquals("pt-BR", GameContent.open(folder, null, "ko", "pt_BR.UTF-8", "ar").getLanguage().getTag());
    GameContent content = GameContent.open(folder, "ko");
    assertEquals("English", content.getLanguage().getName());
    assertTrue(
        content.getLanguages().contains(content.match("ar-EG")) && content.match("ar").isRightToLeft());
    assertNull(content.match("ko"));
  }

  @Test
  public void switchesLanguageAndTellsListeners() {
    GameContent content = open("en");
    Pack english = content.getLevels();
    List<String> heard = new ArrayList<>();
    LanguageListener listener =
        language -> heard.add(language.getTag() + " " + content.getStrings().get("play"));
    content.addLanguageListener(listener);
    content.setShowKeys(true);
    content.setLanguage("ar");
    assertEquals("ar", content.getLevels().getLanguage());
    assertTrue(content.openStrings("story").getShowKeys() && content.getStrings().getShowKeys());
    assertEquals("GOLD", english.get(0).getWords().get(0).getValue());
    content.setShowKeys(false);
    content.setLanguage("en");
    content.removeLanguageListener(listener);
    content.setLanguage("ar");
    assertEquals(asList(2, "en Play"), asList(heard.size(), heard.get(1)));
  }

  @Test
  public void aListenerThatSwitchesAgainLeavesNoOtherBehind() {
    GameContent content = open("en");
    List<String> heard = new ArrayList<>();
    content.addLanguageListener(language -> {
      if (language.isRightToLeft()) {
        content.setLanguage("en");
      }
    });
    content.addLanguageListener(language -> heard.add(language.getTag()));
    content.setLanguage("ar");
    assertEquals(asList("en"), heard);
  }

  @Test
  public void aFailedSwitchChangesNothing() {
    GameContent content =
        GameContent.open(new Folder(path -> "ar.lcat".equals(path) ? null : inGame(path)), "en");
    List<Language> heard = new ArrayList<>();
    content.addLanguageListener(heard::add);
    fails(Status.NO_SUCH_LANGUAGE, () -> content.setLanguage("ko"));
    assertTrue(fails(Status.UNREADABLE, () -> content.setLanguage("ar")).contains("ar.lcat"));
    assertEquals(asList("en", "Play", 0),
        asList(content.getLevels().getLanguage(), content.getStrings().get("play"), heard.size()));
  }

  @Test
  public void opensSubfoldersAndAssets() {
    GameContent content = open("ar");
    assertEquals("كان يا ما كان", content.openStrings("story").get(Keys.STORY_OPENING));
    assertEquals("story/ar.lcat", content.getLanguage().getCatalogs().get("story"));
    assertTrue(fails(Status.UNREADABLE, () -> content.openLevels("weekly")).contains("weekly"));
    assertEquals(asList("Arabic title", "assets/en/logo.txt", null),
        asList(title(content), content.asset("Logo.txt"), content.asset("logo")));
  }

  @Test
  public void anUpdateIsPlayedOnlyWhenItIsWhole() throws IOException {
    download("manifest.lman");
    for (int left = 2; left > 0; left--) {
      GameContent before = open("en");
      List<ListedFile> missing = before.missingFiles(newerManifest, "en-GB");
      assertEquals(asList(1L, "Play", "monday", left),
          asList(before.getVersion(), before.getStrings().get("play"), daily(before), missing.size()));
      assertEquals(missing.get(0).getSize(), download(missing.get(0).getPath()).length());
    }
    GameContent content = open("en");
    assertEquals(asList(2L, "Play now", "tuesday"),
        asList(content.getVersion(), content.getStrings().get("play"), daily(content)));
    assertTrue(content.isDownloaded("en.lcat") && !content.isDownloaded("en.lpak"));
    content.setLanguage("ar");
    assertEquals(asList(1L, "Arabic title"), asList(content.getVersion(), title(content)));
    for (ListedFile file : content.missingFiles(newerManifest, null)) {
      download(file.getPath());
    }
    content.setLanguage("ar");
    assertEquals(asList(2L, "New Arabic title"), asList(content.getVersion(), title(content)));
  }

  @Test
  public void aDamagedDownloadIsNeverPlayed() throws IOException {
    List<String> paths = asList("manifest.lman", "en.lcat", "daily/en.lpak");
    for (String damaged : paths) {
      for (String path : paths) {
        download(path);
      }
      GameContent whole = open("en");
      assertEquals(2, whole.getVersion());
      Files.write(downloads.getRoot().toPath().resolve(damaged), read(damaged));
      assertEquals("Play", open("en").getStrings().get("play"));
      if (damaged.startsWith("daily")) {
        fails(Status.CHECKSUM_MISMATCH, () -> daily(whole));
      }
    }
  }

  @Test
  public void aStoreReleaseWinsOverOlderDownloads() {
    GameContent content =
        GameContent.openWithDownloads(Folder.fromDirectory(UPDATE), Folder.fromDirectory(GAME), "en");
    assertEquals("Play now", content.getStrings().get("play"));
    assertNull(content.missingFiles(inGame("manifest.lman"), null));
  }

  @Test
  public void aFolderOfDownloadsMayThrowItsOwnException() {
    Folder throwing = new Folder(path -> { throw new UnsupportedOperationException("File not found"); });
    GameContent content = GameContent.openWithDownloads(Folder.fromDirectory(GAME), throwing, "en");
    assertEquals(2, content.missingFiles(newerManifest, "en").size());
  }

  private GameContent open(String locale) {
    return GameContent.openWithDownloads(
        Folder.fromDirectory(GAME), Folder.fromDirectory(downloads.getRoot()), locale);
  }

  private File download(String path) throws IOException {
    Path place = downloads.getRoot().toPath().resolve(path);
    Files.createDirectories(place.getParent());
    return Files.write(place, Files.readAllBytes(UPDATE.toPath().resolve(path))).toFile();
  }

  private static String daily(GameContent content) {
    return content.openLevels("daily").get(0).getId();
  }

  private static String title(GameContent content) {
    return new String(content.find(content.asset("title.txt")).readAllBytes(), StandardCharsets.UTF_8);
  }
}
