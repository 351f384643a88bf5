package dev.loopsmith.runtime.driver;

import dev.loopsmith.LoopStall;
import dev.loopsmith.runtime.control.Lifecycle;
import dev.loopsmith.runtime.frame.Position;
import dev.loopsmith.runtime.metrics.Heartbeat;
import dev.loopsmith.runtime.platform.Watchdog;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Looks at one loop from the watchdog's thread, and reports each frame that runs too long. */
final class StallWatch implements Runnable {
  private static final long SHORTEST_GAP_NANOS = 1_000_000;
  private static final long LONGEST_GAP_NANOS = 50_000_000;

  private final long stallNanos;
  private final Consumer<? super LoopStall> onStall;
  private final Lifecycle lifecycle;
  private final Heartbeat heartbeat;
  private final Position position;
  private long seenFrame;
  private long seenAtNanos;
  private long reportedFrame;

  StallWatch(
      long stallNanos,
      Consumer<? super LoopStall> onStall,
      Lifecycle lifecycle,
      Heartbeat heartbeat,
      Position position) {
    this.stallNanos = stallNanos;
    this.onStall = onStall;
    this.lifecycle = lifecycle;
    this.heartbeat = heartbeat;
    this.position = position;
  }

  void watchUntil(Ending ending) {
    Future<?> checks =
        Watchdog.every(
            Math.max(SHORTEST_GAP_NANOS, Math.min(LONGEST_GAP_NANOS, stallNanos / 4)), this);
    ending.atEnd(() -> checks.cancel(false));
  }

  @Override
  public void run() {
    long frame = heartbeat.frameUnderWay();
    if (frame != seenFrame) {
      seenFrame = frame;
      seenAtNanos = System.nanoTime();
    }
    Thread thread = lifecycle.owner();
    if (frame == 0 || frame == reportedFrame || thread == null) {
      return;
    }
    // Real time too, since the loop's clock may stand still while a hook blocks.
    long nanos = Math.max(heartbeat.sinceLastFrameNanos(), System.nanoTime() - seenAtNanos);
    if (nanos >= stallNanos) {
      LoopStall stall =
          new Stall(
              lifecycle.name(),
              position.tick(),
              position.phase(),
              Duration.ofNanos(nanos),
              thread.getStackTrace());
      if (heartbeat.frameUnderWay() == frame) {
        reportedFrame = frame;
        onStall.accept(stall);
      }
    }
  }
}
