package dev.loopsmith.nativewait;

import com.google.auto.service.AutoService;
import dev.loopsmith.spi.WaitStrategy;
import dev.loopsmith.spi.WaitStrategyProvider;

/** Names the strategy. It touches no native code, so listing it costs nothing. */
@AutoService(WaitStrategyProvider.class)
public final class NativeProvider implements WaitStrategyProvider {
  @Override
  public String name() {
    return "native";
  }

  @Override
  public String description() {
    return "Adaptive, with Linux's short slice or Windows' high-resolution timer";
  }

  @Override
  public WaitStrategy create() {
    return new NativeWait(NativeProvider::openSystemTimer);
  }

  private static SystemTimer openSystemTimer() {
    String system = System.getProperty("os.name", "");
    if (system.startsWith("Linux")) {
      return new LinuxTimer(
          new LinuxThread(
              new Syscalls(), refusal -> Warnings.once("sets only the timer slack", refusal)));
    } else if (system.startsWith("Windows")) {
      return new WindowsTimer();
    }
    throw new UnsupportedOperationException("it knows no better timer on " + system);
  }
}
