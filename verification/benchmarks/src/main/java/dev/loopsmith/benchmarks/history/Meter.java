package dev.loopsmith.benchmarks.history;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Adds up the CPU time and the garbage of this thread, less the cost of reading them. */
final class Meter {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  long nanos;
  long bytes;

  void measure(Runnable work) {
    measure(work, () -> {});
  }

  /** Counts what the work takes beyond the baseline. */
  void measure(Runnable work, Runnable baseline) {
    count(work, 1);
    count(baseline, -1);
  }

  private void count(Runnable work, int sign) {
    long startBytes = THREADS.getCurrentThreadAllocatedBytes();
    long startNanos = THREADS.getCurrentThreadCpuTime();
    work.run();
    nanos += sign * (THREADS.getCurrentThreadCpuTime() - startNanos);
    bytes += sign * (THREADS.getCurrentThreadAllocatedBytes() - startBytes);
  }
}
