import dev.loopsmith.spi.WaitStrategy;
import dev.loopsmith.spi.WaitStrategyProvider;
import java.util.concurrent.locks.LockSupport;

public class Counting implements WaitStrategyProvider {
  public Counting() {}

  @Override
  public String name() {
    return "counting";
  }

  @Override
  public WaitStrategy create() {
    return remainingNanos -> {
      System.setProperty("waited", "the plugin waited");
      LockSupport.parkNanos(remainingNanos);
    };
  }
}
