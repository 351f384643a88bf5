package dev.loopsmith.runtime.rewind.history;

import dev.loopsmith.runtime.rewind.state.Image;
import dev.loopsmith.runtime.rewind.state.Refusal;
import dev.loopsmith.runtime.rewind.state.Roots;
import dev.loopsmith.runtime.rewind.state.Tracker;
import java.lang.ref.WeakReference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes whole images of a game's state. For the loop's thread. */
final class ImageTaker {
  final Roots roots;

  /** Its images keep it alive. Once they are gone, it must not keep an old state alive. */
  private @Nullable WeakReference<Tracker> tracker;

  ImageTaker(Roots roots) {
    this.roots = roots;
  }

  /** Leaves out whatever cannot be saved, which the image can name. */
  Image takeAnyway() {
    WeakReference<Tracker> last = tracker;
    Tracker known = last == null ? null : last.get();
    Tracker used = known == null ? new Tracker(roots) : known;
    tracker = null;
    Image image = used.takeImage();
    // One that threw is not kept.
    tracker = known == null ? new WeakReference<>(used) : last;
    return image;
  }

  Image take() {
    Image image = takeAnyway();
    List<Refusal> refusals = image.refusals();
    if (!refusals.isEmpty()) {
      throw Refusal.exceptionOf(refusals);
    }
    return image;
  }

  /**
   * Its copy of the last state has that state's snapshots, which the game may since have dropped.
   */
  void loosen() {
    Tracker known = tracker == null ? null : tracker.get();
    if (known != null) {
      known.loosen();
    }
  }
}
