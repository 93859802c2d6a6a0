package com.levelpack.benchmark;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import com.levelpack.Pack;
import com.levelpack.Source;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The time to a first level in a JVM that has run nothing, by the clock on the wall. */
public final class FirstLevel {
  private static final int RUNS = 9;

  private FirstLevel() {}

  /** Usage: READER FILE. Prints the nanoseconds, and the level's id. */
  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    String reader = arguments[0];
    File file = new File(arguments[1]);
    if ("loaded".equals(reader)) {
      Class.forName("com.levelpack.OpenFile");
    } else if ("installed".equals(reader)) {
      System.setProperty("levelpack.library", installedLibrary(file).getPath());
    }
    long start = System.nanoTime();
    String id;
    if ("jackson".equals(reader)) {
      id = new ObjectMapper().readValue(Files.readAllBytes(file.toPath()), PlainLevel[].class)[0].id;
    } else if ("gson".equals(reader)) {
      id = new Gson().fromJson(Files.readString(file.toPath()), PlainLevel[].class)[0].id;
    } else {
      id = Pack.open(Source.fromFile(file)).get(0).getId();
    }
    System.out.println(System.nanoTime() - start);
    System.out.println(id);
  }

  /** The readers take turns, so that a busy spell falls on them all. */
  static void time(String pack, String json, String firstId) throws IOException {
    byte[] library = Source.fromResource(Pack.class, "native/x86_64/liblevelpack_jni.so").readAllBytes();
    Files.write(installedLibrary(new File(pack)).toPath(), library);
    String[][] jobs = {
        {"first level ever", "loaded", pack},
        {"the same, with loading the library", "levelpack", pack},
        {"the same, with an installed library", "installed", pack},
        {"peer: first parse ever, Jackson", "jackson", json},
        {"peer: first parse ever, Gson", "gson", json},
    };
    String java = Paths.get(System.getProperty("java.home"), "bin", "java").toString();
    Map<String, List<Double>> times = new LinkedHashMap<>();
    for (int run = 0; run < RUNS; run++) {
      for (String[] job : jobs) {
        Process child = new ProcessBuilder(
            java, "-cp", System.getProperty("java.class.path"), FirstLevel.class.getName(), job[1], job[2])
                            .redirectError(ProcessBuilder.Redirect.INHERIT)
                            .start();
        String[] lines =
            new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8).split("\n");
        if (lines.length != 2 || !lines[1].equals(firstId)) {
          throw new IllegalStateException(job[0] + ": that is not the first level.");
        }
        times.computeIfAbsent(job[0], name -> new ArrayList<>()).add(Double.valueOf(lines[0]));
      }
    }
    times.forEach(Timing::printMedian);
  }

  /** As on Android, where the library needs no copying out of a jar. */
  private static File installedLibrary(File pack) {
    return new File(pack.getParentFile(), "liblevelpack_jni.so");
  }
}
