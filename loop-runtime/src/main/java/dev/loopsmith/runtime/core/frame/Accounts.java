package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.OverrunCause;
import dev.loopsmith.runtime.core.control.Controls;
import dev.loopsmith.runtime.core.control.Intake;
import dev.loopsmith.runtime.core.metrics.Frame;
import dev.loopsmith.runtime.core.metrics.Ledger;
import dev.loopsmith.runtime.core.metrics.Progress;
import dev.loopsmith.runtime.core.observers.Listeners;
import dev.loopsmith.runtime.core.time.Timeline;

/** Enters each frame in the metrics, and tells the listeners. */
public final class Accounts implements Progress {
  /** With vsync an uncapped frame blocks for about a step, so it overruns only well past that. */
  private static final double UNCAPPED_OVERRUN_IN_STEPS = 1.5;

  private final Timeline timeline;
  private final Controls controls;
  private final Ledger ledger;
  private final Listeners listeners;
  private final Frame frame;
  private long realNanos;
  private long pausedNanos;
  private double capPeriodNanos;
  private double overrunNanos;

  /** Whether time has passed since the frame's last mark that the next wait is not to blame for. */
  private boolean unmarked;

  private boolean intervalClosed;

  public Accounts(Timeline timeline, Controls controls, Ledger ledger, Listeners listeners) {
    this.timeline = timeline;
    this.controls = controls;
    this.ledger = ledger;
    this.listeners = listeners;
    frame = ledger.frame();
  }

  void loopBegan() {
    ledger.heartbeat().start();
  }

  void frameBegan(Intake intake, long nowNanos, long sinceLastNanos, long lateNanos) {
    realNanos = intake.time().realNanos();
    pausedNanos = intake.time().pausedNanos();
    capPeriodNanos = intake.waitPeriodNanos();
    overrunNanos =
        capPeriodNanos > 0 ? capPeriodNanos + 1 : intake.periodNanos() * UNCAPPED_OVERRUN_IN_STEPS;
    frame.begin(nowNanos, sinceLastNanos);
    frame.waited(lateNanos, intake.wasThrottled());
    ledger.heartbeat().frameBegan(nowNanos);
  }

  void ranTasks() {
    if (ledger.isTimed()) {
      frame.ranTasks();
    }
  }

  /** The time of a hook that threw still belongs to its phase. */
  void frameFailed(OverrunCause phase) {
    if (!ledger.isTimed()) {
      return;
    } else if (phase == OverrunCause.BEFORE_FRAME) {
      frame.prepared();
    } else if (phase == OverrunCause.UPDATES) {
      frame.updated();
    } else {
      frame.rendered();
    }
  }

  /** Enters the frame, and returns whether the metrics hooks are due. */
  boolean enterFrame() {
    intervalClosed = ledger.enter(this) && ledger.isTimed();
    boolean listened = ledger.isTimed() && listeners.any();
    if (listened) {
      boolean overran =
          !controls.isUnlimited()
              && (double) (frame.wakeErrorNanos() + frame.busyNanos()) > overrunNanos;
      listeners.frameEnded(overran, intervalClosed);
    }
    unmarked = listened || intervalClosed;
    if (intervalClosed) {
      ledger.beginReport();
    }
    return intervalClosed;
  }

  void frameEnded() {
    if (unmarked) {
      frame.skipLap();
    }
    if (intervalClosed) {
      ledger.enterReport();
    }
    ledger.heartbeat().frameEnded();
  }

  void stopBegan() {
    ledger.heartbeat().stopBegan();
  }

  void loopEnded() {
    ledger.heartbeat().stop();
    listeners.loopEnded();
  }

  @Override
  public long realNanos() {
    return realNanos;
  }

  @Override
  public long pausedNanos() {
    return pausedNanos;
  }

  @Override
  public double capPeriodNanos() {
    return capPeriodNanos;
  }

  @Override
  public long updates() {
    return timeline.ticks();
  }

  @Override
  public double gameNanos() {
    return timeline.gameNanos();
  }

  @Override
  public double droppedNanos() {
    return timeline.droppedNanos();
  }

  @Override
  public double referenceOffsetNanos() {
    return timeline.referenceOffsetNanos();
  }
}
