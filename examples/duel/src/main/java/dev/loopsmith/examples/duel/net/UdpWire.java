package dev.loopsmith.examples.duel.net;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Sends to one address that it is given, and never to where a datagram came from. */
public final class UdpWire implements Wire {
  private final DatagramChannel channel;
  private final SocketAddress peer;

  /** One byte too long, so that a datagram that was cut to fit is still seen to be too long. */
  private final ByteBuffer buffer = ByteBuffer.allocate(Packet.MOST_BYTES + 1);

  /** Takes a bound channel, which stays the caller's to close. */
  public UdpWire(DatagramChannel channel, SocketAddress peer) throws IOException {
    channel.configureBlocking(false);
    this.channel = channel;
    this.peer = peer;
  }

  @Override
  public void send(byte[] datagram) {
    try {
      channel.send(ByteBuffer.wrap(datagram), peer);
    } catch (IOException lost) {
      // A cable is out, say. That is an outage like any other, and shows as silence.
    }
  }

  @Override
  public byte @Nullable [] receive() {
    try {
      return channel.receive(buffer.clear()) == null
          ? null
          : Arrays.copyOf(buffer.array(), buffer.position());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
