package dev.loopsmith.runtime.core.driver;

import dev.loopsmith.LoopStall;
import dev.loopsmith.OverrunCause;
import dev.loopsmith.runtime.core.frame.Position;
import dev.loopsmith.runtime.core.life.Lifecycle;
import dev.loopsmith.runtime.core.metrics.Heartbeat;
import dev.loopsmith.runtime.core.platform.Watchdog;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/**
 * Reports each frame of one loop that runs too long, and its ending if that does. Once it has
 * begun, only the watchdog's thread calls it.
 */
final class StallWatch implements Runnable {
  private final StallTimer timer;
  private final Consumer<? super LoopStall> onStall;
  private final Lifecycle lifecycle;
  private final Heartbeat heartbeat;
  private final Position position;
  private long seenWork;
  private long seenAtNanos;
  private long reportedWork;

  /** The readings at the last look. */
  private long lastRealNanos;

  private long lastClockNanos;
  private long lastBusyNanos;

  StallWatch(
      long stallNanos,
      Consumer<? super LoopStall> onStall,
      Lifecycle lifecycle,
      Heartbeat heartbeat,
      Position position) {
    timer = new StallTimer(stallNanos);
    this.onStall = onStall;
    this.lifecycle = lifecycle;
    this.heartbeat = heartbeat;
    this.position = position;
  }

  void watchUntil(Ending ending) {
    lastRealNanos = System.nanoTime();
    lastClockNanos = heartbeat.clockNanos();
    lastBusyNanos = Watchdog.busyNanos();
    Future<?> checks = Watchdog.every(timer.gapNanos(), this);
    ending.atEnd(() -> checks.cancel(false));
  }

  @Override
  public void run() {
    long work = look();
    Thread thread = lifecycle.owner();
    if (work == 0 || work == reportedWork || thread == null || !timer.isOverdue()) {
      return;
    }
    boolean stopping = heartbeat.isStopping();
    LoopStall stall =
        new Stall(
            lifecycle.name(),
            stopping,
            position.tick(),
            stopping ? OverrunCause.TASKS : position.phase(),
            // Real time too, since the loop's clock may stand still while a hook blocks.
            Duration.ofNanos(Math.max(heartbeat.workNanos(), System.nanoTime() - seenAtNanos)),
            thread.getStackTrace());
    if (heartbeat.workUnderWay() == work) {
      reportedWork = work;
      onStall.accept(stall);
    }
  }

  /** Counts the time since the last look, and returns the work under way. */
  private long look() {
    // Real time is read on both sides, so the clock cannot see a halt that real time misses.
    long beforeNanos = System.nanoTime();
    long clockNanos = heartbeat.clockNanos();
    long afterNanos = System.nanoTime();
    long busyNanos = Watchdog.busyNanos();
    long work = heartbeat.workUnderWay();
    timer.look(afterNanos - lastRealNanos, clockNanos - lastClockNanos, busyNanos - lastBusyNanos);
    if (work != seenWork) {
      seenWork = work;
      seenAtNanos = System.nanoTime();
      timer.beganAgo(heartbeat.workNanos());
    }
    lastRealNanos = beforeNanos;
    lastClockNanos = clockNanos;
    lastBusyNanos = busyNanos;
    return work;
  }
}
