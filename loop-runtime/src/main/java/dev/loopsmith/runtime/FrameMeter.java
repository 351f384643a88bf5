package dev.loopsmith.runtime;

import dev.loopsmith.LoopClock;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.internal.Defaults;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.metrics.Frame;
import dev.loopsmith.runtime.core.metrics.Ledger;
import dev.loopsmith.runtime.core.metrics.Progress;
import dev.loopsmith.runtime.core.platform.Numbers;
import dev.loopsmith.state.Unsaved;

/**
 * Measures a hand-written loop as a generated one is measured, and allocates nothing to do so. One
 * thread marks the frames; any thread may call {@link #metrics()}.
 *
 * <pre>{@code
 * meter.beginFrame();
 * update();
 * meter.updated();
 * draw();
 * meter.rendered();
 * if (meter.endFrame()) {
 *   System.out.println(meter.metrics());
 * }
 * }</pre>
 *
 * <p>The meter knows nothing of the loop's policy, so game, paused and dropped time, skipped frames
 * and errors stay zero.
 */
@Unsaved
public final class FrameMeter {
  private final LoopClock clock;
  private final Ledger ledger;
  private final Frame frame;

  private boolean anyFrame;
  private boolean inFrame;
  private long elapsedNanos;
  private long updates;
  private final Progress progress =
      new Progress() {
        @Override
        public long realNanos() {
          return elapsedNanos;
        }

        @Override
        public long updates() {
          return updates;
        }
      };

  /** Measures on {@code System.nanoTime}, in intervals of a second. */
  public FrameMeter() {
    this(System::nanoTime);
  }

  /** Measures on another clock, in intervals of a second. */
  public FrameMeter(LoopClock clock) {
    this(clock, Defaults.METRICS_INTERVAL_MILLIS);
  }

  /** Measures on a clock, in intervals of 1 ms or more. */
  public FrameMeter(LoopClock clock, long intervalMillis) {
    this.clock = Checks.notNull("clock", clock);
    ledger =
        new Ledger(
            clock,
            Numbers.millisToNanos(Checks.atLeast("intervalMillis", intervalMillis, 1)),
            true);
    frame = ledger.frame();
  }

  /**
   * Marks the start of a frame. If the last was left unended, say by an exception, it ends here.
   */
  public void beginFrame() {
    beginFrame(0);
  }

  /** Marks the start of a frame that woke this late; see {@link FramePacer#wakeErrorNanos()}. */
  public void beginFrame(long wakeErrorNanos) {
    Checks.atLeast("wakeErrorNanos", wakeErrorNanos, 0);
    if (inFrame) {
      endFrame();
    }
    long now = clock.nanoTime();
    elapsedNanos = anyFrame ? Math.max(0, now - frame.startNanos()) : 0;
    if (!anyFrame) {
      anyFrame = true;
      ledger.heartbeat().start();
    }
    inFrame = true;
    frame.begin(now, elapsedNanos);
    ledger.heartbeat().frameBegan(now);
    frame.waited(wakeErrorNanos, false);
  }

  /** Counts one update, which took the time since the last mark. */
  public void updated() {
    requireFrame("updated()");
    updates++;
    frame.updated();
  }

  /** Counts the time since the last mark as rendering. */
  public void rendered() {
    requireFrame("rendered()");
    frame.rendered();
  }

  /** Records the frame, and returns whether it closed an interval, so that the rates are new. */
  public boolean endFrame() {
    requireFrame("endFrame()");
    inFrame = false;
    ledger.heartbeat().frameEnded();
    return ledger.enter(progress);
  }

  /** Returns a snapshot as of the last ended frame. */
  public LoopMetrics metrics() {
    return ledger.read();
  }

  private void requireFrame(String call) {
    if (!inFrame) {
      throw new IllegalStateException(call + " came outside a frame. Call beginFrame() first");
    }
  }
}
