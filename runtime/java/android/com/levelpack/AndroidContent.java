package com.levelpack;

import android.content.Context;
import android.content.res.AssetFileDescriptor;
import android.content.res.AssetManager;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Locale;
import org.jetbrains.annotations.NotNull;
import org.jetbrains.annotations.Nullable;

/** Opens the build in an Android app's assets. */
public final class AndroidContent {
  /** The folder in the assets that holds the build. */
  public static final String FOLDER_NAME = "levelpack";

  private AndroidContent() {}

  /** Opens the build in the device's language, with any newer one in the {@link #downloadDirectory}. */
  public static @NotNull GameContent open(@NotNull Context context) {
    return open(context, null);
  }

  /** The same, in the player's saved language if there is one and the build has it. */
  public static @NotNull GameContent open(@NotNull Context context, @Nullable String savedLanguage) {
    // The content may outlive an activity, whose own assets need not.
    Folder bundled = folder(context.getApplicationContext().getAssets(), FOLDER_NAME);
    Folder downloads = Folder.fromDirectory(downloadDirectory(context));
    return GameContent.openWithDownloads(
        bundled, downloads, savedLanguage, Locale.getDefault().toLanguageTag());
  }

  /** Where a game saves the files of an update. */
  public static @NotNull File downloadDirectory(@NotNull Context context) {
    return new File(context.getFilesDir(), FOLDER_NAME);
  }

  /** A directory of the assets. Each file is a {@link #source}. */
  public static @NotNull Folder folder(@NotNull final AssetManager assets, @NotNull String directory) {
    final String prefix = Folder.prefix(directory);
    return new Folder(new Folder.Finder() {
      @Override
      public Source find(String path) {
        return source(assets, prefix + path);
      }
    });
  }

  /** An asset. It is mapped if the APK stores it, and read into memory if it is compressed. */
  public static @NotNull Source source(@NotNull final AssetManager assets, @NotNull final String path) {
    return new Source("the asset " + path, new Source.Loader() {
      @Override
      public ByteBuffer load() throws IOException {
        try (AssetFileDescriptor range = assets.openFd(path);
             FileInputStream apk = new FileInputStream(range.getFileDescriptor())) {
          return Memory.map(apk, range.getStartOffset(), range.getLength());
        } catch (FileNotFoundException compressedOrMissing) {
          return Memory.read(assets.open(path));
        }
      }
    });
  }
}
