package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.frame.Play;
import dev.loopsmith.runtime.generated.Inside;
import dev.loopsmith.runtime.journal.Journal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * Plays random games in which every feature meets every other. For a longer run set {@code
 * -Dgames}, and to begin at the seed that a failure names, {@code -Dgames.from}.
 */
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
    if (played.meddling == Saga.Meddling.NOTHING && random.nextBoolean()) {
      goBackNowAndThen(played, random);
    }
    Loop loop = play(played, timing, random, start.andThen(builder -> builder.record(file)));
    if (played.meddling == Saga.Meddling.FREELY) {
      return;
    }

    Saga replayed = Saga.under(timing);
    replayed.meddling = Saga.Meddling.RECORDABLY;
    if (random.nextInt(4) == 0) {
      goBackNowAndThen(replayed, random);
    }
    Loop replay = play(replayed, timing, random, builder -> builder.replay(file));
    assertSameHistory(replayed, played);
    assertThat(replay.metrics().updates()).isEqualTo(loop.metrics().updates());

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

  /** Marks a place, and later runs all that has been played since a second time. */
  private void goBackNowAndThen(Saga saga, Random random) {
    Random choices = new Random(random.nextLong());
    List<Runnable> marks = new ArrayList<>();
    saga.inAnyHook =
        loop -> {
          Play play = Inside.of(loop);
          if (choices.nextInt(60) == 0) {
            play.stepper()
                .runBetweenInstants(
                    () -> {
                      if (marks.isEmpty()) {
                        marks.addAll(List.of(play.journal().mark(), saga.save()));
                      } else if (play.journal().next() == Journal.Answer.RUN && !saga.isOver()) {
                        timesGoneBack++;
                        marks.forEach(Runnable::run);
                        marks.clear();
                      }
                    });
          }
        };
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
