package dev.loopsmith.match;

import dev.loopsmith.state.Unsaved;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Carries a match's datagrams, of at most 1,200 bytes. It may lose, repeat and reorder them, and
 * must never wait. The loop's thread sends and receives.
 */
@Unsaved
public interface MatchTransport extends AutoCloseable {
  /**
   * Returns one for UDP, which listens at this address alone.
   *
   * @throws UncheckedIOException if it cannot listen there
   */
  static MatchTransport udp(InetSocketAddress local) {
    return UdpTransport.at(local);
  }

  /**
   * Returns this side's own address. A transport may have its own subclass, with {@code equals}.
   */
  SocketAddress address();

  /**
   * Returns the address for the text that the host gave to {@link Match#invite}.
   *
   * @throws IllegalArgumentException if there is none
   */
  SocketAddress resolve(String hostAndPort);

  /** Sends a datagram, or loses it. The array is the transport's to keep. */
  void send(byte[] datagram, SocketAddress to);

  /**
   * Puts the next datagram into a buffer, cut to fit, and returns its sender; or null if none
   * waits.
   */
  @Nullable SocketAddress receive(ByteBuffer into);

  @Override
  void close();
}
