package dev.loopsmith.examples.duel;

import dev.loopsmith.LoopClock;
import dev.loopsmith.match.MatchTransport;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A bad line: it loses some of what is sent, holds back the rest, and can be cut. */
final class PoorLine implements MatchTransport {
  record Quality(int delayMillis, int jitterMillis, double lossPercent) {}

  private record Held(long dueNanos, Runnable send) {}

  private final MatchTransport line;
  private final Quality quality;
  private final LoopClock clock;
  private final Random random;
  private final Queue<Held> held = new PriorityQueue<>(Comparator.comparingLong(Held::dueNanos));
  private boolean cut;

  PoorLine(MatchTransport line, Quality quality, LoopClock clock, Random random) {
    this.line = line;
    this.quality = quality;
    this.clock = clock;
    this.random = random;
  }

  synchronized void cutOrMend() {
    cut = !cut;
  }

  @Override
  public synchronized void send(byte[] datagram, SocketAddress to) {
    if (!cut && random.nextDouble(100) >= quality.lossPercent()) {
      int jitter = random.nextInt(-quality.jitterMillis(), quality.jitterMillis() + 1);
      long due = clock.nanoTime() + 1_000_000L * (quality.delayMillis() + jitter);
      held.add(new Held(due, () -> line.send(datagram, to)));
    }
  }

  @Override
  public synchronized @Nullable SocketAddress receive(ByteBuffer into) {
    sendUntil(clock.nanoTime());
    while (cut && line.receive(into.duplicate()) != null) {
      // What comes over a line that is cut is lost.
    }
    return cut ? null : line.receive(into);
  }

  private void sendUntil(long nanos) {
    while (!held.isEmpty() && held.element().dueNanos() <= nanos) {
      held.remove().send().run();
    }
  }

  @Override
  public SocketAddress address() {
    return line.address();
  }

  @Override
  public SocketAddress resolve(String hostAndPort) {
    return line.resolve(hostAndPort);
  }

  @Override
  public synchronized void close() {
    sendUntil(Long.MAX_VALUE);
    line.close();
  }
}
