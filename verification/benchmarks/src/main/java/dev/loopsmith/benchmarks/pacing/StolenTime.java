package dev.loopsmith.benchmarks.pacing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells how much of the cores' time a hypervisor gave to other guests. Only Linux says. */
final class StolenTime {
  private static final Path COUNTERS = Path.of("/proc/stat");
  private static final int STEAL_COLUMN = 8;
  private static final double NANOS_PER_TICK = 1e7;

  private final long ticksAtStart = ticks();
  private final long startNanos = System.nanoTime();

  StolenTime() throws IOException {}

  double shareSinceStart() throws IOException {
    double coreNanos =
        (double) (System.nanoTime() - startNanos) * Runtime.getRuntime().availableProcessors();
    // The counter is coarse: its first tick may have been all but complete.
    return (double) Math.max(0, ticks() - ticksAtStart - 1) * NANOS_PER_TICK / coreNanos;
  }

  private static long ticks() throws IOException {
    if (!Files.isReadable(COUNTERS)) {
      return 0;
    }
    String[] columns = Files.readAllLines(COUNTERS).get(0).split(" +", -1);
    return columns.length > STEAL_COLUMN ? Long.parseLong(columns[STEAL_COLUMN]) : 0;
  }
}
