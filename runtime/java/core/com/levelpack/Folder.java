package com.levelpack;

import java.io.File;
import java.io.IOException;
import java.util.Objects;
import org.jetbrains.annotations.NotNull;
import org.jetbrains.annotations.Nullable;

/** Where the output of {@code levelpack build} is. Paths in it have {@code /} between their parts. */
public final class Folder {
  /** Looks into a folder. */
  public interface Finder {
    /** The file at a path. If there is none, it may throw or return null. */
    @Nullable Source find(@NotNull String path) throws IOException;
  }

  private final Finder finder;

  /** A folder that a function looks into. */
  public Folder(@NotNull Finder finder) {
    this.finder = Objects.requireNonNull(finder, "finder");
  }

  /** A directory whose files are read into memory. */
  public static @NotNull Folder fromDirectory(@NotNull final File directory) {
    Objects.requireNonNull(directory, "directory");
    return new Folder(new Finder() {
      @Override
      public Source find(String path) {
        return Source.fromFile(new File(directory, path));
      }
    });
  }

  /** A directory whose files are mapped. Nobody may write to them while they are open. */
  public static @NotNull Folder fromMappedDirectory(@NotNull final File directory) {
    Objects.requireNonNull(directory, "directory");
    return new Folder(new Finder() {
      @Override
      public Source find(String path) {
        return Source.fromMappedFile(new File(directory, path));
      }
    });
  }

  /** A directory inside a zip, such as {@code assets/levelpack}. */
  public static @NotNull Folder fromArchive(@NotNull final File archive, @NotNull String directory) {
    final String prefix = prefix(directory);
    return new Folder(new Finder() {
      @Override
      public Source find(String path) {
        return Source.fromArchive(archive, prefix + path);
      }
    });
  }

  /** A directory of resources, such as {@code /levelpack} in the game's jar. */
  public static @NotNull Folder fromResources(@NotNull final Class<?> owner, @NotNull String directory) {
    final String prefix = prefix(directory);
    return new Folder(new Finder() {
      @Override
      public Source find(String path) {
        return Source.fromResource(owner, prefix + path);
      }
    });
  }

  static String prefix(String directory) {
    return directory.isEmpty() || directory.endsWith("/") ? directory : directory + "/";
  }

  Source find(String path) {
    try {
      return Source.found(finder.find(path));
    } catch (IOException error) {
      throw new LevelpackException(path, error);
    }
  }
}
