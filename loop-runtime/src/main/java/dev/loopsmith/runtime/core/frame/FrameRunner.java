package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.LoopClock;
import dev.loopsmith.OverrunCause;
import dev.loopsmith.runtime.core.control.Intake;
import dev.loopsmith.runtime.core.life.Failures;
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
  private final Failures failures;
  private final Following following;
  private final Accounts accounts;

  /** Whether the start hooks all had their turn, so that the game is fit for its last inputs. */
  private boolean ready;

  public FrameRunner(Settings settings, Hooks hooks, Play play) {
    this.hooks = hooks;
    this.play = play;
    stepper = play.stepper;
    failures = play.failures;
    following = new Following(settings, play.timeline, play.controls, failures);
    accounts = new Accounts(play.timeline, play.controls, play.ledger, play.listeners);
  }

  public void setReference(@Nullable LoopClock reference) {
    following.ask(reference);
  }

  public boolean hasStarted() {
    return play.scenes.hasStarted();
  }

  public void start() {
    accounts.loopBegan();
    play.scenes.start();
    if (!failures.isEnding()) {
      play.supervisor().loopStarted();
    }
    ready = !failures.isEnding();
  }

  /** Turns a frame's real time into game time. It calls no hook, so it may come early. */
  public void takeIn(Intake intake) {
    play.supervisor().frameIsTakenIn(intake.time().realNanos());
    // A new rate comes first, since this frame's time is cut into steps of it.
    play.rate.takeAsked(true);
    if (play.supervisor().isReplaying()) {
      play.timeline.beginFrame(intake.time(), intake.periodNanos(), Timeline.NO_REFERENCE);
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
    if (play.supervisor().frameBegins()) {
      accounts.ranTasks();
    }
    stepper.beginFrame(nowNanos, sinceLastNanos, intake);
    if (play.supervisor().hasProtocol()) {
      exchange(sinceLastNanos);
    }
    if (!play.tasks.isEmpty()) {
      stepper.enter(OverrunCause.TASKS);
      play.tasks.runWaiting();
      accounts.ranTasks();
    }
    stepper.enter(OverrunCause.BEFORE_FRAME);
    if (!failures.isEnding()) {
      runHooks();
    }
    stepper.enter(OverrunCause.RENDERING);
    if (accounts.enterFrame() && !failures.isEnding()) {
      try {
        hooks.runReport();
      } catch (Throwable thrown) {
        failures.handle(thrown);
      }
    }
    accounts.frameEnded();
  }

  private void exchange(long elapsedNanos) {
    stepper.enter(OverrunCause.TASKS);
    if (!failures.isEnding()) {
      play.ledger.hooks().end();
      play.supervisor().exchange(elapsedNanos);
    }
    accounts.ranTasks();
  }

  private void runHooks() {
    try {
      hooks.runFrame();
    } catch (Throwable thrown) {
      failures.handle(thrown);
      stepper.recover();
      accounts.frameFailed(play.position.phase());
      if (play.position.phase() == OverrunCause.BEFORE_FRAME) {
        // The hook may go on throwing until the supervisor has corrected a tick.
        stepper.enter(OverrunCause.UPDATES);
        accounts.frameFailed(OverrunCause.UPDATES);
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
    play.tasks.closeAndRunAll();
    // An input's hook cannot know that it is one of the last, so it may still queue a task.
    play.tasks.reopenToThisThread();
    play.supervisor().loopEnds();
    stepper.end(ready);
    stepper.runLastForgottenEffects();
    play.tasks.closeAndRunAll();
    play.scenes.stop();
    accounts.loopEnded();
  }
}
