package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Carrier.play;
import static dev.loopsmith.runtime.StateTextTest.newLines;
import static dev.loopsmith.runtime.StateTextTest.textOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopRollback;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.Update;
import dev.loopsmith.state.Unsaved;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The states after the last final ticks. */
class FinalSnapshotTest {
  @RegisterExtension final LogCapture log = new LogCapture();

  @LoopConfig(updatesPerSecond = 50)
  static final class Shooter {
    @Unsaved boolean isEasy;
    int ticks;
    int health = 100;
    int score;

    @Update
    void update() {
      if (ticks++ == 30) {
        health -= isEasy ? 5 : 10;
        score += isEasy ? 1 : 2;
      }
    }
  }

  private static Loop playedBout(LoopBuilder<BoutLoop> builder, int ticks) {
    Loop loop = builder.build();
    Bout.play(loop, 4);
    for (int tick = 0; tick < ticks; tick++) {
      if (tick % 7 == 0) {
        loop.rollback().submit(1, tick, "late");
      }
      loop.rollback().confirm(tick);
      Bout.play(loop, 1);
    }
    return loop;
  }

  @Test
  void anUnsavedFlagThatDiffersBetweenPeersShowsInTheFieldsThatItChanged() {
    List<LoopRollback> peers = new ArrayList<>();
    for (int window : new int[] {0, 8}) {
      Shooter game = new Shooter();
      game.isEasy = window == 0;
      Loop loop =
          FinalSnapshotTest_ShooterLoop.builder(game)
              .clock(new ManualClock())
              .rollback(window)
              .build();
      loop.rollback().confirm(90);
      play(loop, 100);
      peers.add(loop.rollback());
    }
    assertThat(peers.get(0).checksum(30)).isNotEqualTo(peers.get(1).checksum(30));
    assertThat(textOf(peers.get(0).snapshot(29))).isEqualTo(textOf(peers.get(1).snapshot(29)));
    assertThat(newLines(textOf(peers.get(0).snapshot(30)), textOf(peers.get(1).snapshot(30))))
        .containsExactly("health = 90", "score = 2");
  }

  @Test
  void theLast240FinalTicksAreThere() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> playedBout(new Bout().builder(8), 0).rollback().snapshot(-1))
        .withMessageContaining("none is yet");
    LoopRollback rollback = playedBout(new Bout().builder(8), 300).rollback();
    for (long tick : new long[] {60, 299, 150}) {
      assertThat(rollback.snapshot(tick).tick()).isEqualTo(tick + 1);
      assertThat(textOf(rollback.snapshot(tick))).contains("\nticks = " + (tick + 1) + "\n");
    }
    for (long tick : new long[] {59, 300, Long.MIN_VALUE, Long.MAX_VALUE}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> rollback.snapshot(tick))
          .withMessageEndingWith("one of the last 240 final ticks: now 60 to 299");
    }
  }

  /** Its objects come and go, and link to each other, as its inputs say. */
  private static Bout churning() {
    Bout game = new Bout();
    List<StateTextTest.Unit> units = new ArrayList<>();
    game.held = units;
    game.inUpdate =
        loop -> {
          Random random = new Random(loop.random().nextLong() + game.sum);
          units.add(new StateTextTest.Unit(game.ticks));
          StateTextTest.Unit unit = units.get(random.nextInt(units.size()));
          unit.health--;
          unit.target = units.get(random.nextInt(units.size()));
          unit.other = random.nextBoolean() ? new int[] {game.sum} : new ByteArrayOutputStream();
          units.removeIf(each -> random.nextInt(6) == 0);
        };
    return game;
  }

  @Test
  void mispredictionsLeaveNoTraceInTheFinalStates() {
    Loop late = playedBout(churning().builder(8), 80);
    Loop lockstep = playedBout(churning().builder(0), 80);
    assertThat(late.rollback().rollbacks()).isPositive();
    for (int tick = 0; tick < 80; tick++) {
      assertThat(textOf(late.rollback().snapshot(tick)))
          .isEqualTo(textOf(lockstep.rollback().snapshot(tick)));
    }
  }

  @Test
  void aReplayHasTheStatesOfItsMatchAndNeitherRestoresThem(@TempDir Path folder) {
    Path file = folder.resolve("match.replay");
    Loop live = playedBout(new Bout().builder(8).record(file), 40);
    LoopSnapshot ofLive = live.rollback().snapshot(20);
    assertThatIllegalStateException()
        .isThrownBy(() -> live.history().restore(ofLive))
        .withMessageContaining("under rollback");
    live.close();
    try (Loop replay =
        new Bout().builder(8).replay(file).keepHistory(Duration.ofSeconds(5)).build()) {
      play(replay, 35);
      for (int tick = 0; tick < 35; tick++) {
        assertThat(textOf(replay.rollback().snapshot(tick)))
            .isEqualTo(textOf(live.rollback().snapshot(tick)));
      }
      assertThatIllegalArgumentException()
          .isThrownBy(() -> replay.history().restore(replay.rollback().snapshot(20)))
          .withMessageContaining("read but not restored");
      Carrier.seek(replay, 18);
      play(replay, 5);
      assertThat(textOf(replay.rollback().snapshot(20))).isEqualTo(textOf(ofLive));
      assertThatIllegalArgumentException().isThrownBy(() -> replay.rollback().snapshot(30));
    }
  }

  @Test
  void anotherThreadMayReadWhileTheGameGoesOn() {
    Loop loop = playedBout(new Bout().builder(8), 10);
    String expected = textOf(loop.rollback().snapshot(5));
    CompletableFuture<Void> reader =
        CompletableFuture.runAsync(
            () -> {
              for (int attempt = 0; attempt < 50; attempt++) {
                assertThat(textOf(loop.rollback().snapshot(5))).isEqualTo(expected);
              }
            });
    for (int tick = 10; tick < 200; tick++) {
      loop.rollback().submit(1, tick, "late");
      loop.rollback().confirm(tick);
      Bout.play(loop, 1);
    }
    reader.join();
    assertThat(textOf(loop.rollback().snapshot(199))).contains("\"199 late\"");
  }

  @Test
  void deadObjectsAreCollectedAndCanStillBeRead() {
    List<WeakReference<Object>> made = new ArrayList<>();
    Carrier<Object[]> game =
        new Carrier<>(
            new Object[2],
            each -> {
              StateTextTest.Unit unit = new StateTextTest.Unit(each.ticks);
              unit.other = new ByteArrayOutputStream(1000);
              unit.target = new StateTextTest.Unit(-each.ticks);
              each.load[0] = unit;
              each.load[1] = new ByteArrayOutputStream(1000);
              for (Object object : List.of(unit, unit.other, unit.target, each.load[1])) {
                made.add(new WeakReference<>(object));
              }
            });
    Loop loop = game.builder().rollback(0).build();
    loop.rollback().confirm(100);
    play(loop, 100);
    LoopSnapshot snapshot = loop.rollback().snapshot(4);
    System.gc();
    assertThat(made.stream().filter(object -> object.get() != null)).hasSize(4);
    assertThat(textOf(snapshot))
        .contains("load[0] = " + StateTextTest.Unit.class.getName() + "\n")
        .contains("load[0].target.id = -5\n", "load[0].other = null\n", "load[1] = null\n");
    assertThat(snapshot.toString()).startsWith("Snapshot before tick 5");
    loop.close();
  }

  @Test
  void imagesThatOnlyPredictedTicksHoldCostNoFinalTick() {
    // Other tests' loops would share the memory.
    System.gc();
    String shared = "x".repeat(4_000_000);
    Carrier<Object[]> game =
        new Carrier<>(
            null,
            each ->
                each.load =
                    new Object[] {
                      new BufferedImage(1000, 1000, BufferedImage.TYPE_INT_RGB), shared
                    });
    try (Loop loop = game.builder().rollback(11).build()) {
      for (int tick = 0; tick < 23; tick++) {
        loop.rollback().confirm(tick - 11);
        play(loop, 1);
      }
      assertThat(game.ticks).isEqualTo(23);
      assertThat(textOf(loop.rollback().snapshot(0))).contains("\nticks = 1\n");
    }
  }

  @Test
  void ofHeavyStatesFewerAreKeptAndTheErrorSaysWhy() {
    Carrier<int[]> game = new Carrier<>(null, each -> each.load = new int[1_000_000]);
    Loop loop = game.builder().rollback(2).build();
    loop.rollback().confirm(11);
    play(loop, 14);
    assertThat(game.ticks).isEqualTo(14);
    assertThat(textOf(loop.rollback().snapshot(11))).contains("\nticks = 12\n");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> loop.rollback().snapshot(5))
        .withMessageMatching(".*now \\d+ to 11\\. Fewer are kept.* MB.*@Unsaved");
  }
}
