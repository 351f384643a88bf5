import dev.loopsmith.runtime.AdaptiveStrategy;
import dev.loopsmith.spi.WaitStrategy;
import dev.loopsmith.spi.WaitStrategyProvider;
import java.util.concurrent.locks.LockSupport;

/** Uses all that a plugin may expect of a shrunk game. */
public class Dozing implements WaitStrategyProvider {
  public Dozing() {}

  @Override
  public String name() {
    return "dozing";
  }

  @Override
  public String description() {
    return "Says that it slept";
  }

  @Override
  public WaitStrategy create() {
    return AdaptiveStrategy.sleepingWith(
        nanos -> {
          System.setProperty("dozed", "true");
          LockSupport.parkNanos(nanos);
        });
  }
}
