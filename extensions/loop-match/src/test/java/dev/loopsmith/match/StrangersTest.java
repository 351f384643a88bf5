package dev.loopsmith.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Packets that no true guest sends, on the modelled network. */
class StrangersTest {
  private final Table table = new Table(2);
  private final Random random = new Random(3);
  private final Network.Port stranger = table.network.newPort();

  /** Has the invite, and writes its own stream. */
  private final class FalseGuest {
    final Board board;
    final Caller caller;
    long[] note = {0, 0};
    Farewell farewell;

    FalseGuest(Table.Peer host, boolean plays) {
      board = new Board(plays);
      caller =
          new Caller(
              stranger,
              Invite.parse(table.invite),
              host.port.address,
              host.loop.rollback().codec().signature(),
              board);
      table.eachFrame = this::frame;
      table.play(1);
    }

    ByteLog stream() {
      return caller.link().outbox.stream;
    }

    void frame() {
      caller.receive(
          Table.FRAME_NANOS,
          (link, packet, heard) -> {
            link.take(packet);
            farewell = packet.kind == Packet.BYE ? Farewell.of(heard[0]) : farewell;
          });
      if (caller.link() != null) {
        caller.link().send(Packet.PLAY, Long.MAX_VALUE, note);
      }
    }
  }

  @AfterEach
  void close() throws IOException {
    table.close();
  }

  @Test
  void whatIsForgedRepeatedOrMalformedIsCountedAndGetsNoAnswer() {
    table.network.keepsAll = true;
    Table.Peer host = table.start(2);
    Table.Peer guest = table.peers.get(1);
    List<byte[]> real =
        table.network.seen.stream()
            .filter(each -> each.dueNanos() < table.network.nowNanos - 100_000_000)
            .map(Network.Datagram::bytes)
            .toList();
    int count = 0;
    for (int frame = 0; frame < 60; frame++) {
      for (int each = 0; each < 200; each++, count++) {
        byte[] bytes =
            count < real.size() ? real.get(count) : spoilt(real.get(random.nextInt(real.size())));
        host.port.inject(bytes, stranger);
        guest.port.inject(bytes, stranger);
      }
      table.play(1 / 60.0);
    }
    guest.shoot(1);
    table.play(1);

    assertThat(host.match.droppedPackets()).isEqualTo(count);
    assertThat(guest.match.droppedPackets()).isEqualTo(count);
    assertThat(table.network.seen).noneMatch(each -> each.to() == stranger);
    assertThat(host.shotsOf(guest)).containsExactly(0);
  }

  private byte[] spoilt(byte[] real) {
    byte[] bytes =
        Arrays.copyOf(real, random.nextBoolean() ? real.length : 1 + random.nextInt(1500));
    if (random.nextInt(10) == 0) {
      random.nextBytes(bytes);
    }
    bytes[random.nextInt(bytes.length)] ^= (byte) (1 + random.nextInt(255));
    return bytes;
  }

  private Table.Peer hostWithASeatLeft() {
    Table.Peer host = table.host(port -> Match.host(port, 3));
    table.join();
    table.play(0.5);
    return host;
  }

  private static byte[] shot(Table.Peer host, int number) {
    return host.loop.rollback().codec().encode(new Arena.Shot(9, number, new byte[0]));
  }

  @Test
  void aGuestCannotSendAsAnother() {
    Table.Peer host = hostWithASeatLeft();
    FalseGuest guest = new FalseGuest(host, true);
    Entry.add(guest.stream(), Entry.INPUT, 1, 0, shot(host, 0));
    table.play(1);
    assertThat(host.game.shots()).extracting(Arena.Event::player).containsExactly(2);

    Entry.add(
        guest.stream(),
        Entry.INPUT,
        2,
        0,
        host.loop.rollback().codec().encode(new PlayerChange(1, false)));
    table.play(1);
    assertThat(guest.farewell).isEqualTo(Farewell.BAD_INPUT);
    assertThat(host.game.changes())
        .endsWith(new PlayerChange(2, false))
        .doesNotContain(new PlayerChange(1, false));
  }

  @Test
  void aMismatchThatIsNeverTradedDoesNotKeepTheHostFromEnding() {
    Table.Peer host = table.start(2);
    table.peers.forEach(peer -> peer.game.lastTick = 200);
    new FalseGuest(host, false).note = new long[] {host.finalTick(), 1};
    table.play(7);

    assertThat(host.match.mismatch()).contains("a spectator");
    assertThat(host.match.ending().cause()).isEqualTo(MatchEnd.Cause.GAME_OVER);
  }

  @Test
  void aSpectatorCannotSend() {
    Table.Peer host = table.start(2);
    FalseGuest spectator = new FalseGuest(host, false);
    Entry.add(spectator.stream(), Entry.INPUT, 1, 0, shot(host, 0));
    table.play(1);

    assertThat(host.game.shots()).isEmpty();
    assertThat(host.match.droppedPackets()).isPositive();
  }

  @Test
  void aFloodWithAnAbsurdTickCostsOnlyThatGuest() {
    Table.Peer host = hostWithASeatLeft();
    Table.Peer other = table.peers.get(1);
    FalseGuest guest = new FalseGuest(host, true);
    Entry.close(guest.stream(), 1_000_000);
    for (int number = 0; number < 100_000; number++) {
      Entry.add(guest.stream(), Entry.INPUT, 0, 0, shot(host, number));
    }
    long before = other.loop.time().tick();
    table.play(5);
    long asked = other.shoot(1);
    table.play(1);

    assertThat(other.loop.time().tick() - before).isBetween(358L, 362L);
    assertThat(host.game.shots().stream().filter(event -> event.player() == 1))
        .extracting(Arena.Event::tick)
        .containsExactly(asked);
    assertThat(host.game.shots().size()).isBetween(1000, 5000);
    table.assertAgree(host, other);
  }

  @Test
  void randomStreamsAndNumbersFromAGuestHarmNobodyElse() {
    Table.Peer host = hostWithASeatLeft();
    Table.Peer other = table.peers.get(1);
    int dismissed = 0;
    for (int round = 0; round < 25; round++) {
      FalseGuest guest = new FalseGuest(host, true);
      byte[] bytes = round % 2 == 0 ? spoilt(shot(host, round)) : spoilt(new byte[40]);
      if (round % 4 == 3) {
        guest.stream().add(bytes, 0);
      } else {
        Entry.add(guest.stream(), Entry.INPUT, random.nextInt(8), random.nextInt(65_536), bytes);
      }
      guest.note =
          round % 5 == 4 ? random.longs(random.nextInt(4), 0, 1L << 56).toArray() : guest.note;
      table.play(0.3);
      dismissed += guest.farewell == Farewell.BAD_INPUT ? 1 : 0;
      guest.caller.link().sayFarewell(Farewell.LEFT);
    }
    table.eachFrame = () -> {};
    other.shoot(1);
    table.play(1);

    assertThat(dismissed).isGreaterThan(10);
    assertThat(host.shotsOf(other)).containsExactly(0);
    table.assertAgree(host, other);
  }
}
