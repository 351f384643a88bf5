package dev.loopsmith.inspector;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.loopsmith.LoopState;
import java.util.logging.Level;
import java.util.logging.Logger;

/** All that is kept of a loop only while a page shows it. */
final class Viewing {
  final Lease lease = new Lease(10);
  final FrameLog frames = new FrameLog();
  final Pins pins = new Pins();
  final Watch watch;
  final StateSampler state;
  volatile boolean hasToldOfEnd;

  // The loop's clock may stand still while a hook blocks, so hangs are also timed by the real one.
  private final Lease progress = new Lease(0);
  private volatile long framesSeen = -1;

  Viewing(Watch watch) {
    this.watch = watch;
    state = new StateSampler(watch.loop, this::betweenFrames);
  }

  void tickEnded(long tick) {
    long startNanos = System.nanoTime();
    pins.sample(tick + 1, true);
    state.tickEnded(startNanos);
    frames.addOwn(System.nanoTime() - startNanos);
  }

  /** Runs as a task, for a game that is not ticking. */
  private void betweenFrames() {
    long startNanos = System.nanoTime();
    state.readAtRest(startNanos);
    try {
      pins.sample(watch.loop.time().tick(), false);
    } catch (RuntimeException | Error failure) {
      // What a task throws counts as the game's failure, and would stop it.
      Logger.getLogger("dev.loopsmith").log(Level.FINE, "A pinned number cannot be read", failure);
    }
    frames.addOwn(System.nanoTime() - startNanos);
  }

  /** Returns whether a page is open that has yet to hear how the loop has ended. */
  boolean owesEnd() {
    return !hasToldOfEnd
        && watch.loop.state() == LoopState.STOPPED
        && lease.idleNanos() < SECONDS.toNanos(1);
  }

  /** Returns for how long the count of frames has been seen to stand at this. */
  long nanosAt(long frameCount) {
    if (frameCount != framesSeen) {
      progress.renew();
      framesSeen = frameCount;
    }
    return progress.idleNanos();
  }
}
