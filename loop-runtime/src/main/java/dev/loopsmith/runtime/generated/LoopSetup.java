package dev.loopsmith.runtime.generated;

import dev.loopsmith.runtime.core.frame.Settings;
import dev.loopsmith.runtime.core.pacing.Waiter;
import dev.loopsmith.runtime.rewind.RewindOptions;
import org.jspecify.annotations.Nullable;

/** What the builder hands to a generated constructor, to pass on to {@link AbstractLoop}. */
public final class LoopSetup {
  final Settings settings;
  final Object game;
  final Waiter waiter;

  /** Null for a loop that does not record, replay or go back. */
  final @Nullable RewindOptions rewind;

  LoopSetup(Settings settings, Object game, Waiter waiter, @Nullable RewindOptions rewind) {
    this.settings = settings;
    this.game = game;
    this.waiter = waiter;
    this.rewind = rewind;
  }
}
