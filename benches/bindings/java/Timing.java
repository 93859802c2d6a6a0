package com.levelpack.benchmark;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntConsumer;

/** Times calls, each of which takes the number of a probe. */
final class Timing {
  static final int PROBES = 1024;

  /** Results go here, so that the compiler must make them. */
  static Object kept;

  private static final int WARM_UP_ROUNDS = 20;
  private static final int ROUNDS = 11;
  /** The process's clock, which includes the collector's threads, moves in steps of 10 ms. */
  private static final long ROUND_NS = 100_000_000;
  private static final long BATCH_NS = 500_000;
  private static final OperatingSystemMXBean SYSTEM =
      (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private static int next;

  private Timing() {}

  static void time(String name, IntConsumer call) {
    timeInTurns(Map.of(name, call));
  }

  /**
   * Prints each call's median CPU time after a warm-up. The calls take turns, round by round, so that
   * they meet the same heap. Otherwise the first would pay for the pages that the later ones use.
   */
  static void timeInTurns(Map<String, IntConsumer> calls) {
    Map<String, List<Double>> times = new LinkedHashMap<>();
    for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      calls.forEach((name, call) -> {
        List<Double> own = times.computeIfAbsent(name, first -> new ArrayList<>());
        own.add(round(call, own.isEmpty() ? 1 : 1 + (int) (BATCH_NS / own.get(own.size() - 1))));
      });
    }
    times.forEach((name, own) -> printMedian(name, own.subList(WARM_UP_ROUNDS, own.size())));
  }

  /** {@link #time}, but it fails if the call makes garbage, even before the compiler can remove any. */
  static void timeWithoutGarbage(String name, IntConsumer call) {
    batch(call, PROBES);
    THREADS.getCurrentThreadAllocatedBytes();
    long before = THREADS.getCurrentThreadAllocatedBytes();
    batch(call, PROBES);
    long garbage = THREADS.getCurrentThreadAllocatedBytes() - before;
    if (garbage != 0) {
      throw new IllegalStateException(name + ": " + garbage + " bytes of garbage in " + PROBES + " calls");
    }
    time(name, call);
  }

  static void printMedian(String name, List<Double> times) {
    Collections.sort(times);
    System.out.printf(Locale.ROOT, "%s\t%f%n", name, times.get(times.size() / 2));
  }

  private static double round(IntConsumer call, int batchSize) {
    long start = SYSTEM.getProcessCpuTime();
    long calls = 0;
    long spent = 0;
    while (spent < ROUND_NS) {
      batch(call, batchSize);
      calls += batchSize;
      spent = SYSTEM.getProcessCpuTime() - start;
    }
    return (double) spent / calls;
  }

  private static void batch(IntConsumer call, int size) {
    for (int done = 0; done < size; done++) {
      next = (next + 1) % PROBES;
      call.accept(next);
    }
  }
}
