package dev.loopsmith.runtime.rewind.history;

import dev.loopsmith.runtime.rewind.replay.Route;
import dev.loopsmith.runtime.rewind.state.Roots;
import dev.loopsmith.runtime.rewind.state.Trail;
import org.jspecify.annotations.Nullable;

/**
 * The states that a recorded player will seek, each from when it comes by until then. They are kept
 * as changes, so they take no more than that player's history did.
 */
final class SoughtStates {
  private final Roots roots;
  private final Route route;

  /** Null while there are none. */
  private @Nullable Trail trail;

  SoughtStates(Roots roots, Route route) {
    this.roots = roots;
    this.route = route;
  }

  boolean isEmpty() {
    return trail == null;
  }

  void clear() {
    trail = null;
  }

  /** Returns whether they take more than this, with the game's own objects. */
  boolean takeMoreThan(double limit) {
    return trail != null && trail.takesMoreThan(limit - 2 * trail.stateBytes());
  }

  /** Keeps the present state. If this throws, none are left. */
  void add(long moment) {
    Trail kept = trail == null ? new Trail(roots) : trail;
    trail = null;
    int last = kept.size() - 1;
    while (last > 0 && !isAwaited(kept.momentAt(last), moment)) {
      last--;
    }
    kept.moveTo(last);
    kept.add(moment, 0);
    while (kept.size() > 1 && !isAwaited(kept.momentAt(0), moment)) {
      kept.dropFirst();
    }
    trail = kept;
  }

  private boolean isAwaited(long moment, long presentMoment) {
    return moment < presentMoment && route.lastSeekOf(moment) >= presentMoment;
  }

  /** Returns whether the state was at hand, which in a file that is whole it is. */
  boolean restore(long moment, long presentMoment) {
    Trail kept = trail;
    int index = kept == null ? -1 : indexOf(moment, kept);
    if (kept == null || index < 0) {
      return false;
    }
    kept.moveTo(index);
    kept.restore();
    if (!isAnyAwaited(kept, presentMoment + 1)) {
      clear();
    }
    return true;
  }

  private boolean isAnyAwaited(Trail kept, long presentMoment) {
    for (int index = 0; index < kept.size(); index++) {
      if (isAwaited(kept.momentAt(index), presentMoment)) {
        return true;
      }
    }
    return false;
  }

  private static int indexOf(long moment, Trail kept) {
    int low = 0;
    int high = kept.size() - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (kept.momentAt(middle) < moment) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return kept.momentAt(low) == moment ? low : -1;
  }
}
