package dev.loopsmith.examples.agrona;

import com.google.auto.service.AutoService;
import dev.loopsmith.spi.WaitStrategy;
import dev.loopsmith.spi.WaitStrategyProvider;
import org.agrona.concurrent.BackoffIdleStrategy;
import org.agrona.concurrent.IdleStrategy;

/** Waits with Agrona's back-off, which spins, then yields, then parks for longer and longer. */
@AutoService(WaitStrategyProvider.class)
public final class BackoffProvider implements WaitStrategyProvider {
  @Override
  public String name() {
    return "backoff";
  }

  @Override
  public String description() {
    return "Agrona's BackoffIdleStrategy";
  }

  @Override
  public WaitStrategy create() {
    return new Backoff();
  }

  private static final class Backoff implements WaitStrategy {
    private final IdleStrategy agrona = new BackoffIdleStrategy();
    private long lastRemainingNanos;

    @Override
    public void idle(long remainingNanos) {
      // Within one wait the time left only shrinks, so growth means that a frame has run.
      if (remainingNanos > lastRemainingNanos) {
        agrona.reset();
      }
      lastRemainingNanos = remainingNanos;
      agrona.idle();
    }
  }
}
