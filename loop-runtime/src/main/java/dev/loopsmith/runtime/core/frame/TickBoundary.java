package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.runtime.core.control.Controls;
import dev.loopsmith.runtime.core.control.Failures;
import dev.loopsmith.runtime.core.journal.Journal;
import dev.loopsmith.runtime.core.played.PlayedState;
import dev.loopsmith.runtime.core.played.RunningParts;
import dev.loopsmith.runtime.core.played.Timers;

/** What happens between one step's updates and the next's: scene changes, inputs and timers. */
final class TickBoundary {
  /** Scenes that keep replacing each other as they start go on at the next boundary. */
  private static final int MOST_CHANGES_IN_A_ROW = 100;

  private final Hooks hooks;
  private final RunningParts parts;
  private final Journal journal;
  private final Timers timers;
  private final Controls controls;
  private final Failures failures;
  private boolean changing;

  TickBoundary(
      Hooks hooks, PlayedState played, Journal journal, Controls controls, Failures failures) {
    this.hooks = hooks;
    parts = played.parts();
    timers = played.timers();
    this.journal = journal;
    this.controls = controls;
    this.failures = failures;
  }

  void beginTick() {
    long earlierTimers = timers.count();
    deliverInputs();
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

  void deliverInputs() {
    Object input;
    while (!failures.isEnding() && (input = journal.nextInput()) != null) {
      try {
        hooks.input(input);
      } catch (Throwable thrown) {
        failures.handle(thrown);
      }
    }
  }

  boolean isChanging() {
    return changing;
  }

  /** Stops and starts assigned parts, outside game time. Returns whether there were any. */
  boolean changeParts() {
    int i = 0;
    for (; i < MOST_CHANGES_IN_A_ROW && !failures.isEnding() && hooks.partsChanged(); i++) {
      controls.setLoading(true);
      changing = true;
      try {
        hooks.changeParts();
        parts.change();
      } catch (Throwable thrown) {
        failures.handle(thrown);
      } finally {
        changing = false;
        controls.setLoading(false);
      }
    }
    return i > 0;
  }
}
