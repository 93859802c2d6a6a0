package com.levelpack.tests;

import static com.levelpack.tests.Fixtures.inGame;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import com.levelpack.Level;
import com.levelpack.Pack;
import com.levelpack.Source;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Collections;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** How the jar loads its library. The CI step gives it a temporary folder of its own. */
public final class LoadingTest {
  private static final int LOADERS = 4;
  private static final byte[] LEVEL = Pack.open(inGame("en.lpak")).get(0).toBytes();

  @Rule public final TemporaryFolder scratch = new TemporaryFolder();

  @Test
  public void classLoadersLoadAtOnceAndLeaveNoFile() throws Exception {
    CyclicBarrier together = new CyclicBarrier(LOADERS);
    Callable<String> load = () -> {
      together.await();
      return firstLevelInANewLoader();
    };
    ExecutorService threads = Executors.newFixedThreadPool(LOADERS);
    for (Future<String> level : threads.invokeAll(Collections.nCopies(LOADERS, load))) {
      assertEquals("007: [G, L, O, D]", level.get());
    }
    threads.shutdown();
    assertArrayEquals(new String[0],
        scratch.getRoot().getParentFile().list((folder, name) -> name.startsWith("levelpack")));
  }

  @Test
  public void anUnknownProcessorNeedsItsOwnLibrary() throws Exception {
    Path own = scratch.getRoot().toPath().resolve("own.so");
    Files.write(own, Source.fromResource(Pack.class, "native/x86_64/liblevelpack_jni.so").readAllBytes());
    String architecture = System.setProperty("os.arch", "riscv64");
    try {
      String message =
          assertThrows(UnsatisfiedLinkError.class, LoadingTest::firstLevelInANewLoader).getMessage();
      assertTrue(message, message.contains("riscv64") && message.contains("-Dlevelpack.library="));
      System.setProperty("levelpack.library", own.toString());
      assertEquals("007: [G, L, O, D]", firstLevelInANewLoader());
    } finally {
      System.setProperty("os.arch", architecture);
      System.clearProperty("levelpack.library");
    }
  }

  @Test
  public void aCopyIsPrivateAndTakesNoNameThatIsInUse() throws Exception {
    Path folder = scratch.getRoot().toPath();
    Path taken = Files.write(folder.resolve("levelpack-jni-1-own.so"), new byte[] {7});
    Path link = Files.createSymbolicLink(folder.resolve("levelpack-jni-2-own.so"), folder.resolve("absent"));
    Method create = loaderMethod("createPrivateFile", Path.class, long.class, String.class);
    Path copy = (Path) create.invoke(null, folder, 1, "own.so");
    assertEquals(folder.resolve("levelpack-jni-3-own.so"), copy);
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(copy)));
    assertArrayEquals(new byte[] {7}, Files.readAllBytes(taken));
    assertTrue(Files.notExists(link));
  }

  /** Only Windows comes to this by itself. */
  @Test
  public void onlyOldCopiesAreClearedUp() throws Exception {
    scratch.newFile("levelpack-jni-new.dll");
    assertTrue(scratch.newFile("levelpack-jni-old.dll").setLastModified(1000)
        && scratch.newFile("other.dll").setLastModified(1000));
    loaderMethod("deleteStaleCopies", File.class).invoke(null, scratch.getRoot());
    assertEquals("[levelpack-jni-new.dll, other.dll]",
        new TreeSet<>(Arrays.asList(scratch.getRoot().list())).toString());
  }

  private static Method loaderMethod(String name, Class<?>... parameters)
      throws ReflectiveOperationException {
    Method method = Class.forName("com.levelpack.NativeLibrary").getDeclaredMethod(name, parameters);
    method.setAccessible(true);
    return method;
  }

  private static String firstLevelInANewLoader() throws IOException, ReflectiveOperationException {
    URL jar = Pack.class.getProtectionDomain().getCodeSource().getLocation();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar}, null)) {
      Class.forName("com.levelpack.OpenFile", true, loader);
      return loader.loadClass(Level.class.getName())
          .getMethod("fromBytes", byte[].class)
          .invoke(null, (Object) LEVEL)
          .toString();
    }
  }
}
