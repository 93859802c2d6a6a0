package com.levelpack.benchmark;

import static com.levelpack.benchmark.Timing.time;
import static com.levelpack.benchmark.Timing.timeWithoutGarbage;

import com.levelpack.Argument;
import com.levelpack.Catalog;
import com.levelpack.Folder;
import com.levelpack.GameContent;
import com.levelpack.Level;
import com.levelpack.LevelBuffer;
import com.levelpack.Pack;
import com.levelpack.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/** Usage: levels|strings GAME TAG. Times the calls of the Java binding. */
public final class Main {
  private final Path folder;
  private final String tag;
  private final List<String> probes;

  private Main(Path folder, String tag) throws IOException {
    this.folder = folder;
    this.tag = tag;
    probes = Files.readAllLines(folder.resolve("probes.tsv"));
  }

  public static void main(String[] arguments) throws IOException {
    Main main = new Main(Paths.get(arguments[1]), arguments[2]);
    if ("levels".equals(arguments[0])) {
      main.timePack();
    } else {
      main.timeCatalog();
      main.timeLanguages();
    }
  }

  private void timePack() throws IOException {
    File file = folder.resolve(tag + ".lpak").toFile();
    Source bytes = inMemory(file.getName());
    Pack pack = Pack.open(bytes);
    int[] indices = numbers(0);
    String[] ids = texts(1);
    LevelBuffer buffer = new LevelBuffer();
    timeWithoutGarbage("level, UTF-16", at -> pack.read(indices[at], buffer));
    Path json = folder.resolve("language.json");
    Map<String, IntConsumer> rivals = new LinkedHashMap<>();
    rivals.put("level as objects", at -> Timing.kept = pack.get(indices[at]));
    rivals.put("file to first level", at -> Timing.kept = Pack.open(Source.fromFile(file)).get(0));
    rivals.put(
        "mapped file to first level", at -> Timing.kept = Pack.open(Source.fromMappedFile(file)).get(0));
    rivals.putAll(Peers.calls(pack, indices, json));
    Timing.timeInTurns(rivals);
    time("open", at -> Pack.open(bytes).close());
    time("open, trusted", at -> Pack.openTrusted(bytes).close());
    FirstLevel.time(file.getPath(), json.toString(), pack.get(0).getId());
    timeWithoutGarbage("index of an id", at -> pack.indexOfId(ids[at]));
    time("level's attributes", at -> Timing.kept = pack.attributes(indices[at]));
    timeHeldLevels(Arrays.stream(indices).mapToObj(pack::get).toArray(Level[] ::new));
  }

  private void timeHeldLevels(Level[] levels) {
    String[] guesses = texts(2);
    int[] xs = numbers(3);
    int[] ys = numbers(4);
    timeWithoutGarbage("find", at -> Timing.kept = levels[at].find(guesses[at]));
    timeWithoutGarbage("cell", at -> Timing.kept = levels[at].cell(xs[at], ys[at]));
    time("to bytes", at -> Timing.kept = levels[at].toBytes());
    byte[][] singles = Arrays.stream(levels).map(Level::toBytes).toArray(byte[][] ::new);
    time("from bytes", at -> Timing.kept = Level.fromBytes(singles[at]));
  }

  private void timeCatalog() {
    Source bytes = inMemory(tag + ".lcat");
    Catalog catalog = Catalog.open(bytes);
    String[] keys = texts(5);
    String[] plurals = texts(6);
    Argument[][] counts = Arrays.stream(texts(7))
                              .map(name -> new Argument[] {Argument.of(name, 0)})
                              .toArray(Argument[][] ::new);
    long[] ids = Arrays.stream(texts(8)).mapToLong(Long::parseUnsignedLong).toArray();
    String[] tagged = Arrays.stream(keys).map(key -> key + "|original").toArray(String[] ::new);
    char[] text = new char[4096];
    time("open", at -> Catalog.open(bytes).close());
    time("open, trusted", at -> Catalog.openTrusted(bytes).close());
    timeWithoutGarbage("get by key", at -> catalog.getInto(catalog.idOf(keys[at]), text));
    timeWithoutGarbage("get by id", at -> catalog.getInto(ids[at], text));
    timeWithoutGarbage("format a plural", at -> {
      counts[at][0].set(at);
      catalog.formatInto(catalog.idOf(plurals[at]), text, counts[at]);
    });
    timeWithoutGarbage("translate", at -> catalog.translateInto(tagged[at], text));
  }

  private void timeLanguages() {
    Map<String, Source> files = new HashMap<>();
    GameContent content =
        GameContent.open(new Folder(path -> files.computeIfAbsent(path, this::inMemory)), tag);
    String locale = tag + "_ZZ.UTF-8";
    time("pick a language", at -> Timing.kept = content.match(locale));
    time("switch language", at -> content.setLanguage(tag));
  }

  private Source inMemory(String path) {
    return Source.fromBytes(Source.fromFile(folder.resolve(path).toFile()).readAllBytes());
  }

  private String[] texts(int field) {
    return probes.stream().map(line -> line.split("\t")[field]).toArray(String[] ::new);
  }

  private int[] numbers(int field) {
    return Arrays.stream(texts(field)).mapToInt(Integer::parseInt).toArray();
  }
}
