package dev.loopsmith.runtime.rewind.history;

import dev.loopsmith.runtime.rewind.state.Image;
import dev.loopsmith.runtime.rewind.state.Refusal;
import dev.loopsmith.runtime.rewind.state.Roots;
import dev.loopsmith.runtime.rewind.state.Tracker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes whole images of a game's state. For the loop's thread. */
final class ImageTaker {
  private final Roots roots;
  private @Nullable Tracker tracker;

  ImageTaker(Roots roots) {
    this.roots = roots;
  }

  /** Leaves out whatever cannot be saved, which the image can name. */
  Image takeAnyway() {
    Tracker used = tracker == null ? new Tracker(roots) : tracker;
    tracker = null;
    Image image = used.takeImage();
    // One that threw is not kept.
    tracker = used;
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
}
