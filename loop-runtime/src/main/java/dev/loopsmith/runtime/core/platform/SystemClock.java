package dev.loopsmith.runtime.core.platform;

import dev.loopsmith.LoopClock;

/** {@code System.nanoTime}. A class loads in a fraction of the time that a lambda takes to link. */
public final class SystemClock implements LoopClock {
  public static final LoopClock INSTANCE = new SystemClock();

  private SystemClock() {}

  @Override
  public long nanoTime() {
    return System.nanoTime();
  }
}
