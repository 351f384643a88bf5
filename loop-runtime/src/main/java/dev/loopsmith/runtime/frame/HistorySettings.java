package dev.loopsmith.runtime.frame;

import dev.loopsmith.LoopDifference;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a loop needs to go back. It never changes. */
public final class HistorySettings {
  public final Object game;

  /** The game time to keep, or 0 for no history. */
  public final double keptNanos;

  public final @Nullable Consumer<? super LoopDifference> verifier;
  public final List<Class<?>> unsaved;
  public final List<Class<?>> statics;

  public HistorySettings(
      Object game,
      double keptNanos,
      @Nullable Consumer<? super LoopDifference> verifier,
      List<Class<?>> unsaved,
      List<Class<?>> statics) {
    this.game = game;
    this.keptNanos = keptNanos;
    this.verifier = verifier;
    this.unsaved = unsaved;
    this.statics = statics;
  }
}
