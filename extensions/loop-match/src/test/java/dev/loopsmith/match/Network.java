package dev.loopsmith.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;

/** A seeded model of a network, which loses, repeats, delays and so reorders datagrams. */
final class Network {
  @SuppressWarnings("ArrayRecordComponent") // None is compared.
  record Datagram(long dueNanos, long order, Port from, Port to, byte[] bytes) {}

  final Random random;
  final List<Datagram> seen = new ArrayList<>();
  boolean keepsAll;
  long nowNanos;
  private final Map<SocketAddress, Port> ports = new HashMap<>();
  private long count;

  Network(long seed) {
    random = new Random(seed);
  }

  Port newPort() {
    Port port = new Port(InetSocketAddress.createUnresolved("side" + ports.size(), 7700));
    ports.put(port.address, port);
    return port;
  }

  /** One machine, and its line to the rest. */
  final class Port implements MatchTransport {
    final InetSocketAddress address;
    int delayMillis = 10;
    int jitterMillis;
    double loss;
    double repeats;
    boolean isCut;
    boolean isClosed;

    private final PriorityQueue<Datagram> coming =
        new PriorityQueue<>(
            Comparator.comparingLong(Datagram::dueNanos).thenComparingLong(Datagram::order));

    Port(InetSocketAddress address) {
      this.address = address;
    }

    String name() {
      return address.getHostString() + ":7700";
    }

    @Override
    public SocketAddress address() {
      return address;
    }

    @Override
    public SocketAddress resolve(String hostAndPort) {
      return InetSocketAddress.createUnresolved(hostAndPort.replace(":7700", ""), 7700);
    }

    @Override
    public void send(byte[] datagram, SocketAddress target) {
      assertThat(datagram.length).isLessThanOrEqualTo(1200);

      Port to = ports.get(target);
      if (keepsAll) {
        seen.add(new Datagram(nowNanos, count, this, to, datagram));
      }
      for (int copy = random.nextDouble() < repeats + to.repeats ? 0 : 1; copy < 2; copy++) {
        if (!isCut && !to.isCut && random.nextDouble() >= loss + to.loss) {
          long millis =
              (long) delayMillis
                  + to.delayMillis
                  + random.nextInt(1 + jitterMillis + to.jitterMillis);
          to.coming.add(new Datagram(nowNanos + millis * 1_000_000, count++, this, to, datagram));
        }
      }
    }

    /** Puts bytes of any length straight into its queue. */
    void inject(byte[] bytes, Port from) {
      coming.add(new Datagram(nowNanos, count++, from, this, bytes));
    }

    @Override
    public SocketAddress receive(ByteBuffer into) {
      if (coming.isEmpty() || coming.peek().dueNanos > nowNanos) {
        return null;
      }
      Datagram next = coming.remove();
      into.put(next.bytes, 0, Math.min(next.bytes.length, into.remaining()));
      return next.from.address;
    }

    @Override
    public void close() {
      isClosed = true;
    }
  }
}
