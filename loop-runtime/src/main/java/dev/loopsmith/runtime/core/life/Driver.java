package dev.loopsmith.runtime.core.life;

/** What the control calls need to know of whatever runs the frames. */
public interface Driver {
  /** Returns the call that made this driver, for error messages. */
  String description();

  /** Makes the driver look at the controls again, if it is waiting. */
  void wake();

  /** Returns whether a {@code close()} that has waited this long should end the loop itself. */
  boolean mayBeTakenOver(long waitedNanos);
}
