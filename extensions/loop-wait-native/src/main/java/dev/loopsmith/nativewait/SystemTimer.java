package dev.loopsmith.nativewait;

/** A system's way to sleep, for one thread. A call that the system refuses throws. */
interface SystemTimer {
  /** Says how long the wait that now begins is. It may be slept in any number of pieces. */
  default void beginWait(long nanos) {}

  /** Sleeps for up to about this long. */
  void sleep(long nanos);

  /** Puts back what was changed. It may be called on another thread, and more than once. */
  void close();
}
