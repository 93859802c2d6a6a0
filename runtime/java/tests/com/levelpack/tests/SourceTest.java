package com.levelpack.tests;

import static com.levelpack.tests.Fixtures.GAME;
import static com.levelpack.tests.Fixtures.describe;
import static com.levelpack.tests.Fixtures.fails;
import static com.levelpack.tests.Fixtures.inGame;
import static com.levelpack.tests.Fixtures.read;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import com.levelpack.Argument;
import com.levelpack.Catalog;
import com.levelpack.Folder;
import com.levelpack.GameContent;
import com.levelpack.Level;
import com.levelpack.LevelBuffer;
import com.levelpack.LevelpackException;
import com.levelpack.Pack;
import com.levelpack.Source;
import com.levelpack.Status;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Every way to open a file, and files that must be refused. */
public final class SourceTest {
  @Rule public final TemporaryFolder scratch = new TemporaryFolder();

  private final byte[] bytes = read("en.lpak");
  private final String expected = describe(Pack.open(inGame("en.lpak")).get(2));

  @Test
  public void readsAnyBufferFromItsPositionToItsLimit() {
    for (ByteBuffer whole :
        Arrays.asList(ByteBuffer.allocate(bytes.length + 9), ByteBuffer.allocateDirect(bytes.length + 9))) {
      whole.put(new byte[3]).put(bytes).flip().position(3);
      for (ByteBuffer buffer :
          Arrays.asList(whole, whole.slice(), whole.asReadOnlyBuffer(), whole.slice().asReadOnlyBuffer())) {
        Source source = Source.fromBuffer(buffer);
        assertArrayEquals(bytes, source.readAllBytes());
        check(Pack.open(source));
        assertEquals(bytes.length, buffer.remaining());
      }
    }
  }

  @Test
  public void whatCanChangeIsCopied() throws IOException {
    ByteBuffer direct = ByteBuffer.allocateDirect(bytes.length).put(bytes);
    direct.flip();
    File file = write(bytes);
    List<Pack> packs = Arrays.asList(Pack.open(Source.fromBytes(bytes)), Pack.open(Source.fromBuffer(direct)),
        Pack.open(Source.fromFile(file)));
    Arrays.fill(bytes, (byte) -1);
    direct.put(bytes);
    Files.write(file.toPath(), new byte[0]);
    packs.forEach(this::check);
  }

  @Test
  public void mapsAFileOrARange() throws IOException {
    check(Pack.open(Source.fromMappedFile(write(bytes))));
    File file = write(ByteBuffer.allocate(bytes.length + 5000).put(new byte[4099]).put(bytes).array());
    check(Pack.open(Source.fromMappedRange(file, 4099, bytes.length)));
    long size = file.length();
    for (long[] range :
        new long[][] {{-1, 9}, {0, -1}, {1, size}, {size + 1, 0}, {Long.MAX_VALUE, Long.MAX_VALUE}}) {
      fails(Status.UNREADABLE, () -> Pack.open(Source.fromMappedRange(file, range[0], range[1])));
    }
  }

  @Test
  public void readsResourcesAndZips() {
    File apk = new File(GAME, "../deflated.apk");
    check(GameContent.open(Folder.fromArchive(apk, "assets/levelpack"), "en").getLevels());
    check(GameContent.open(Folder.fromResources(SourceTest.class, "/assets/levelpack/"), "en").getLevels());
    fails(Status.UNREADABLE, () -> Pack.open(Source.fromArchive(apk, "absent")));
    fails(Status.UNREADABLE, () -> Pack.open(Source.fromArchive(new File(GAME, "en.lpak"), "absent")));
    fails(Status.UNREADABLE, () -> Pack.open(Source.fromResource(SourceTest.class, "absent")));
  }

  @Test
  public void saysWhatIsWrongWithAFile() throws IOException {
    assertTrue(fails(Status.UNREADABLE, () -> Pack.open(inGame("absent.lpak"))).contains("absent.lpak"));
    assertTrue(fails(Status.WRONG_FILE_TYPE, () -> Pack.open(inGame("en.lcat"))).contains("en.lcat"));
    fails(Status.WRONG_FILE_TYPE, () -> Level.fromBytes(bytes));
    File empty = write(new byte[0]);
    fails(Status.TRUNCATED, () -> Pack.open(Source.fromMappedFile(empty)));
    fails(Status.TRUNCATED, () -> Pack.open(Source.fromFile(empty)));
    bytes[bytes.length / 2] ^= 1;
    fails(Status.CHECKSUM_MISMATCH, () -> Pack.open(Source.fromBytes(bytes)));
    bytes[4] = 99;
    assertTrue(fails(Status.UNSUPPORTED_VERSION, () -> Pack.open(Source.fromBytes(bytes)))
                   .contains("has version 99, and this runtime reads up to "));
  }

  @Test
  public void nullIsRefused() {
    Pack pack = Pack.open(inGame("en.lpak"));
    Catalog catalog = Catalog.open(inGame("en.lcat"));
    assertThrows(NullPointerException.class, () -> Pack.open(null));
    assertThrows(NullPointerException.class, () -> Source.fromBytes(null));
    assertThrows(NullPointerException.class, () -> Source.fromBuffer(null));
    assertThrows(NullPointerException.class, () -> pack.read(0, null));
    assertThrows(NullPointerException.class, () -> pack.indexOfId(null));
    assertThrows(NullPointerException.class, () -> catalog.get(null));
    assertThrows(NullPointerException.class, () -> catalog.getInto(Keys.PLAY, null));
    assertThrows(NullPointerException.class, () -> catalog.format(Keys.PLAY, (Argument) null));
    assertThrows(NullPointerException.class, () -> Argument.of(null, 1));
    assertThrows(NullPointerException.class, () -> GameContent.open(null));
  }

  @Test
  public void damageGivesNothingWorseThanALevelpackException() {
    LevelBuffer buffer = new LevelBuffer();
    for (String path : Arrays.asList("en.lpak", "ar.lpak")) {
      damage(path, source -> {
        Pack pack = Pack.openTrusted(source);
        for (int index = 0; index < Math.min(pack.size(), 3); index++) {
          pack.read(index, buffer);
          buffer.forEach(
              word -> buffer.find(word.getSpelling() + "" + buffer.cell(word.getX(), word.getY())));
          describe(pack.get(index));
          pack.get(index).toBytes();
        }
      });
    }
    damage("ar.lcat", source -> {
      Catalog catalog = Catalog.openTrusted(source);
      catalog.translate(catalog.get("play") + catalog.languageOf("play")
          + catalog.format("words", Argument.of("count", 3)));
    });
  }

  private static void damage(String path, Consumer<Source> use) {
    Random random = new Random(1);
    byte[] whole = read(path);
    int rounds = 2000;
    int refused = 0;
    for (int round = 0; round < rounds; round++) {
      byte[] damaged = whole.clone();
      damaged[random.nextInt(damaged.length)] ^= (byte) (1 + random.nextInt(255));
      try {
        use.accept(Source.fromBytes(damaged));
      } catch (LevelpackException expected) {
        refused++;
      }
    }
    assertTrue(refused > 0 && refused < rounds);
  }

  private void check(Pack pack) {
    assertEquals(expected, describe(pack.get(2)));
  }

  private File write(byte[] content) throws IOException {
    return Files.write(scratch.newFile().toPath(), content).toFile();
  }
}
