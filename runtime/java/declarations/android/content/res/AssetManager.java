package android.content.res;

import java.io.IOException;
import java.io.InputStream;

/** What the binding uses of Android's class, so that it compiles without the SDK. */
public abstract class AssetManager {
  public abstract InputStream open(String fileName) throws IOException;

  /** Throws FileNotFoundException for an asset that is compressed. */
  public abstract AssetFileDescriptor openFd(String fileName) throws IOException;
}
