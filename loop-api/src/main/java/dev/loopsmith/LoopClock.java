package dev.loopsmith;

/** A loop's source of time. The default is {@code System::nanoTime}. */
@FunctionalInterface
public interface LoopClock {
  /**
   * Returns a count of nanoseconds that does not run backwards. Only differences are used, so it
   * may be negative or wrap. Any thread that controls the loop may call this.
   */
  long nanoTime();
}
