package dev.loopsmith.inspector;

import dev.loopsmith.state.StateView;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The state for the page to show, with the one whose differences are marked; or why there is none.
 */
final class Reading {
  private static final AtomicLong COUNT = new AtomicLong();

  static final Reading NONE_YET = new Reading(null, null, "");
  static final Reading NO_ROOM =
      new Reading(
          null, null, "The heap has no room for a copy of the state. Give java a larger -Xmx");

  final long number = COUNT.incrementAndGet();

  final @Nullable StateView view;
  final @Nullable StateView before;
  final String failure;
  private @Nullable StateView compared;

  Reading(@Nullable StateView view, @Nullable StateView before, String failure) {
    this.view = view;
    this.before = before;
    this.failure = failure;
  }

  /** Never called by the loop's thread, since it may take long. */
  synchronized @Nullable StateView compared() {
    if (compared == null) {
      compared = view == null || before == null ? view : view.comparedTo(before);
    }
    return compared;
  }
}
