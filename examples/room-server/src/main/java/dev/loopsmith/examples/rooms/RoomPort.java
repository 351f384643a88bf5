package dev.loopsmith.examples.rooms;

import dev.loopsmith.Loop;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.concurrent.RejectedExecutionException;

/**
 * Lets a client into one room, over UDP on loopback. A request is a kind and a number. The reply
 * repeats them, and adds the room's game time, or the tick that a move was given.
 */
final class RoomPort {
  static final long TIME = 1;
  static final long MOVE = 2;
  static final int REPLY_BYTES = 3 * Long.BYTES;

  private final DatagramChannel channel = DatagramChannel.open();

  RoomPort(int port) throws IOException {
    channel.bind(new InetSocketAddress(MetricsEndpoint.loopback(), port));
  }

  void serve(Loop room) {
    Thread thread = new Thread(() -> answer(room), "room-port");
    thread.setDaemon(true);
    thread.start();
  }

  private void answer(Loop room) {
    ByteBuffer packet = ByteBuffer.allocate(REPLY_BYTES);
    while (channel.isOpen()) {
      try {
        SocketAddress client = channel.receive(packet.clear());
        if (packet.position() == 2 * Long.BYTES) {
          long number = packet.getLong(Long.BYTES);
          packet.putLong(
              packet.getLong(0) == MOVE
                  ? room.sendAt(number, new Room.Move(number))
                  : gameNanos(room));
          channel.send(packet.flip(), client);
        }
      } catch (IOException | RejectedExecutionException dropped) {
        // The client has gone or the room is flooded, and a datagram may be lost anyway.
      }
    }
  }

  private static long gameNanos(Loop room) {
    return (long) (room.time().seconds() * 1e9) + room.metrics().sinceLastFrame().toNanos();
  }
}
