package com.levelpack;

import java.io.Closeable;
import java.util.AbstractList;
import java.util.Map;
import java.util.RandomAccess;
import org.jetbrains.annotations.NotNull;
import org.jetbrains.annotations.Nullable;

/** One language's levels: an {@code .lpak} file. Any number of threads may share it. */
public final class Pack extends AbstractList<Level> implements RandomAccess, Closeable {
  private final String language;
  private final int count;
  private final boolean hasSpellings;
  private volatile OpenFile file;

  Pack(Source source, int kind, int flags) {
    OpenFile opened = new OpenFile(source, kind, flags);
    Scratch scratch = Scratch.ofThread();
    while (!scratch.holds(opened.language(scratch.text), source)) {
    }
    language = scratch.string();
    Reply.check(opened.hasSpellings(scratch.items), source);
    hasSpellings = scratch.intAt(0) != 0;
    count = opened.count;
    file = opened;
  }

  /** Opens a pack and verifies its checksum. */
  public static @NotNull Pack open(@NotNull Source source) {
    return new Pack(source, OpenFile.PACK, OpenFile.VERIFIED);
  }

  /** Opens a pack without the checksum. Damage then gives exceptions or wrong levels, but no crash. */
  public static @NotNull Pack openTrusted(@NotNull Source source) {
    return new Pack(source, OpenFile.PACK, OpenFile.TRUSTED);
  }

  /** The BCP 47 tag, such as {@code pt-BR}. */
  public @NotNull String getLanguage() {
    return language;
  }

  /** The number of levels. */
  @Override
  public int size() {
    return count;
  }

  /** Decodes the level at an index, from 0. The level stays whole after the pack is closed. */
  @Override
  public @NotNull Level get(int index) {
    OpenFile open = file();
    DecodedLevel decoded = new DecodedLevel(Scratch.ofThread());
    decoded.read(open, checked(index), hasSpellings);
    return new Level(this, open, index, decoded);
  }

  /** Decodes the level whose {@code level} cell was {@code id}, and throws if there is none. */
  public @NotNull Level getById(@NotNull String id) {
    Level level = findById(id);
    if (level == null) {
      throw new LevelpackException(Status.NO_SUCH_LEVEL, id);
    }
    return level;
  }

  /** Like {@link #getById}, but null if no level has that id. */
  public @Nullable Level findById(@NotNull String id) {
    int index = indexOfId(id);
    return index < 0 ? null : get(index);
  }

  /** The index of the level with an id, or -1. It makes no garbage. */
  public int indexOfId(@NotNull CharSequence id) {
    Scratch scratch = Scratch.ofThread();
    int length = scratch.encode(id, 0);
    long reply = file().levelIndex(length, scratch.bytes, scratch.items);
    if (Reply.is(reply, Status.NO_SUCH_LEVEL)) {
      return -1;
    }
    Reply.check(reply, id);
    return scratch.intAt(0);
  }

  /** Decodes the level at an index into a buffer, and makes no garbage. */
  public void read(int index, @NotNull LevelBuffer buffer) {
    buffer.fill(file(), checked(index), hasSpellings);
  }

  /** The {@link Level#getAttributes attributes} of the level at an index. It decodes no words. */
  public @NotNull Map<String, String> attributes(int index) {
    return Level.readAttributes(file(), checked(index), Level.WHOLE_LEVEL);
  }

  /**
   * Closes the pack. The collector frees its bytes once no call is reading them, and no {@link
   * Level} of it is left.
   */
  @Override
  public void close() {
    file = null;
  }

  // A list's usual forms of the methods below would decode every level.

  /** The index of a level that came from this pack, or -1. */
  @Override
  public int indexOf(Object level) {
    return level instanceof Level && ((Level) level).isIn(this) ? ((Level) level).getIndex() : -1;
  }

  @Override
  public int lastIndexOf(Object level) {
    return indexOf(level);
  }

  @Override
  public boolean contains(Object level) {
    return indexOf(level) >= 0;
  }

  /** Whether it is a list of the same levels. No two packs share a level. */
  @Override
  public boolean equals(Object other) {
    return other instanceof Pack && count > 0 ? other == this : super.equals(other);
  }

  @Override
  public int hashCode() {
    int hash = 1;
    for (int index = 0; index < count; index++) {
      hash = 31 * hash + hashOfLevel(index);
    }
    return hash;
  }

  /** Its language and size. */
  @Override
  public @NotNull String toString() {
    return count + " levels in " + language;
  }

  int hashOfLevel(int index) {
    return System.identityHashCode(this) + index;
  }

  private OpenFile file() {
    return Require.open(file, "pack");
  }

  private int checked(int index) {
    return Require.index(index, count, "levels");
  }
}
