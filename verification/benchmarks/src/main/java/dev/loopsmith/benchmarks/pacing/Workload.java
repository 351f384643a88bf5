package dev.loopsmith.benchmarks.pacing;

import static java.util.stream.Collectors.joining;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** The game that every contender paces: it notes when each frame began, then works a while. */
final class Workload {
  /** The errors of the first second, while the JVM is coldest, are kept apart. */
  private static final long FIRST_NANOS = 1_000_000_000;

  private static final long LONGEST_NANOS = 600_000_000_000L;

  final int rate;
  final double periodNanos;
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final Histogram errors = new Histogram(LONGEST_NANOS, 3);
  private final Histogram firstErrors = new Histogram(LONGEST_NANOS, 3);

  /** The time within a frame's work in which the thread had no core. */
  private final Histogram stretches = new Histogram(LONGEST_NANOS, 3);

  private final Random random;
  private final long measuredNanos;
  private long calledAtNanos;
  private @Nullable Thread caller;
  private long firstStartNanos;
  private long lastStartNanos;
  private long lastCpuNanos;
  private long frames;
  private long wallNanos;
  private long waitCpuNanos;

  Workload(int rate, double seconds, long seed) {
    this.rate = rate;
    periodNanos = 1e9 / rate;
    random = new Random(seed);
    measuredNanos = (long) (seconds * 1e9);
  }

  /** Marks the call that starts the loop. CPU counts from here, as a user pays for it. */
  void begin() {
    caller = Thread.currentThread();
    lastCpuNanos = threads.getCurrentThreadCpuTime();
    calledAtNanos = System.nanoTime();
  }

  /** Plays a frame that began at this time, and returns whether there are more. */
  boolean frame(long startNanos) {
    long cpuNanos = threads.getCurrentThreadCpuTime();
    boolean measuring = frames > 0 && lastStartNanos - firstStartNanos > FIRST_NANOS;
    if (frames++ == 0) {
      firstStartNanos = startNanos;
      // A pool's thread is new, so all of its time counts.
      lastCpuNanos = Thread.currentThread().equals(caller) ? lastCpuNanos : 0;
    } else {
      long intervalNanos = startNanos - lastStartNanos;
      (measuring ? errors : firstErrors)
          .recordValue(Math.round(Math.abs((double) intervalNanos - periodNanos)));
      wallNanos += measuring ? intervalNanos : 0;
    }
    waitCpuNanos += cpuNanos - lastCpuNanos;
    lastStartNanos = startNanos;
    long workNanos = (long) (periodNanos * random.nextDouble(0.1, 0.3));
    while (System.nanoTime() - startNanos < workNanos) {
      Thread.onSpinWait();
    }
    if (measuring) {
      long workedNanos = threads.getCurrentThreadCpuTime() - cpuNanos;
      stretches.recordValue(Math.max(0, System.nanoTime() - startNanos - workedNanos));
    }
    lastCpuNanos = threads.getCurrentThreadCpuTime();
    return wallNanos < measuredNanos;
  }

  /** Returns a number for each {@link Measurement.Figure}. */
  String figures() {
    return DoubleStream.of(
            (double) errors.getTotalCount() * 1e9 / (double) wallNanos,
            100.0 * (double) waitCpuNanos / (double) (lastStartNanos - calledAtNanos),
            micros(errors, 50),
            micros(errors, 95),
            micros(errors, 99),
            micros(firstErrors, 95),
            micros(stretches, 95),
            micros(stretches, 99))
        .mapToObj(Double::toString)
        .collect(joining(" "));
  }

  private static double micros(Histogram nanos, double percentile) {
    return (double) nanos.getValueAtPercentile(percentile) / 1000;
  }
}
