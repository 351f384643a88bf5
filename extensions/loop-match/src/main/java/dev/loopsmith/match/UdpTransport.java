package dev.loopsmith.match;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.UnsupportedAddressTypeException;
import org.jspecify.annotations.Nullable;

/** Datagrams on a socket that never blocks. */
final class UdpTransport implements MatchTransport {
  /** Room for what many guests send during one long frame. */
  private static final int BUFFER_BYTES = 1 << 20;

  private interface Opening {
    void of(DatagramChannel channel) throws IOException;
  }

  private final DatagramChannel channel;
  private final SocketAddress address;

  private UdpTransport(DatagramChannel channel) throws IOException {
    this.channel = channel;
    address = channel.getLocalAddress();
  }

  /** Told to listen at an IPv4 address, it does not hear IPv6; but the wildcard stands for both. */
  static UdpTransport at(InetSocketAddress local) {
    if (local.isUnresolved()) {
      throw new IllegalArgumentException(
          "The address " + local.getHostString() + " cannot be found. Check its spelling");
    }
    return open(
        local,
        channel -> channel.bind(local),
        "Cannot listen at "
            + local
            + ". If the port is in use, choose another, or end the program that has it. The address must be this machine's");
  }

  /** A guest's socket hears nobody but its host. */
  static UdpTransport toward(InetSocketAddress host) {
    return open(
        host,
        channel -> channel.connect(host),
        "This machine has no route to the "
            + (host.getAddress() instanceof Inet4Address ? "IPv4" : "IPv6")
            + " address "
            + host
            + ". Check its connection");
  }

  private static UdpTransport open(InetSocketAddress address, Opening opening, String problem) {
    try {
      DatagramChannel channel = DatagramChannel.open();
      try {
        channel.configureBlocking(false);
        channel.setOption(StandardSocketOptions.SO_RCVBUF, BUFFER_BYTES);
        opening.of(channel);
        return new UdpTransport(channel);
      } catch (IOException | RuntimeException failure) {
        channel.close();
        throw failure;
      }
    } catch (UnsupportedAddressTypeException noIpv6) {
      throw lackOfIpv6(address, noIpv6);
    } catch (IOException failure) {
      // Java 8 tells of it only in these words, which it never translates.
      if ("Protocol family unavailable".equals(failure.getMessage())) {
        throw lackOfIpv6(address, failure);
      }
      throw new UncheckedIOException(problem + " (" + failure.getMessage() + ")", failure);
    }
  }

  private static IllegalArgumentException lackOfIpv6(InetSocketAddress address, Exception cause) {
    return new IllegalArgumentException(
        address
            + " is an IPv6 address, but this machine or its JVM has only IPv4. Use an IPv4 address on both sides",
        cause);
  }

  @Override
  public SocketAddress address() {
    return address;
  }

  @Override
  public SocketAddress resolve(String hostAndPort) {
    return Addresses.resolve(hostAndPort, Addresses.familyOf(address));
  }

  @Override
  public void send(byte[] datagram, SocketAddress to) {
    try {
      channel.send(ByteBuffer.wrap(datagram), to);
    } catch (IOException lost) {
      // A cable is out, say. That is an outage like any other, and shows as silence.
    }
  }

  @Override
  public @Nullable SocketAddress receive(ByteBuffer into) {
    try {
      return channel.receive(into);
    } catch (IOException unreachable) {
      // The system tells of an earlier packet that found no listener. The host may yet come.
      return null;
    }
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException failure) {
      Board.warn("The match's socket cannot be closed: " + failure);
    }
  }
}
