package dev.loopsmith.examples.duel;

import dev.loopsmith.examples.duel.net.Wire;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Makes a wire as bad as a real one: it loses some of what is sent, and holds back the rest. */
final class PoorWire implements Wire {
  private final Wire wire;
  private final int delayMillis;
  private final int jitterMillis;
  private final double lossPercent;
  private final ScheduledExecutorService later;

  PoorWire(
      Wire wire,
      int delayMillis,
      int jitterMillis,
      double lossPercent,
      ScheduledExecutorService later) {
    this.wire = wire;
    this.delayMillis = delayMillis;
    this.jitterMillis = jitterMillis;
    this.lossPercent = lossPercent;
    this.later = later;
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // A packet may be lost.
  public void send(byte[] datagram) {
    ThreadLocalRandom random = ThreadLocalRandom.current();
    if (random.nextDouble(100) >= lossPercent) {
      int millis = delayMillis + random.nextInt(-jitterMillis, jitterMillis + 1);
      later.schedule(() -> wire.send(datagram), millis, TimeUnit.MILLISECONDS);
    }
  }

  @Override
  public byte @Nullable [] receive() {
    return wire.receive();
  }
}
