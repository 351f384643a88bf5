package dev.loopsmith.examples.halving;

import com.google.auto.service.AutoService;
import dev.loopsmith.spi.WaitStrategy;
import dev.loopsmith.spi.WaitStrategyProvider;
import java.util.concurrent.locks.LockSupport;

/** Closes in on the deadline with ever shorter parks, so that a long oversleep does no harm. */
@AutoService(WaitStrategyProvider.class)
public final class HalvingProvider implements WaitStrategyProvider {
  private static final long SPIN_NANOS = 300_000;

  @Override
  public String name() {
    return "halving";
  }

  @Override
  public String description() {
    return "Parks for half of what is left, then spins";
  }

  @Override
  public WaitStrategy create() {
    return remainingNanos -> {
      if (remainingNanos > SPIN_NANOS) {
        LockSupport.parkNanos(remainingNanos / 2);
      } else {
        Thread.onSpinWait();
      }
    };
  }
}
