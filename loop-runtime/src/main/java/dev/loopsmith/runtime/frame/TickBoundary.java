package dev.loopsmith.runtime.frame;

import dev.loopsmith.runtime.control.Controls;
import dev.loopsmith.runtime.control.Failures;
import dev.loopsmith.runtime.ticks.Inputs;
import dev.loopsmith.runtime.ticks.Timers;

/** What happens between one step's updates and the next's: scene changes, inputs and timers. */
public final class TickBoundary {
  /** Scenes that keep replacing each other as they start go on at the next boundary. */
  private static final int MOST_CHANGES_IN_A_ROW = 100;

  private final Hooks hooks;
  private final Inputs inputs;
  private final Journal journal;
  private final Timers timers;
  private final Controls controls;
  private final Failures failures;

  public TickBoundary(
      Hooks hooks,
      Inputs inputs,
      Journal journal,
      Timers timers,
      Controls controls,
      Failures failures) {
    this.hooks = hooks;
    this.inputs = inputs;
    this.journal = journal;
    this.timers = timers;
    this.controls = controls;
    this.failures = failures;
  }

  void beginTick(long tick) {
    long earlierTimers = timers.count();
    deliverInputs(tick);
    Runnable task;
    while (earlierTimers > 0
        && !failures.isEnding()
        && (task = timers.takeDue(earlierTimers)) != null) {
      try {
        task.run();
      } catch (Throwable thrown) {
        failures.handle(thrown);
      }
    }
  }

  private void deliverInputs(long tick) {
    Object input;
    while (!failures.isEnding() && (input = journal.nextInput(tick)) != null) {
      try {
        hooks.input(input);
      } catch (Throwable thrown) {
        failures.handle(thrown);
      }
    }
  }

  /** Stops and starts the parts whose fields have been assigned, outside game time. */
  void changeParts() {
    for (int i = 0;
        i < MOST_CHANGES_IN_A_ROW && !failures.isEnding() && hooks.partsChanged();
        i++) {
      controls.setLoading(true);
      try {
        hooks.changeParts();
      } catch (Throwable thrown) {
        failures.handle(thrown);
      } finally {
        controls.setLoading(false);
      }
    }
  }

  /**
   * Takes no more inputs. Those that were promised the tick that never came still get to the game.
   */
  void close(long nextTick, boolean started) {
    inputs.close();
    journal.ticksEnded();
    if (started) {
      deliverInputs(nextTick);
    }
    inputs.clear();
  }
}
