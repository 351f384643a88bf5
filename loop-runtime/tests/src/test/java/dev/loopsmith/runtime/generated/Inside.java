package dev.loopsmith.runtime.generated;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.core.frame.Play;

/** Lets tests reach what no public method does yet. */
public final class Inside {
  private Inside() {}

  public static Play of(Loop loop) {
    return ((AbstractLoop) loop).play();
  }
}
