package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.LoopSnapshot;

/** The state after a final tick. It cannot be restored, since some of its objects may be gone. */
public final class FinalSnapshot implements LoopSnapshot, Image.Holder {
  private final long nextTick;
  private final Image image;

  public FinalSnapshot(long nextTick, Image image) {
    this.nextTick = nextTick;
    this.image = image;
  }

  @Override
  public long tick() {
    return nextTick;
  }

  @Override
  public Image image() {
    return image;
  }

  @Override
  public void writeTo(Appendable out) {
    image.writeTo(out);
  }

  @Override
  public String toString() {
    return "Snapshot before tick " + nextTick + ", only to read: " + image;
  }
}
