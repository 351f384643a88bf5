package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.LoopDifference;
import dev.loopsmith.runtime.core.played.PlayedState;
import dev.loopsmith.runtime.rewind.state.Roots;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a loop needs to go back. It never changes. */
public final class HistorySettings {
  private final Object game;

  /** The game time to keep, or 0 for no history. */
  public final double keptNanos;

  public final @Nullable Consumer<? super LoopDifference> verifier;

  /** How many ticks may be predicted, or null for no rollback. */
  public final @Nullable Integer window;

  private final List<Class<?>> unsaved;
  private final List<Class<?>> statics;

  public HistorySettings(
      Object game,
      double keptNanos,
      @Nullable Consumer<? super LoopDifference> verifier,
      @Nullable Integer window,
      List<Class<?>> unsaved,
      List<Class<?>> statics) {
    this.game = game;
    this.keptNanos = keptNanos;
    this.verifier = verifier;
    this.window = window;
    this.unsaved = unsaved;
    this.statics = statics;
  }

  /**
   * Says where a game's state begins.
   *
   * @param ownTypes the loop's own types that a game may hold, and that never go back
   */
  public Roots rootsOf(PlayedState played, List<Class<?>> ownTypes) {
    List<Class<?>> all = new ArrayList<>(ownTypes);
    all.addAll(unsaved);
    return new Roots(game, played, played.timers(), played.parts(), all, statics);
  }
}
