package dev.loopsmith.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.ManualClock;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every side reaches the same final ticks, which have each input of a connected player once, in
 * order.
 */
class PromiseTest {
  @TempDir Path folder;

  static IntStream seeds() {
    int first = Integer.getInteger("matches.from", 0);
    return IntStream.range(
        first, first + Integer.getInteger("matches", Boolean.getBoolean("full") ? 42 : 7));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void holdsOnABadNetwork(int seed) throws IOException {
    try (Table table = new Table(seed)) {
      Random random = table.network.random;
      int seats = 2 + seed % 7;
      table.options =
          (peer, builder) -> {
            builder.record(folder.resolve(peer.number + ".replay"));
            return random.nextInt(5) == 0 ? builder.rollback(random.nextInt(12)) : builder;
          };
      boolean isServed = random.nextBoolean();
      Table.Peer host =
          table.host(port -> isServed ? Match.serve(port, seats) : Match.host(port, seats));
      for (int seat = isServed ? 0 : 1; seat < seats; seat++) {
        spoil(table.join(), random);
      }
      table.eachFrame =
          () ->
              table.peers.stream()
                  .filter(
                      peer ->
                          peer.match.player() >= 0
                              && peer.match.ending() == null
                              && !peer.isFrozen
                              && random.nextInt(12) == 0)
                  .forEach(peer -> peer.shoot(random.nextInt(100) == 0 ? 5000 : random.nextInt(4)));
      table.play(4);
      for (int turn = 0; turn < 6; turn++) {
        disturb(table, random);
      }
      table.eachFrame = () -> {};
      table.play(8);

      check(table, host);
    }
  }

  private static void spoil(Table.Peer guest, Random random) {
    guest.port.delayMillis = random.nextInt(random.nextInt(4) == 0 ? 250 : 60);
    guest.port.jitterMillis = random.nextInt(60);
    guest.port.loss = 0.2 * random.nextDouble();
    guest.port.repeats = 0.1 * random.nextDouble();
    guest.drift = 0.98 + 0.04 * random.nextDouble();
  }

  private static void disturb(Table table, Random random) {
    List<Table.Peer> guests =
        table.peers.stream()
            .skip(1)
            .filter(peer -> peer.match.ending() == null && !peer.port.isCut)
            .toList();
    Table.Peer guest = guests.get(random.nextInt(guests.size()));
    switch (random.nextInt(6)) {
      case 0 -> {
        guest.port.isCut = true;
        table.play(4 * random.nextDouble());
        guest.port.isCut = false;
      }
      case 1 -> {
        Table.Peer frozen = random.nextBoolean() ? guest : table.peers.get(0);
        frozen.isFrozen = true;
        table.play(3 * random.nextDouble());
        frozen.isFrozen = false;
      }
      case 2 -> spoil(table.watch(), random);
      default -> {
        if (guest.match.player() >= 0) {
          // A crash says no goodbye.
          guest.port.isCut = random.nextBoolean();
          guest.match.close();
          spoil(table.join(), random);
          table.play(guest.port.isCut ? 6 : 1);
        }
      }
    }
    table.play(2);
  }

  private void check(Table table, Table.Peer host) {
    assertThat(table.warnings).isEmpty();
    for (Table.Peer peer : table.peers) {
      long common = Math.min(peer.finalTick(), host.finalTick());
      assertThat(Table.eventsUpTo(common, peer)).isEqualTo(Table.eventsUpTo(common, host));
      List<Integer> delivered = host.shotsOf(peer);
      if (peer.match.ending() == null) {
        assertThat(peer.finalTick())
            .as("the final tick of side %d", peer.number)
            .isGreaterThan(host.finalTick() - 60);
        assertThat(delivered).isEqualTo(peer.sent());
        table.assertAgree(peer, host);
      } else {
        assertThat(delivered).isEqualTo(peer.sent().subList(0, delivered.size()));
      }
    }
    assertThat(host.game.shots())
        .isNotEmpty()
        .allMatch(
            event ->
                event.player()
                    == table.peers.get(((Arena.Shot) event.input()).author()).match.player());
    table.peers.forEach(this::assertReplays);
  }

  private void assertReplays(Table.Peer peer) {
    peer.match.close();
    Arena again = new Arena();
    Loop replay =
        ArenaLoop.builder(again)
            .clock(new ManualClock())
            .replay(folder.resolve(peer.number + ".replay"))
            .build();
    replay.setSpeed(Double.POSITIVE_INFINITY);
    replay.run();
    assertThat(again.mixed).isEqualTo(peer.game.mixed);
  }
}
