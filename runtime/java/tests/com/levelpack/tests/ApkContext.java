package com.levelpack.tests;

import android.content.Context;
import android.content.res.AssetFileDescriptor;
import android.content.res.AssetManager;
import com.levelpack.Source;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Stands in for Android. As there, only an asset that the APK stores has a range of the APK. */
public final class ApkContext extends Context {
  /** Where the assets that were asked for as ranges start. */
  final List<Long> offsets = new ArrayList<>();

  private final File apk;
  private final File files;

  public ApkContext(File apk, File files) {
    this.apk = apk;
    this.files = files;
  }

  @Override
  public Context getApplicationContext() {
    return this;
  }

  @Override
  public File getFilesDir() {
    return files;
  }

  @Override
  public AssetManager getAssets() {
    return new AssetManager() {
      /** It does not tell its size, which no stream has to. */
      @Override
      public InputStream open(String name) throws IOException {
        InputStream content = new ByteArrayInputStream(contentOf(name, false));
        return new InputStream() {
          @Override
          public int read() throws IOException {
            return content.read();
          }
        };
      }

      @Override
      public AssetFileDescriptor openFd(String name) throws IOException {
        byte[] content = contentOf(name, true);
        // Java's zip classes do not tell an entry's offset.
        long offset = latin1(Files.readAllBytes(apk.toPath())).indexOf(latin1(content));
        offsets.add(offset);
        return new Range(new FileInputStream(apk), offset, content.length);
      }
    };
  }

  private byte[] contentOf(String name, boolean mustBeStored) throws IOException {
    try (ZipFile zip = new ZipFile(apk)) {
      ZipEntry entry = zip.getEntry("assets/" + name);
      if (entry == null || mustBeStored && entry.getMethod() != ZipEntry.STORED) {
        throw new FileNotFoundException(name);
      }
      return Source.fromArchive(apk, entry.getName()).readAllBytes();
    }
  }

  private static String latin1(byte[] bytes) {
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  private static final class Range extends AssetFileDescriptor {
    private final FileInputStream file;
    private final FileDescriptor descriptor;
    private final long offset;
    private final long length;

    Range(FileInputStream file, long offset, long length) throws IOException {
      this.file = file;
      this.offset = offset;
      this.length = length;
      descriptor = file.getFD();
    }

    @Override
    public FileDescriptor getFileDescriptor() {
      return descriptor;
    }

    @Override
    public long getStartOffset() {
      return offset;
    }

    @Override
    public long getLength() {
      return length;
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
