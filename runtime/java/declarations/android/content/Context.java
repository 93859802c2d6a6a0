package android.content;

import android.content.res.AssetManager;
import java.io.File;

/** What the binding uses of Android's class, so that it compiles without the SDK. */
public abstract class Context {
  public abstract Context getApplicationContext();

  public abstract AssetManager getAssets();

  public abstract File getFilesDir();
}
