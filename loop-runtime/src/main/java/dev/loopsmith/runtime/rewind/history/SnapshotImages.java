package dev.loopsmith.runtime.rewind.history;

import dev.loopsmith.runtime.rewind.state.Image;
import dev.loopsmith.runtime.rewind.state.Roots;
import dev.loopsmith.runtime.rewind.state.SaveSlots;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * Takes the images of snapshots. A taker has a copy of the state that it last read, which makes the
 * next image cheap, but also keeps alive each snapshot that was in that state. For the loop's
 * thread.
 */
final class SnapshotImages {
  private final Roots roots;
  private WeakReference<ImageTaker> last;
  private @Nullable ImageTaker held;

  SnapshotImages(Roots roots, ImageTaker first) {
    this.roots = roots;
    last = new WeakReference<>(first);
    held = first;
  }

  Image take() {
    ImageTaker taker = held == null ? last.get() : held;
    if (taker == null) {
      taker = new ImageTaker(roots);
      last = new WeakReference<>(taker);
    }
    held = taker;
    return SaveSlots.strip(taker.take());
  }

  /** Lets the copy be collected, so that a snapshot which the game has dropped can be too. */
  void loosen() {
    held = null;
  }
}
