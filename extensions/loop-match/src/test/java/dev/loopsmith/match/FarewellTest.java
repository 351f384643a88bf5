package dev.loopsmith.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopState;
import dev.loopsmith.runtime.ManualClock;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The end of a match over UDP on loopback. */
@Tag("full")
class FarewellTest {
  private static final InetSocketAddress ANY_PORT =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

  /** Loses all that comes while it is deaf. */
  private static final class Deaf implements MatchTransport {
    final MatchTransport udp = MatchTransport.udp(ANY_PORT);
    volatile boolean isDeaf;

    @Override
    public SocketAddress address() {
      return udp.address();
    }

    @Override
    public SocketAddress resolve(String hostAndPort) {
      return udp.resolve(hostAndPort);
    }

    @Override
    public void send(byte[] datagram, SocketAddress to) {
      udp.send(datagram, to);
    }

    @Override
    public SocketAddress receive(ByteBuffer into) {
      while (isDeaf && udp.receive(ByteBuffer.allocate(1)) != null) {}
      return isDeaf ? null : udp.receive(into);
    }

    @Override
    public void close() {
      udp.close();
    }
  }

  @Test
  void aGuestThatMissesTheFirstFarewellsStillGetsTheLastTick() throws InterruptedException {
    Deaf line = new Deaf();
    try (Match host = Match.host(ANY_PORT, 2);
        Match guest = Match.join(host.invite("127.0.0.1:" + host.address().getPort()), line)) {
      Loop hosts = build(host);
      Loop guests = build(guest);
      while (hosts.state() != LoopState.STOPPED) {
        line.isDeaf = hosts.time().tick() > 50;
        hosts.advance(Table.FRAME_NANOS);
        guests.advance(Table.FRAME_NANOS);
      }
      line.isDeaf = false;
      for (int frame = 0; frame < 600 && guests.state() != LoopState.STOPPED; frame++) {
        Thread.sleep(10);
        guests.advance(Table.FRAME_NANOS / 4);
      }

      assertThat(guests.rollback().finalTick()).isEqualTo(60);
    }
  }

  private static Loop build(Match match) {
    Arena game = new Arena();
    game.lastTick = 60;
    return match.build(ArenaLoop.builder(game).clock(new ManualClock()));
  }
}
