package dev.loopsmith.runtime.rewind.contents;

/** The step that every hash of a state is made of. */
public final class Mixing {
  private Mixing() {}

  /** The turn brings the upper bits, in which a double's changes mostly lie, down to the lower. */
  public static long mix(long hash, long value) {
    return Long.rotateLeft((hash + value + 1) * 0x9E3779B97F4A7C15L, 29);
  }
}
