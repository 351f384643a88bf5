package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.Timing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * Plays random games in which every feature meets every other. For a longer run set {@code
 * -Dgames}, and to begin at the seed that a failure names, {@code -Dgames.from}.
 */
@Tag("random")
class EverythingTest {
  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;

  private int timesGoneBack;

  @Test
  @Timeout(value = 2, unit = TimeUnit.HOURS)
  void theHistoryIsTheSameTheRecordingReplaysAndPartsTakeTurns() throws IOException {
    Path file = folder.resolve("saga.replay");
    long from = Long.getLong("games.from", 0);
    int games = Integer.getInteger("games", 600);
    for (long seed = from; seed < from + games; seed++) {
      try {
        check(seed, file);
      } catch (RuntimeException | AssertionError failure) {
        throw new AssertionError("The game of seed " + seed + " failed", failure);
      }
      Files.delete(file);
      log.lines.removeIf(line -> line.contains("has stood before tick"));
      assertThat(log.lines).as("the log of seed %d", seed).isEmpty();
    }
    assertThat(timesGoneBack).isGreaterThan(games / 10);
  }

  private void check(long seed, Path file) {
    Random random = new Random(new SplittableRandom(seed).nextLong());
    Timing timing = any(Timing.values(), random);
    long firstTick = random.nextBoolean() ? 0 : random.nextInt(1_000_000);
    Consumer<LoopBuilder<? extends Loop>> start =
        builder -> builder.seed(seed).firstTick(firstTick);

    Saga played = Saga.under(timing);
    played.meddling = any(Saga.Meddling.values(), random);
    int restores = random.nextInt(3) == 0 ? 3 : 0;
    played.restoresLeft = restores;
    played.seeksLeft = random.nextInt(3) == 0 ? 4 : 0;
    List<LoopDifference> differences = new ArrayList<>();
    boolean verifies =
        played.meddling != Saga.Meddling.FREELY && restores == 0 && random.nextInt(8) == 0;
    Consumer<LoopBuilder<? extends Loop>> recording =
        builder -> {
          builder.record(file);
          if (played.seeksLeft > 0) {
            builder.keepHistory(Duration.ofMillis(random.nextInt(100, 3000)));
          }
          if (verifies) {
            builder.verify(differences::add);
          }
        };
    Loop loop = play(played, timing, random, start.andThen(recording));
    assertThat(differences).isEmpty();
    timesGoneBack += played.timesGoneBack;
    if (played.meddling == Saga.Meddling.FREELY) {
      log.lines.removeIf(line -> line.contains("The recording does not have that"));
      return;
    }

    Saga replayed = Saga.under(timing);
    replayed.meddling = Saga.Meddling.RECORDABLY;
    replayed.restoresLeft = restores;
    // The count of restores is no state, so it would not survive a seek.
    boolean scrubs = restores == 0 && random.nextInt(3) == 0;
    replayed.seeksLeft = scrubs ? 4 : 0;
    Consumer<LoopBuilder<? extends Loop>> replaying =
        builder -> {
          builder.replay(file);
          if (scrubs) {
            builder.keepHistory(Duration.ofSeconds(1));
          }
          if (verifies) {
            builder.verify(differences::add);
          }
        };
    Loop replay = play(replayed, timing, random, replaying);
    assertThat(differences).isEmpty();
    assertSameHistory(replayed, played);
    if (!scrubs) {
      assertThat(replay.metrics().updates()).isEqualTo(loop.metrics().updates());
    }

    boolean fixed = timing == Timing.FIXED || timing == Timing.FRAME_SKIP;
    if (fixed && played.meddling == Saga.Meddling.NOTHING) {
      Saga calm = Saga.under(Timing.FIXED);
      calm.build(start).run();
      assertThat(played.history).hasSizeGreaterThan(80);
      assertSameHistory(played, calm);
    }
  }

  private static Loop play(
      Saga saga, Timing timing, Random random, Consumer<LoopBuilder<? extends Loop>> settings) {
    saga.noise = new Random(random.nextLong());
    Loop loop =
        saga.build(
            settings.andThen(
                builder -> {
                  builder.maxLagMillis(random.nextInt(3) * 200L).smoothFrames(random.nextBoolean());
                  if (timing != Timing.FRAME_SKIP && random.nextInt(4) > 0) {
                    builder.framesPerSecond(random.nextDouble(5, 300));
                  }
                }));
    long periodNanos = random.nextBoolean() ? 50 * MILLI : random.nextLong(3 * MILLI, 40 * MILLI);
    any(Driving.values(), random).drive(loop, saga.clock, periodNanos);
    assertThat(saga.parts).noneMatch(part -> part.running);
    assertThat(saga.parts).noneMatch(part -> part instanceof Saga.Hall hall && hall.open);
    return loop;
  }

  private static <T> T any(T[] values, Random random) {
    return values[random.nextInt(values.length)];
  }

  /** Compares from just before the first difference, to keep a failure's message short. */
  private static void assertSameHistory(Saga actual, Saga expected) {
    int first = Arrays.mismatch(actual.history.toArray(), expected.history.toArray());
    int from = Math.max(0, first - 10);
    assertThat(actual.history.stream().skip(from).limit(20).toList())
        .isEqualTo(expected.history.stream().skip(from).limit(20).toList());
  }
}
