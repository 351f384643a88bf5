package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.LoopState;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.Update;
import dev.loopsmith.state.Unsaved;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * Plays, seeks, saves and loads at random. The model is the list of effects that led to each state
 * in reach: exactly those at the start of every list must have run.
 */
class RandomForgettingTest {
  private static final long STEP = 10_000_000;

  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;

  @LoopConfig(name = "ForgetfulLoop", updatesPerSecond = 100)
  static class Forgetful {
    @Unsaved final List<Integer> run = new ArrayList<>();
    @Unsaved final List<Saved> saves = new ArrayList<>();
    final List<Integer> given = new ArrayList<>();
    boolean givesInNextStep;

    /** So each run of a tick gives an effect of its own. */
    @Unsaved int serial;

    @OnInput
    void take(Boolean isForNextStep, LoopTime time) {
      if (isForNextStep) {
        givesInNextStep = true;
      } else {
        give(time);
      }
    }

    @Update(perSecond = 250)
    void step(LoopTime time) {
      if (givesInNextStep) {
        givesInNextStep = false;
        give(time);
      }
    }

    private void give(LoopTime time) {
      int effect = serial++;
      given.add(effect);
      time.whenForgotten(() -> run.add(effect));
    }
  }

  record Saved(LoopSnapshot snapshot, List<Integer> given) {}

  private static List<Integer> sharedStart(List<List<Integer>> lists) {
    List<Integer> shared = lists.get(0);
    for (List<Integer> other : lists) {
      int length = 0;
      while (length < Math.min(shared.size(), other.size())
          && shared.get(length).equals(other.get(length))) {
        length++;
      }
      shared = shared.subList(0, length);
    }
    return shared;
  }

  private static LoopBuilder<ForgetfulLoop> builder(Forgetful game) {
    return ForgetfulLoop.builder(game).clock(new ManualClock());
  }

  /** Returns the game when its loop has ended. With a file it records, and takes no snapshot. */
  private static Forgetful play(int seed, Path file, boolean dropsSnapshots) {
    Random random = new Random(seed);
    Forgetful game = new Forgetful();
    LoopBuilder<ForgetfulLoop> builder =
        builder(game).keepHistory(Duration.ofNanos(random.nextInt(1, 9) * STEP));
    Loop loop = (file == null ? builder : builder.record(file)).build();
    Map<Long, List<Integer>> kept = new TreeMap<>(Map.of(0L, List.of()));
    loop.advance(0);
    for (int move = 1; move <= 80; move++) {
      int choice = random.nextInt(file == null ? 20 : 17);
      if (choice < 14) {
        if (random.nextBoolean()) {
          loop.send(random.nextInt(3) == 0);
        }
        loop.advance(STEP);
        kept.put(loop.time().tick(), List.copyOf(game.given));
      } else if (choice < 17) {
        loop.history().seek(loop.time().tick() + random.nextInt(-6, 5));
        loop.advance(0);
      } else if (choice == 17 && move > 15) {
        game.saves.add(new Saved(loop.history().snapshot(), List.copyOf(game.given)));
      } else if (choice == 18 && !game.saves.isEmpty()) {
        loop.history().restore(game.saves.get(random.nextInt(game.saves.size())).snapshot());
        kept.put(loop.time().tick(), List.copyOf(game.given));
        loop.advance(0);
      } else if (dropsSnapshots && !game.saves.isEmpty()) {
        game.saves.remove(random.nextInt(game.saves.size()));
        System.gc();
        loop.advance(0);
      }
      List<List<Integer>> inReach = new ArrayList<>(List.of(game.given));
      game.saves.forEach(save -> inReach.add(save.given()));
      LongStream.rangeClosed(loop.history().earliestTick(), loop.history().latestTick())
          .forEach(tick -> inReach.add(kept.get(tick)));
      assertThat(game.run).as("seed %d, move %d", seed, move).isEqualTo(sharedStart(inReach));
    }
    loop.close();
    assertThat(game.run).as("seed %d", seed).isEqualTo(game.given);
    return game;
  }

  @Test
  void justWhatLedToEveryStateInReachHasRun() {
    for (int seed = 0; seed < 40; seed++) {
      play(seed, null, false);
    }
  }

  @Test
  @Tag("full")
  void alsoWhenSnapshotsAreDropped() {
    for (int seed = 0; seed < 30; seed++) {
      play(seed, null, true);
    }
  }

  @Test
  void aReplayRunsTheSameEffectsHoweverItIsViewed() {
    for (int seed = 0; seed < 10; seed++) {
      Path file = folder.resolve("seed" + seed);
      Forgetful live = play(seed, file, false);
      Forgetful straight = new Forgetful();
      builder(straight).verify(difference -> {}).replay(file).build().run();
      assertThat(straight.run)
          .as("seed %d", seed)
          .isEqualTo(straight.given)
          .hasSameSizeAs(live.run);

      Forgetful viewed = new Forgetful();
      Loop viewer = builder(viewed).keepHistory(Duration.ofSeconds(1)).replay(file).build();
      Random random = new Random(seed);
      for (int seeks = 0; seeks < 10; seeks++) {
        viewer.history().seek(random.nextLong(viewer.history().latestTick()));
        viewer.advance(0);
      }
      assertThat(viewed.run).isEmpty();
      while (viewer.state() != LoopState.STOPPED) {
        viewer.advance(STEP);
      }
      assertThat(viewed.run).as("seed %d", seed).isEqualTo(viewed.given).hasSameSizeAs(live.run);
    }
  }

  @Test
  void underRollbackNoEffectRunsThatACorrectionTakesBack() {
    for (int seed = 0; seed < 20; seed++) {
      Random random = new Random(seed);
      Forgetful game = new Forgetful();
      Loop loop = builder(game).rollback(random.nextInt(9)).build();
      long confirmed = -1;
      for (int frame = 0; frame < 60; frame++) {
        loop.rollback().submit(0, confirmed + random.nextInt(1, 6), random.nextBoolean());
        confirmed += random.nextInt(3);
        loop.rollback().confirm(confirmed);
        loop.advance(random.nextLong(2 * STEP));
        assertThat(sharedStart(List.of(game.given, game.run)))
            .as("seed %d", seed)
            .isEqualTo(game.run);
      }
      assertThat(game.run).isNotEmpty();
      loop.close();
      assertThat(game.run).as("seed %d", seed).isEqualTo(game.given);
    }
  }
}
