package dev.loopsmith.spi;

/**
 * Passes the time until the next frame. {@code LockSupport::parkNanos} is a whole strategy.
 *
 * <p>The loop owns the deadline and checks for a stop between calls, so a strategy cannot make a
 * frame early. To cut a wait short the loop unparks its thread, and never interrupts it: a strategy
 * that blocks in any other way should return every few milliseconds.
 *
 * <p>A strategy that throws is logged once and replaced by {@code park}. One that came from a
 * provider and is {@link AutoCloseable} is closed when its loop has done with it.
 */
@FunctionalInterface
public interface WaitStrategy {
  /**
   * Passes up to about this much time. May return early: the loop calls again until the deadline.
   *
   * @param remainingNanos the time left until the deadline, always above zero
   * @throws InterruptedException to stop the loop as an interrupt does
   */
  void idle(long remainingNanos) throws InterruptedException;
}
