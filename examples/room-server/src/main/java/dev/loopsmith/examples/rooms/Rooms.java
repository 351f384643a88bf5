package dev.loopsmith.examples.rooms;

import dev.loopsmith.Loop;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.Stream;

/** Many rooms on one pool, and what they cost. */
final class Rooms {
  final List<Loop> loops;

  private final List<Room> rooms;
  private final long bytesPerLoop;
  private final long openedAtNanos;
  private final Duration cpuAtOpening;

  Rooms(int count, ScheduledExecutorService pool) {
    rooms = Stream.generate(Room::new).limit(count).toList();
    // One loop first, so that what all loops share is not charged to each.
    RoomLoop.create(new Room()).close();
    long heapBefore = liveHeapBytes();
    loops = rooms.stream().<Loop>map(RoomLoop::create).toList();
    for (Loop loop : loops) {
      loop.start(pool);
    }
    bytesPerLoop = (liveHeapBytes() - heapBefore) / count;
    openedAtNanos = System.nanoTime();
    cpuAtOpening = processCpu();
  }

  /** Stops every room, waits for them all, and says how they did. */
  String close() {
    double cores =
        (double) processCpu().minus(cpuAtOpening).toNanos()
            / (double) (System.nanoTime() - openedAtNanos);
    loops.forEach(Loop::stop);
    loops.forEach(Loop::close);
    return String.format(
        Locale.ROOT,
        "Closed %d of %d rooms after %d ticks and %d moves, %d of them late. Worst rate error %.3f%%, %d bytes a loop, %.1f%% of a core",
        rooms.stream().filter(Room::isClosed).count(),
        rooms.size(),
        rooms.stream().mapToLong(Room::ticks).sum(),
        rooms.stream().mapToInt(Room::moves).sum(),
        rooms.stream().mapToInt(Room::lateMoves).sum(),
        100 * rooms.stream().mapToDouble(Room::rateError).max().orElseThrow(),
        bytesPerLoop,
        100 * cores);
  }

  private static long liveHeapBytes() {
    System.gc();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .map(pool -> pool.getCollectionUsage() == null ? 0 : pool.getCollectionUsage().getUsed())
        .mapToLong(Long::longValue)
        .sum();
  }

  private static Duration processCpu() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
  }
}
