package dev.loopsmith.examples.benchmarks.pacing;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Random;

/** The game that every contender paces: it notes when each frame began, then works a while. */
final class Workload {
  final int rate;
  final double periodNanos;
  final Measurement measurement = new Measurement();

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final Random random;
  private final long measureFromNanos;
  private final long measureToNanos;
  private long lastStartNanos;
  private long lastCpuNanos;

  Workload(int rate, double warmUpSeconds, double seconds, long seed) {
    this.rate = rate;
    periodNanos = 1e9 / rate;
    random = new Random(seed);
    measureFromNanos = System.nanoTime() + (long) (warmUpSeconds * 1e9);
    measureToNanos = measureFromNanos + (long) (seconds * 1e9);
  }

  boolean isMeasuring(long nowNanos) {
    return nowNanos - measureFromNanos > 0;
  }

  /** Plays a frame that began at this time, and returns whether there are more. */
  boolean frame(long startNanos) {
    long cpuNanos = threads.getCurrentThreadCpuTime();
    if (lastCpuNanos > 0 && isMeasuring(lastStartNanos)) {
      long intervalNanos = startNanos - lastStartNanos;
      measurement.errors.recordValue(Math.round(Math.abs((double) intervalNanos - periodNanos)));
      measurement.wallNanos += intervalNanos;
      measurement.waitCpuNanos += cpuNanos - lastCpuNanos;
    }
    lastStartNanos = startNanos;
    long workNanos = (long) (periodNanos * random.nextDouble(0.1, 0.3));
    while (System.nanoTime() - startNanos < workNanos) {
      Thread.onSpinWait();
    }
    lastCpuNanos = threads.getCurrentThreadCpuTime();
    return startNanos - measureToNanos < 0;
  }
}
