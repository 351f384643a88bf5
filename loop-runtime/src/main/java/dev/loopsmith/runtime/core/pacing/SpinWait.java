package dev.loopsmith.runtime.core.pacing;

import dev.loopsmith.runtime.core.platform.Platform;
import dev.loopsmith.spi.WaitStrategy;

/** Spins: the limit of precision, for a whole core. */
final class SpinWait implements WaitStrategy {
  @Override
  public void idle(long remainingNanos) {
    Platform.spinHint();
  }
}
