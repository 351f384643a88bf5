package dev.loopsmith.benchmarks.match;

import dev.loopsmith.match.MatchTransport;
import dev.loopsmith.runtime.ManualClock;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** One end of a modelled network with a fixed delay. It counts what it sends and receives. */
final class CountedLine implements MatchTransport {
  private static final long DELAY_NANOS = 50_000_000;
  private static final int IP_AND_UDP_BYTES = 28;

  static final class Count {
    long packets;
    long bytes;

    private void add(byte[] datagram) {
      packets++;
      bytes += datagram.length + IP_AND_UDP_BYTES;
    }
  }

  private record Flight(long dueNanos, SocketAddress from, ByteBuffer datagram) {}

  Count sent = new Count();
  Count received = new Count();
  private final List<CountedLine> network;
  private final ManualClock clock;
  private final InetSocketAddress address;
  private final Queue<Flight> coming = new ArrayDeque<>();

  /** Its port is its place in the network, and the first is the host's. */
  CountedLine(List<CountedLine> network, ManualClock clock) {
    this.network = network;
    this.clock = clock;
    address = InetSocketAddress.createUnresolved("model", network.size());
  }

  void resetCounts() {
    sent = new Count();
    received = new Count();
  }

  @Override
  public SocketAddress address() {
    return address;
  }

  @Override
  public SocketAddress resolve(String hostAndPort) {
    return network.get(0).address;
  }

  @Override
  public void send(byte[] datagram, SocketAddress to) {
    sent.add(datagram);
    CountedLine other = network.get(((InetSocketAddress) to).getPort());
    other.received.add(datagram);
    other.coming.add(
        new Flight(clock.nanoTime() + DELAY_NANOS, address, ByteBuffer.wrap(datagram)));
  }

  @Override
  public @Nullable SocketAddress receive(ByteBuffer into) {
    if (coming.isEmpty() || coming.element().dueNanos() > clock.nanoTime()) {
      return null;
    }
    Flight flight = coming.remove();
    into.put(flight.datagram());
    return flight.from();
  }

  @Override
  public void close() {}
}
