package dev.loopsmith.examples.rooms;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/** A connection to a {@link RoomPort} that holds each packet back, in both directions. */
final class SlowLink implements AutoCloseable {
  interface Replies {
    void accept(long kind, long number, long answer);
  }

  private final DatagramChannel channel = DatagramChannel.open();
  private final ScheduledExecutorService wire = Executors.newSingleThreadScheduledExecutor();
  private final int delayMillis;
  private final int jitterMillis;

  SlowLink(int port, int delayMillis, int jitterMillis, Replies replies) throws IOException {
    this.delayMillis = delayMillis;
    this.jitterMillis = jitterMillis;
    channel.connect(new InetSocketAddress(MetricsEndpoint.loopback(), port));
    Thread reader = new Thread(() -> read(replies), "slow-link");
    reader.setDaemon(true);
    reader.start();
  }

  void send(long kind, long number) {
    later(
        () ->
            channel.write(
                ByteBuffer.allocate(2 * Long.BYTES).putLong(kind).putLong(number).flip()));
  }

  private void read(Replies replies) {
    while (channel.isOpen()) {
      try {
        ByteBuffer reply = ByteBuffer.allocate(RoomPort.REPLY_BYTES);
        channel.read(reply);
        later(
            Executors.callable(
                () ->
                    replies.accept(
                        reply.getLong(0),
                        reply.getLong(Long.BYTES),
                        reply.getLong(2 * Long.BYTES))));
      } catch (IOException | RejectedExecutionException lost) {
        // Nobody is listening, or the link is closed. The client notices that no reply comes.
      }
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A packet may be lost.
  private void later(Callable<?> delivery) {
    wire.schedule(
        delivery,
        delayMillis + ThreadLocalRandom.current().nextInt(-jitterMillis, jitterMillis + 1),
        TimeUnit.MILLISECONDS);
  }

  @Override
  public void close() throws IOException {
    channel.close();
    wire.shutdownNow();
  }
}
