package dev.loopsmith.runtime.generated;

import dev.loopsmith.runtime.core.frame.Settings;
import dev.loopsmith.runtime.core.pacing.Waiter;

/** What the builder hands to a generated constructor, to pass on to {@link AbstractLoop}. */
public final class LoopParts {
  final Settings settings;
  final Waiter waiter;

  LoopParts(Settings settings, Waiter waiter) {
    this.settings = settings;
    this.waiter = waiter;
  }
}
