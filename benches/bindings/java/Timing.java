package com.levelpack.benchmark;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;

/** Times calls, each of which takes the number of a probe. */
final class Timing {
  static final int PROBES = 1024;

  /** Results go here, so that the compiler must make them. */
  static Object kept;

  private static final int ROUNDS = 5;
  private static final int MOST_ROUNDS = 60;
  /** The process's clock, which includes the collector's threads, moves in steps of 10 ms. */
  private static final long ROUND_NS = 100_000_000;
  private static final long BATCH_NS = 500_000;
  private static final OperatingSystemMXBean SYSTEM =
      (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private static int next;

  private Timing() {}

  /** Prints the median CPU time of the first rounds in a row during which nothing was compiled. */
  static void time(String name, IntConsumer call) {
    List<Double> times = new ArrayList<>();
    for (int round = 0, quiet = 0; quiet < ROUNDS && round < MOST_ROUNDS; round++) {
      long compiled = ManagementFactory.getCompilationMXBean().getTotalCompilationTime();
      times.add(round(call, times.isEmpty() ? 1 : 1 + (int) (BATCH_NS / times.get(round - 1))));
      quiet =
          ManagementFactory.getCompilationMXBean().getTotalCompilationTime() - compiled <= 1 ? quiet + 1 : 0;
    }
    printMedian(name, times.subList(times.size() - ROUNDS, times.size()));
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
