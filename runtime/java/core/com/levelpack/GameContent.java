package com.levelpack;

import java.io.Closeable;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jetbrains.annotations.NotNull;
import org.jetbrains.annotations.Nullable;

/**
 * The output of {@code levelpack build}, with one language open at a time. Any number of threads may
 * share it, and a switch never holds up those that read.
 */
public final class GameContent implements Closeable {
  private final Object gate = new Object();
  private final List<LanguageListener> listeners = new CopyOnWriteArrayList<>();
  private volatile Selection current;
  private volatile boolean showKeys;

  private GameContent(Selection first) {
    current = first;
  }

  /**
   * Opens a build in the language of the first locale that has a match, or else in its default
   * language. A locale that is null is skipped.
   */
  public static @NotNull GameContent open(@NotNull Folder folder, String... locales) {
    return openWithDownloads(folder, null, locales);
  }

  /**
   * {@link #open}, but plays the build in {@code downloads} if its version is higher. If any file
   * that a language uses is missing or damaged, that language plays the bundled build.
   */
  public static @NotNull GameContent openWithDownloads(
      @NotNull Folder bundled, @Nullable Folder downloads, String... locales) {
    return new GameContent(new Builds(bundled, downloads).choose(locales));
  }

  /** The languages, for a menu. */
  public @NotNull List<Language> getLanguages() {
    return current().manifest.languages;
  }

  /** The {@code version} of the build that is being played. */
  public long getVersion() {
    return current().manifest.version;
  }

  /** The current language. */
  public @NotNull Language getLanguage() {
    return current().language;
  }

  /** The current language's levels. A pack taken before a switch goes on working, in its own language. */
  public @NotNull Pack getLevels() {
    Selection selection = current();
    return selection.require(selection.levels, "levels", Selection.MAIN_GROUP);
  }

  /** The current language's strings. The same holds for them. */
  public @NotNull Catalog getStrings() {
    Selection selection = current();
    return selection.require(selection.strings, "strings", Selection.MAIN_GROUP);
  }

  /** {@link Catalog#getShowKeys The testers' mode}, for this language and the ones after it. */
  public boolean getShowKeys() {
    return showKeys;
  }

  /** Turns {@link #getShowKeys the testers' mode} on or off. */
  public void setShowKeys(boolean showKeys) {
    synchronized (gate) {
      this.showKeys = showKeys;
      withMode(current().strings);
    }
  }

  /** Has a listener called after each switch. */
  public void addLanguageListener(@NotNull LanguageListener listener) {
    current();
    listeners.add(Objects.requireNonNull(listener, "listener"));
  }

  /** Undoes {@link #addLanguageListener}. */
  public void removeLanguageListener(@NotNull LanguageListener listener) {
    listeners.remove(listener);
  }

  /** The language closest to a locale such as {@code pt_BR} or {@code zh-Hant-TW}, or null. */
  public @Nullable Language match(@NotNull String locale) {
    return current().manifest.match(locale);
  }

  /** Switches levels and strings together. If they cannot be opened, it throws and changes nothing. */
  public void setLanguage(@NotNull String locale) {
    Selection next;
    synchronized (gate) {
      next = current().builds.match(locale);
      withMode(next.strings);
      // The old files are left to the collector: another thread may still read them.
      current = next;
    }
    for (LanguageListener listener : listeners) {
      // A later switch, perhaps by a listener, tells them all itself.
      if (current == next) {
        listener.onLanguageChanged(next.language);
      }
    }
  }

  /** Opens the current language's pack in a subfolder, such as {@code daily}. It is the caller's to close. */
  public @NotNull Pack openLevels(@NotNull String group) {
    Selection selection = current();
    return Pack.open(
        selection.find(selection.require(selection.language.getPacks().get(group), "levels", group)));
  }

  /** The same for a catalog, such as {@code story}. */
  public @NotNull Catalog openStrings(@NotNull String group) {
    Selection selection = current();
    String path = selection.require(selection.language.getCatalogs().get(group), "strings", group);
    return withMode(Catalog.open(selection.find(path)));
  }

  /**
   * The path of the current language's file for an asset such as {@code title.png}, or of its
   * fallback's. Null if there is none.
   */
  public @Nullable String asset(@NotNull String name) {
    Selection selection = current();
    return selection.manifest.asset(selection.language, name);
  }

  /** A file of the build, such as an {@link #asset}, from wherever it is. */
  public @NotNull Source find(@NotNull String path) {
    return current().find(Objects.requireNonNull(path, "path"));
  }

  /** Whether the file is taken from the downloads, and not from the bundled build. */
  public boolean isDownloaded(@NotNull String path) {
    return current().downloadedPaths.contains(path);
  }

  /**
   * The files to download for playing the build of a newer manifest: in the language that suits
   * {@code locale}, or with null in all. Null if its version is not above the bundled build's.
   */
  public @Nullable List<ListedFile> missingFiles(@NotNull Source newerManifest, @Nullable String locale) {
    return current().builds.missingFiles(newerManifest, locale);
  }

  /** Closes the build, with its current pack and catalog. */
  @Override
  public void close() {
    synchronized (gate) {
      if (current != null) {
        current.close();
      }
      current = null;
      listeners.clear();
    }
  }

  private Selection current() {
    return Require.open(current, "content");
  }

  private Catalog withMode(Catalog catalog) {
    if (catalog != null) {
      catalog.setShowKeys(showKeys);
    }
    return catalog;
  }
}
