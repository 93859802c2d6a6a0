package com.levelpack;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The build that a game ships with, and a newer one that it has downloaded.
 *
 * <p>Any exception from a download means that it is missing or damaged, since a game's own {@link
 * Folder} may report that in its own way, as libGDX does.
 */
final class Builds {
  final Folder bundled;

  private final Manifest bundledManifest;
  /** Null if the game downloads nothing. */
  private final Folder downloads;
  /** Null unless the downloaded build is newer. */
  private final Manifest update;

  Builds(Folder bundled, Folder downloads) {
    this.bundled = bundled;
    this.downloads = downloads;
    bundledManifest = new Manifest(bundled.find(Manifest.PATH));
    update = downloads == null ? null : openUpdate();
  }

  /** The language of the first locale that has a match, or else the default language. */
  Selection choose(String... locales) {
    Selection newer = update == null ? null : selectUpdate(update.choose(locales));
    return newer != null ? newer : selectBundled(bundledManifest.choose(locales));
  }

  /** The language that suits a locale. It throws if there is none. */
  Selection match(String locale) {
    Selection newer = update == null ? null : selectUpdate(update.match(locale));
    if (newer != null) {
      return newer;
    }
    Language language = bundledManifest.match(locale);
    if (language == null) {
      throw new LevelpackException(Status.NO_SUCH_LANGUAGE, locale);
    }
    return selectBundled(language);
  }

  List<ListedFile> missingFiles(Source newerManifest, String locale) {
    Manifest newer = new Manifest(newerManifest);
    if (!newer.isNewerThan(bundledManifest)) {
      return null;
    }
    List<ListedFile> missing = new ArrayList<>();
    for (ListedFile file : newer.changes(bundledManifest, locale == null ? null : newer.choose(locale))) {
      if (downloads == null || !isWhole(newer, file.getPath())) {
        missing.add(file);
      }
    }
    return missing;
  }

  /** A download is compared each time that it is loaded, since a later one may have replaced it. */
  Source download(Manifest newer, String path) {
    return newer.verified(path, downloads.find(path));
  }

  private Manifest openUpdate() {
    try {
      Manifest downloaded = new Manifest(downloads.find(Manifest.PATH));
      return downloaded.isNewerThan(bundledManifest) ? downloaded : null;
    } catch (RuntimeException missingOrDamaged) {
      return null;
    }
  }

  private boolean isWhole(Manifest newer, String path) {
    try {
      download(newer, path).load();
      return true;
    } catch (RuntimeException missingOrDamaged) {
      return false;
    }
  }

  private Selection selectBundled(Language language) {
    return new Selection(this, bundledManifest, language, Collections.<String>emptySet());
  }

  /** Null unless there is a language, and all its files are whole. */
  private Selection selectUpdate(Language language) {
    if (language == null) {
      return null;
    }
    try {
      Set<String> changed = new HashSet<>();
      for (ListedFile file : update.changes(bundledManifest, language)) {
        download(update, file.getPath()).load();
        changed.add(file.getPath());
      }
      return new Selection(this, update, language, changed);
    } catch (RuntimeException missingOrDamaged) {
      return null;
    }
  }
}
