package com.levelpack;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jetbrains.annotations.NotNull;

/** A language that a player can choose. */
public final class Language {
  private static final int ENTRY_BYTES = 20;

  final int index;

  private final String tag;
  private final String name;
  private final boolean isRightToLeft;
  private final Map<String, String> packs = new LinkedHashMap<>();
  private final Map<String, String> catalogs = new LinkedHashMap<>();

  /** Reads a LevelpackLanguage, and the list of LevelpackEntry that came with it. */
  Language(Scratch scratch, int index) {
    this.index = index;
    tag = scratch.stringAt(0);
    name = scratch.stringAt(8);
    isRightToLeft = scratch.intAt(16) != 0;
    for (int at = 0; at < scratch.count; at++) {
      int entry = Scratch.LIST + at * ENTRY_BYTES;
      Map<String, String> paths = scratch.intAt(entry + 16) == OpenFile.PACK ? packs : catalogs;
      String group = scratch.stringAt(entry);
      if (!paths.containsKey(group)) {
        paths.put(group, scratch.stringAt(entry + 8));
      }
    }
  }

  /** The BCP 47 tag, such as {@code pt-BR}. */
  public @NotNull String getTag() {
    return tag;
  }

  /** What it calls itself, such as {@code Deutsch}. */
  public @NotNull String getName() {
    return name;
  }

  /** Whether it runs from right to left. */
  public boolean isRightToLeft() {
    return isRightToLeft;
  }

  /** The path of its pack in each subfolder, such as {@code daily}. The main pack's is under "". */
  public @NotNull Map<String, String> getPacks() {
    return Collections.unmodifiableMap(packs);
  }

  /** The same for its catalogs. */
  public @NotNull Map<String, String> getCatalogs() {
    return Collections.unmodifiableMap(catalogs);
  }

  /** Its name. */
  @Override
  public @NotNull String toString() {
    return name;
  }
}
