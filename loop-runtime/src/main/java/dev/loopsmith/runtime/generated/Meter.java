package dev.loopsmith.runtime.generated;

import dev.loopsmith.runtime.core.metrics.Frame;

/** Times a frame's phases: each call ends one. */
public final class Meter {
  private final Frame frame;

  Meter(Frame frame) {
    this.frame = frame;
  }

  /** Ends the {@code @BeforeFrame} hooks. */
  public void prepared() {
    frame.prepared();
  }

  /** Ends the updates. */
  public void updated() {
    frame.updated();
  }

  /** Ends the rendering. */
  public void rendered() {
    frame.rendered();
  }
}
