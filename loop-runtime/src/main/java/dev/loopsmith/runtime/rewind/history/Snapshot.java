package dev.loopsmith.runtime.rewind.history;

import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.runtime.rewind.state.Image;
import org.jspecify.annotations.Nullable;

/** A state for the game to keep. One that a tick asks for is filled as that tick ends. */
final class Snapshot implements LoopSnapshot, Image.Holder {
  final History owner;
  private final long tick;
  private volatile @Nullable Image image;
  private volatile @Nullable RuntimeException failure;

  /** Whether the start hooks had run. */
  boolean isOfStarted;

  /** Stands for the ticks that led to it. */
  long lineage;

  Snapshot(History owner, long tick) {
    this.owner = owner;
    this.tick = tick;
  }

  void fill(Image taken) {
    image = taken;
  }

  void fail(RuntimeException cause) {
    failure = cause;
  }

  @Override
  public @Nullable Image image() {
    return image;
  }

  @Nullable RuntimeException failure() {
    return failure;
  }

  @Override
  public long tick() {
    return tick;
  }

  @Override
  public void writeTo(Appendable out) {
    Image taken = image;
    if (taken == null) {
      RuntimeException cause = failure;
      throw new IllegalStateException(
          cause == null
              ? "This snapshot is taken as its tick ends, so there is nothing to write yet. Write it later, as from whenFinal or the next frame"
              : "This snapshot could not be taken, so there is nothing to write",
          cause);
    }
    taken.writeTo(out);
  }

  @Override
  public String toString() {
    Image taken = image;
    return "Snapshot before tick "
        + tick
        + ": "
        + (taken != null
            ? taken
            : failure == null ? "to be taken as its tick ends, so print it later" : "refused");
  }
}
