package dev.loopsmith.runtime.frame;

import dev.loopsmith.runtime.control.Controls;
import dev.loopsmith.runtime.ticks.Inputs;
import dev.loopsmith.runtime.time.Timeline;
import org.jspecify.annotations.Nullable;

/** The journal of a loop that is played, and not recorded. */
public final class LiveJournal implements Journal {
  private final Timeline timeline;
  private final Controls controls;
  private final Inputs inputs;

  public LiveJournal(Timeline timeline, Controls controls, Inputs inputs) {
    this.timeline = timeline;
    this.controls = controls;
    this.inputs = inputs;
  }

  @Override
  public boolean prepareInstant() {
    timeline.setUpdatesPerSecond(controls.updatesPerSecond());
    return true;
  }

  @Override
  public @Nullable Object nextInput(long tick) {
    Inputs.Entry entry = inputs.takeFor(tick);
    return entry == null ? null : entry.input();
  }
}
