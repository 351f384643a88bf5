package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.LoopClock;
import dev.loopsmith.OverrunCause;
import dev.loopsmith.runtime.core.control.Controls;
import dev.loopsmith.runtime.core.control.Failures;
import dev.loopsmith.runtime.core.control.Intake;
import dev.loopsmith.runtime.core.control.TaskQueue;
import dev.loopsmith.runtime.core.time.Timeline;
import org.jspecify.annotations.Nullable;

/**
 * The order of a frame, the same under every driver and clock. A driver calls {@link #takeIn}, and
 * when the frame is due, {@link #play}. Only the thread that owns the loop calls it, but for {@link
 * #setReference}.
 */
public final class FrameRunner {
  private final Hooks hooks;
  private final Play play;
  private final Stepper stepper;
  private final Following following;
  private final TaskQueue tasks;
  private final Failures failures;
  private final Accounts accounts;
  private final boolean finishesInstants;
  private boolean started;

  /** Whether the start hooks all had their turn, so that the game is fit for its last inputs. */
  private boolean ready;

  public FrameRunner(
      Settings settings,
      Hooks hooks,
      Play play,
      Controls controls,
      TaskQueue tasks,
      Failures failures,
      Accounts accounts) {
    // Loops of several rates from version 0.1 cannot finish an instant apart.
    finishesInstants = settings.hasRunStep || settings.lanes.isEmpty();
    following = new Following(settings, play.timeline(), controls, failures);
    stepper = play.stepper();
    this.hooks = hooks;
    this.play = play;
    this.tasks = tasks;
    this.failures = failures;
    this.accounts = accounts;
  }

  public void setReference(@Nullable LoopClock reference) {
    following.ask(reference);
  }

  public boolean hasStarted() {
    return started;
  }

  public void start() {
    started = true;
    accounts.loopBegan();
    play.runStartHooks();
    Past past = stepper.past();
    if (past != null && !failures.isEnding()) {
      past.started();
    }
    Corrections corrections = stepper.corrections();
    if (corrections != null && !failures.isEnding()) {
      corrections.started();
    }
    ready = !failures.isEnding();
  }

  /** Turns a frame's real time into game time. It calls no hook, so it may come early. */
  public void takeIn(Intake intake) {
    // A new rate comes first, since this frame's time is cut into steps of it.
    play.journal().next();
    play.journal().beginFrame(intake.time().realNanos());
    if (play.journal().isReplaying()) {
      play.timeline().beginFrame(intake.time(), intake.periodNanos(), Timeline.NO_REFERENCE);
    } else {
      following.beginFrame(intake.time(), intake.periodNanos());
    }
  }

  /**
   * Runs the frame that was taken in.
   *
   * @param sinceLastNanos the time since the previous frame began
   * @param lateNanos how long after its deadline the wait for this one ended
   */
  public void play(Intake intake, long nowNanos, long sinceLastNanos, long lateNanos) {
    accounts.frameBegan(intake, nowNanos, sinceLastNanos, lateNanos);
    Past past = stepper.past();
    if (past != null && past.beginFrame()) {
      accounts.ranTasks();
    }
    stepper.beginFrame(nowNanos, sinceLastNanos, intake);
    if (!tasks.isEmpty()) {
      stepper.enter(OverrunCause.TASKS);
      tasks.runWaiting();
      accounts.ranTasks();
    }
    stepper.enter(OverrunCause.BEFORE_FRAME);
    if (!failures.isEnding()) {
      runHooks();
    }
    stepper.enter(OverrunCause.RENDERING);
    if (accounts.enterFrame() && !failures.isEnding()) {
      try {
        hooks.report();
      } catch (Throwable thrown) {
        failures.handle(thrown);
      }
    }
    accounts.frameEnded();
  }

  private void runHooks() {
    try {
      hooks.frame();
    } catch (Throwable thrown) {
      failures.handle(thrown);
      stepper.hookFailed();
      finishInstant();
      stepper.undoFailedPrediction();
      accounts.frameFailed(stepper.phase());
      if (stepper.phase() == OverrunCause.BEFORE_FRAME && stepper.corrections() != null) {
        // The hook may go on throwing until a wrong prediction is corrected.
        stepper.enter(OverrunCause.UPDATES);
        stepper.correct();
        accounts.frameFailed(OverrunCause.UPDATES);
      }
    }
  }

  /** One rate's failure does not part the other rates' steps from their instant. */
  private void finishInstant() {
    while (finishesInstants && !failures.isEnding() && stepper.nextStepOfInstant()) {
      try {
        hooks.step();
      } catch (Throwable thrown) {
        failures.handle(thrown);
        stepper.hookFailed();
      }
    }
  }

  /**
   * Runs the last tasks and inputs, then the stop hooks. A second call goes on where the first was
   * cut off.
   */
  public void stop() {
    accounts.stopBegan();
    failures.endFrames();
    tasks.closeAndRunAll();
    stepper.end(ready);
    if (started) {
      started = false;
      try {
        hooks.stop();
      } catch (Throwable thrown) {
        failures.handle(thrown);
      }
    }
    play.played().parts().stopAll();
    accounts.loopEnded();
  }
}
