package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Bout.TICK;
import static dev.loopsmith.runtime.Bout.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopRollback;
import dev.loopsmith.Timing;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.input.InputFeed;
import dev.loopsmith.runtime.input.InputState;
import dev.loopsmith.runtime.input.KeyChange;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Late inputs, the window, and what a tick's effects do under them. */
class RollbackTest {
  @RegisterExtension final LogCapture log = new LogCapture();

  private final Bout game = new Bout();

  @Test
  void aLateInputIsPutWhereItBelongsInOneFrameAtNoCostInGameTime() {
    List<String> runs = new ArrayList<>();
    game.inUpdate = loop -> runs.add(loop.time().tick() + (loop.time().isRerun() ? " again" : ""));
    Loop loop = game.builder(8).build();
    play(loop, 5);
    runs.clear();
    loop.rollback().submit(1, 2, "late");
    loop.rollback().submit(1, 5, "on time");
    play(loop, 1);

    assertThat(runs).containsExactly("2 again", "3 again", "4 again", "5");
    assertThat(game.heard).containsExactly("2 late", "5 on time");
    assertThat(List.of(game.ticks, game.frames)).containsExactly(6, 6);
    assertThat(loop.rollback().rollbacks()).isOne();
    assertThat(loop.rollback().rerunTicks()).isEqualTo(3);
    assertThat(loop.metrics().updates()).isEqualTo(6);
    assertThat(loop.metrics().gameTime()).isEqualTo(Duration.ofNanos(6 * TICK));
  }

  @Test
  void peersThatAreGivenNoSeedHaveTheSame() {
    assertThat(BoutLoop.builder(game).rollback(8).build().seed()).isZero();
  }

  @Test
  void aRightPredictionBecomesFinalWithNoRollback() {
    Loop loop = game.builder(8).firstTick(100).build();
    play(loop, 5);
    assertThat(loop.rollback().finalTick()).isEqualTo(99);
    loop.rollback().confirm(102);
    loop.advance(0);
    assertThat(loop.rollback().finalTick()).isEqualTo(102);
    loop.rollback().confirm(Long.MAX_VALUE);
    play(loop, 20);
    assertThat(loop.rollback().finalTick()).isEqualTo(124);
    assertThat(loop.rollback().rollbacks()).isZero();
  }

  @Test
  void aConfirmedTickIsNotFinalUntilItHasRunWithItsInputs() {
    Loop loop = game.builder(8).build();
    play(loop, 5);
    List<Long> finalTicks = new ArrayList<>();
    game.inUpdate = same -> finalTicks.add(loop.rollback().finalTick());
    loop.rollback().submit(0, 2, "late");
    loop.rollback().confirm(3);
    loop.advance(0);
    assertThat(finalTicks).containsExactly(1L, 2L, 3L);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 8})
  void theLoopWaitsAtTheEndOfItsWindowAndFramesGoOn(int window) {
    Loop loop = game.builder(window).build();
    loop.rollback().confirm(4);
    play(loop, 50);
    assertThat(List.of(game.ticks, game.frames)).containsExactly(5 + window, 50);
  }

  @Test
  void aCorrectionIsAppliedWhileTheLoopWaitsOrIsPaused() {
    Loop loop = game.builder(3).build();
    play(loop, 10);
    loop.rollback().submit(0, 1, "waiting");
    play(loop, 1);
    assertThat(game.heard).containsExactly("1 waiting");
    loop.pause();
    loop.rollback().submit(0, 0, "paused");
    play(loop, 1);
    assertThat(game.heard).containsExactly("0 paused", "1 waiting");
    assertThat(game.ticks).isEqualTo(3);
  }

  @Test
  void whatABeforeFrameHookSubmitsIsAppliedInItsFrame() {
    Loop loop = game.builder(8).build();
    play(loop, 3);
    game.beforeFrame = same -> loop.rollback().submit(0, 1, "polled");
    play(loop, 1);
    assertThat(game.heard).containsExactly("1 polled");
  }

  @ParameterizedTest
  @EnumSource(names = {"FIXED", "FRAME_SKIP"})
  void afterAPeersStallOfTenSecondsThereIsNoBurstBeyondTheLagLimit(Timing timing) {
    Game waiting = new Game();
    Loop loop =
        waiting.builder(timing, 50).unsaved(Game.class).maxLagMillis(100).rollback(8).build();
    loop.rollback().confirm(1);
    play(loop, 500);
    assertThat(List.of(waiting.updates, waiting.frames)).containsExactly(10L, 500L);
    loop.rollback().confirm(1000);
    play(loop, 10);
    // The lag limit is 5 ticks, and FRAME_SKIP skips 2 frames at most.
    assertThat(waiting.mostUpdatesInAFrame).isEqualTo(timing == Timing.FIXED ? 1 + 5 : 1 + 2);
    assertThat(loop.metrics().gameTime()).isEqualTo(Duration.ofMillis(200 + 100 + 200));
    assertThat(loop.metrics().droppedTime()).isEqualTo(Duration.ofMillis(9700));
  }

  @ParameterizedTest
  @ValueSource(strings = {"abcd", "dbca", "bcad", "dabc", "bdac"})
  void threePlayersInputsHaveOneOrderHoweverTheyArrive(String arrivals) {
    Map<String, Integer> players = Map.of("a", 0, "b", 7, "c", 7, "d", 255);
    game.inUpdate =
        loop -> {
          if (loop.time().tick() == 0) {
            loop.send("own");
          }
        };
    Loop loop = game.builder(8).build();
    for (String word : arrivals.split("", arrivals.length())) {
      loop.rollback().submit(players.get(word), 1, word);
      play(loop, 1);
    }
    assertThat(game.heard).containsExactly("1 a", "1 b", "1 c", "1 d", "1 own");
  }

  @Test
  void aSoundPlaysOnceWhetherTheRerunCausesItFirstOrAgain() {
    List<String> played = new ArrayList<>();
    game.inUpdate =
        loop -> {
          if (loop.time().tick() == 2) {
            loop.time().once("step", () -> played.add("step"));
            game.heard.forEach(word -> loop.time().once(word, () -> played.add(word)));
          }
        };
    Loop loop = game.builder(8).build();
    play(loop, 5);
    loop.rollback().submit(0, 2, "shot");
    play(loop, 1);
    loop.rollback().submit(1, 1, "jump");
    play(loop, 1);
    assertThat(played).containsExactly("step", "2 shot", "1 jump");
  }

  @Test
  void aFinalEffectRunsOnlyForTheRunThatStandsAndFindsItsChecksum() {
    List<String> told = new ArrayList<>();
    game.inUpdate =
        loop -> {
          long tick = loop.time().tick();
          String news = tick + " " + game.heard;
          loop.time().whenFinal(() -> told.add(news + " " + (loop.rollback().checksum(tick) != 0)));
        };
    Loop loop = game.builder(8).build();
    play(loop, 4);
    assertThat(told).isEmpty();
    loop.rollback().submit(0, 1, "hit");
    loop.rollback().confirm(1);
    play(loop, 1);
    assertThat(told).containsExactly("0 [] true", "1 [1 hit] true");
    loop.rollback().confirm(2);
    loop.close();
    assertThat(told).hasSize(3);
  }

  @Test
  void aRateThatACorrectionTakesBackLeavesNoTrace() {
    game.inUpdate =
        loop -> {
          if (loop.time().tick() == 1 && game.heard.isEmpty()) {
            loop.setUpdatesPerSecond(100);
          }
        };
    Loop loop = game.builder(8).build();
    play(loop, 4);
    assertThat(game.ticks).isEqualTo(6);
    loop.rollback().submit(0, 0, "slow");
    loop.rollback().confirm(Long.MAX_VALUE);
    loop.advance(0);
    play(loop, 10);
    assertThat(game.ticks).isEqualTo(16);
    assertThat(loop.time().seconds()).isEqualTo(16 * 0.02);
  }

  @Test
  void withADelayOf150MillisEachWayAChecksumOfEveryTickGivesNoFalseAlarm() {
    record Packet(long tick, String word, long finalTick, long checksum) {}
    Bout[] games = {game, new Bout()};
    List<Loop> loops = Stream.of(games).<Loop>map(each -> each.builder(12).build()).toList();
    List<ArrayDeque<Packet>> inboxes = List.of(new ArrayDeque<>(), new ArrayDeque<>());
    Random random = new Random(1);
    int compared = 0;
    for (int frame = 0; frame < 1000; frame++) {
      for (int side = 0; side < 2; side++) {
        LoopRollback rollback = loops.get(side).rollback();
        String word = "key " + random.nextInt(9);
        long last = rollback.finalTick();
        rollback.submit(side, frame, word);
        inboxes
            .get(1 - side)
            .add(new Packet(frame, word, last, last < 0 ? 0 : rollback.checksum(last)));
        if (frame >= 8) {
          Packet packet = inboxes.get(side).remove();
          rollback.submit(1 - side, packet.tick, packet.word);
          rollback.confirm(packet.tick);
          if (packet.finalTick >= 0) {
            assertThat(rollback.checksum(packet.finalTick)).isEqualTo(packet.checksum);
            compared++;
          }
        }
        play(loops.get(side), 1);
      }
    }
    assertThat(compared).isGreaterThan(1950);
    assertThat(loops.get(0).rollback().rollbacks()).isEqualTo(992);
    assertThat(loops.get(0).metrics().droppedTime()).isZero();
  }

  @Test
  void inputsFromOtherThreadsAllReachTheirTicks() throws InterruptedException {
    Loop loop = game.builder(16).build();
    AtomicLongArray sent = new AtomicLongArray(new long[] {-1, -1});
    List<Thread> senders = new ArrayList<>();
    for (int number = 0; number < 2; number++) {
      int player = number;
      senders.add(
          new Thread(
              () -> {
                for (long tick = 0; tick < 300; tick++) {
                  while (loop.time().tick() < tick) {
                    Thread.onSpinWait();
                  }
                  loop.rollback().submit(player, tick, "p" + player);
                  sent.set(player, tick);
                  loop.rollback().confirm(Math.min(sent.get(0), sent.get(1)));
                }
              }));
    }
    senders.forEach(Thread::start);
    while (loop.rollback().finalTick() < 299) {
      play(loop, 1);
    }
    for (Thread sender : senders) {
      sender.join();
    }
    assertThat(game.heard)
        .isEqualTo(IntStream.range(0, 600).mapToObj(n -> n / 2 + " p" + n % 2).toList());
  }

  @Test
  void aFeedTellsItsWatchers() {
    InputFeed feed = new InputFeed(game.builder(2).build());
    List<KeyChange> watched = new ArrayList<>();
    feed.watchKeys(watched::add);
    feed.key(65, true);
    feed.key(65, true);
    feed.releaseAll();
    assertThat(watched).containsExactly(new KeyChange(65, true), new KeyChange(65, false));
    assertThat(log.lines).isEmpty();
  }

  @LoopConfig
  static final class Keyed {
    @LoopPart final InputState input = new InputState();

    @Update
    void update() {}
  }

  @Test
  void aFeedThatNobodyWatchesSaysOnceWhyNoKeyArrives() {
    Keyed keyed = new Keyed();
    Loop loop = RollbackTest_KeyedLoop.builder(keyed).clock(new ManualClock()).rollback(8).build();
    InputFeed feed = new InputFeed(loop);
    feed.key(65, true);
    feed.key(66, true);
    play(loop, 3);
    assertThat(keyed.input.isDown(65)).isFalse();
    assertThat(log.lines).singleElement().asString().contains("watchKeys()", "submit()");
  }
}
