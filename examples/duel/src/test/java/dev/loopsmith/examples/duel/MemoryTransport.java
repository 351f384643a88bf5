package dev.loopsmith.examples.duel;

import dev.loopsmith.match.MatchTransport;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** One end of a network that is only a list. Its port is its place in that list, from 1. */
final class MemoryTransport implements MatchTransport {
  private record Datagram(ByteBuffer bytes, SocketAddress from) {}

  private final List<MemoryTransport> network;
  private final Queue<Datagram> inbox = new ArrayDeque<>();

  MemoryTransport(List<MemoryTransport> network) {
    this.network = network;
    network.add(this);
  }

  @Override
  public SocketAddress address() {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), network.indexOf(this) + 1);
  }

  @Override
  public SocketAddress resolve(String hostAndPort) {
    return network.get(0).address();
  }

  @Override
  public void send(byte[] datagram, SocketAddress to) {
    MemoryTransport receiver = network.get(((InetSocketAddress) to).getPort() - 1);
    receiver.inbox.add(new Datagram(ByteBuffer.wrap(datagram), address()));
  }

  @Override
  public SocketAddress receive(ByteBuffer into) {
    Datagram datagram = inbox.poll();
    if (datagram == null) {
      return null;
    }
    into.put(datagram.bytes());
    return datagram.from();
  }

  @Override
  public void close() {}
}
