package com.badlogic.gdx;

import com.levelpack.Source;
import java.io.File;

/** Stands in for what the manual uses of libGDX. As on a desktop, paths start in the working folder. */
public final class Gdx {
  public static Files files = path -> () -> Source.fromFile(new File(path)).readAllBytes();

  private Gdx() {}

  /** Finds files. */
  public interface Files {
    FileHandle internal(String path);
  }

  /** One file. */
  public interface FileHandle {
    byte[] readBytes();
  }
}
