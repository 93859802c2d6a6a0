package com.levelpack;

import java.io.FileNotFoundException;
import java.util.Set;

/** A language of one build, with its main files open. */
final class Selection {
  static final String MAIN_GROUP = "";

  final Builds builds;
  final Manifest manifest;
  final Language language;
  final Set<String> downloadedPaths;
  // Null if the language has no such file.
  final Pack levels;
  final Catalog strings;

  Selection(Builds builds, Manifest manifest, Language language, Set<String> downloadedPaths) {
    this.builds = builds;
    this.manifest = manifest;
    this.language = language;
    this.downloadedPaths = downloadedPaths;
    String pack = language.getPacks().get(MAIN_GROUP);
    String catalog = language.getCatalogs().get(MAIN_GROUP);
    levels = pack == null ? null : Pack.open(find(pack));
    strings = catalog == null ? null : Catalog.open(find(catalog));
  }

  Source find(String path) {
    return downloadedPaths.contains(path) ? builds.download(manifest, path) : builds.bundled.find(path);
  }

  /** Returns the pack, catalog or path that the language has in a subfolder, or throws for null. */
  <T> T require(T found, String what, String group) {
    if (found == null) {
      String place = group.equals(MAIN_GROUP) ? "" : " in the folder " + group;
      throw new LevelpackException("the " + what + " of " + language.getTag() + place,
          new FileNotFoundException("the build has none"));
    }
    return found;
  }

  void close() {
    if (levels != null) {
      levels.close();
    }
    if (strings != null) {
      strings.close();
    }
  }
}
