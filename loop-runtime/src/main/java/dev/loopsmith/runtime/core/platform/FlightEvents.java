package dev.loopsmith.runtime.core.platform;

import dev.loopsmith.FrameTimings;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.OverrunCause;
import java.util.function.Supplier;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Percentage;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;
import org.jspecify.annotations.Nullable;

/** One loop's Java Flight Recorder events. Not loaded until a recording has been made. */
@NewerJava
public final class FlightEvents {
  private final SlowFrame slowFrame = new SlowFrame();
  private final DroppedTime droppedTime = new DroppedTime();
  private final Rollback rollback = new Rollback();
  private final Interval interval = new Interval();

  private final Supplier<LoopMetrics> snapshots;

  public FlightEvents(String loopName, Supplier<LoopMetrics> snapshots) {
    this.snapshots = snapshots;
    slowFrame.loop = loopName;
    droppedTime.loop = loopName;
    rollback.loop = loopName;
    interval.loop = loopName;
    slowFrame.begin();
    droppedTime.begin();
    rollback.begin();
    interval.begin();
  }

  /** An event spans the wait as well as the frame, so that it covers a pause in either. */
  public void frameEnded(FrameTimings frame, @Nullable OverrunCause cause) {
    // A web build never makes this object, but TeaVM follows every call of a final class.
    if (Browser.isTarget()) {
      return;
    }
    if (slowFrame.isEnabled()) {
      if (cause != null) {
        slowFrame.end();
        slowFrame.frame = frame.number();
        slowFrame.cause = cause.name();
        int hook = frame.blamedHook();
        slowFrame.hook = hook < 0 ? "" : frame.hooks().get(hook);
        slowFrame.hookTime = hook < 0 ? 0 : frame.hookNanos(hook);
        slowFrame.wakeError = frame.wakeErrorNanos();
        slowFrame.taskTime = frame.taskNanos();
        slowFrame.beforeFrameTime = frame.beforeFrameNanos();
        slowFrame.updateTime = frame.updateNanos();
        slowFrame.renderTime = frame.renderNanos();
        slowFrame.commit();
      }
      slowFrame.begin();
    }
    if (droppedTime.isEnabled()) {
      if (frame.droppedNanos() > 0) {
        droppedTime.end();
        droppedTime.frame = frame.number();
        droppedTime.dropped = frame.droppedNanos();
        droppedTime.commit();
      }
      droppedTime.begin();
    }
    if (rollback.isEnabled()) {
      if (frame.rerunTicks() > 0 || frame.rollbackNanos() > 0) {
        rollback.end();
        rollback.frame = frame.number();
        rollback.ticks = frame.rerunTicks();
        rollback.rollbackTime = frame.rollbackNanos();
        rollback.commit();
      }
      rollback.begin();
    }
  }

  public void intervalClosed() {
    if (Browser.isTarget()) {
      return;
    }
    if (interval.isEnabled()) {
      interval.end();
      LoopMetrics metrics = snapshots.get();
      interval.framesPerSecond = metrics.framesPerSecond();
      interval.updatesPerSecond = metrics.updatesPerSecond();
      interval.onePercentLow = metrics.onePercentLowFramesPerSecond();
      interval.load = metrics.load();
      interval.commit();
    }
    interval.begin();
  }

  @Category("Loopsmith")
  @StackTrace(false)
  @NewerJava
  abstract static class LoopEvent extends Event {
    @Label("Loop")
    String loop = "";
  }

  @Name("dev.loopsmith.SlowFrame")
  @Label("Slow Frame")
  @Description("A frame that overran its period, with the wait before it")
  @NewerJava
  static final class SlowFrame extends LoopEvent {
    @Label("Frame")
    long frame;

    @Label("Cause")
    String cause = "";

    @Label("Hook")
    @Description("The slowest hook, or nothing if the hooks were not what made the frame slow")
    String hook = "";

    @Label("Hook Time")
    @Timespan
    long hookTime;

    @Label("Wake Error")
    @Timespan
    long wakeError;

    @Label("Task Time")
    @Timespan
    long taskTime;

    @Label("Before Frame Time")
    @Timespan
    long beforeFrameTime;

    @Label("Update Time")
    @Timespan
    long updateTime;

    @Label("Render Time")
    @Timespan
    long renderTime;
  }

  @Name("dev.loopsmith.DroppedTime")
  @Label("Dropped Time")
  @Description("Game time that a loop gave up because it was too far behind")
  @NewerJava
  static final class DroppedTime extends LoopEvent {
    @Label("Frame")
    long frame;

    @Label("Dropped")
    @Timespan
    long dropped;
  }

  @Name("dev.loopsmith.Rollback")
  @Label("Rollback")
  @Description("A frame that went back and ran ticks again, with the wait before it")
  @NewerJava
  static final class Rollback extends LoopEvent {
    @Label("Frame")
    long frame;

    @Label("Ticks Run Again")
    long ticks;

    @Label("Rollback Time")
    @Timespan
    long rollbackTime;
  }

  @Name("dev.loopsmith.Interval")
  @Label("Metrics Interval")
  @NewerJava
  static final class Interval extends LoopEvent {
    @Label("Frames per Second")
    double framesPerSecond;

    @Label("Updates per Second")
    double updatesPerSecond;

    @Label("1% Low")
    double onePercentLow;

    @Label("Load")
    @Percentage
    double load;
  }
}
