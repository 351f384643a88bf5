package dev.loopsmith.runtime.core.pacing;

import dev.loopsmith.spi.WaitStrategy;
import java.util.concurrent.locks.LockSupport;

/** Parks for the whole wait: the least CPU, and late by however much the timer oversleeps. */
final class ParkWait implements WaitStrategy {
  @Override
  public void idle(long remainingNanos) {
    LockSupport.parkNanos(remainingNanos);
  }
}
