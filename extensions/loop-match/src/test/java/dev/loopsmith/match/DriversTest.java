package dev.loopsmith.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.FrameTimings;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopListener;
import dev.loopsmith.LoopState;
import java.io.IOException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One side runs under a driver that keeps its own time, and its frames move the other side. */
class DriversTest {
  private static final int LAST_TICK = 300;

  @ParameterizedTest
  @CsvSource({
    "run, 0",
    "run, 1",
    "start, 0",
    "start, 1",
    "pool, 0",
    "pool, 1",
    "poll, 0",
    "poll, 1"
  })
  void bothSidesReachTheSameEnd(String driver, int seat) throws IOException {
    try (Table table = new Table(seat)) {
      table.options =
          (peer, builder) -> {
            peer.game.lastTick = LAST_TICK;
            peer.isFrozen = peer.number == seat;
            return peer.isFrozen ? builder.listener(playing(table)) : builder;
          };
      Table.Peer host = table.host(port -> Match.host(port, 2));
      Table.Peer guest = table.join();
      guest.port.delayMillis = 60;
      guest.port.loss = 0.1;

      drive(driver, table.peers.get(seat));
      table.play(2);

      assertThat(table.peers)
          .allSatisfy(
              peer -> {
                assertThat(peer.match.ending().cause()).isEqualTo(MatchEnd.Cause.GAME_OVER);
                assertThat(peer.finalTick()).isEqualTo(LAST_TICK);
                assertThat(peer.game.rounds).isGreaterThan(2);
                assertThat(host.shotsOf(peer)).hasSize(20).isEqualTo(peer.sent());
                assertThat(peer.port.isClosed).isTrue();
              });
      assertThat(guest.loop.rollback().rollbacks()).isPositive();
      table.assertAgree(host, guest);
    }
  }

  private static LoopListener playing(Table table) {
    return new LoopListener() {
      @Override
      public void onFrame(FrameTimings frame) {
        if (frame.number() % 10 == 5 && frame.number() < 200) {
          table.peers.forEach(peer -> peer.shoot(1));
        }
        table.play(1.0 / 60);
      }
    };
  }

  private static void drive(String driver, Table.Peer peer) {
    Loop loop = peer.loop;
    ScheduledExecutorService pool = Executors.newScheduledThreadPool(2);
    try {
      switch (driver) {
        case "run" -> loop.run();
        case "start" -> loop.start();
        case "pool" -> loop.start(pool);
        default -> {
          while (loop.state() != LoopState.STOPPED) {
            peer.clock.advance(loop.poll());
          }
        }
      }
      loop.completion().join();
    } finally {
      pool.shutdownNow();
    }
  }
}
