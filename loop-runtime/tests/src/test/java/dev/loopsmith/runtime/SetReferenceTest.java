package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopClock;
import dev.loopsmith.Timing;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SetReferenceTest {
  private static final long TICK = 20 * MILLI;
  private static final LoopClock BROKEN = () -> Long.parseLong("closed");

  @RegisterExtension final LogCapture log = new LogCapture();
  private final Game game = new Game();
  private long songBeganAt;
  private final LoopClock song = () -> game.clock.nanoTime() - songBeganAt;

  private Loop started(LoopBuilder<? extends Loop> builder) {
    Loop loop = builder.maxLagMillis(Long.MAX_VALUE).build();
    loop.advance(0);
    return loop;
  }

  /** Plays frames of 20 ms, and returns how many ticks they ran. */
  private long ticksIn(int frames, Loop loop) {
    long before = game.updates;
    for (int frame = 0; frame < frames; frame++) {
      game.clock.advance(TICK);
      loop.advance(TICK);
    }
    return game.updates - before;
  }

  /** Shows that the song is followed, and from which reading: a skip of 1 s is made up exactly. */
  private void assertFollowsTheSong(Loop loop) {
    assertThat(ticksIn(50, loop)).isEqualTo(50);
    assertThat(loop.metrics().referenceOffset()).isZero();
    songBeganAt -= SECOND;
    assertThat(ticksIn(10, loop)).isEqualTo(60);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -3600 * SECOND, 1_800_000_000 * SECOND, Long.MAX_VALUE - 3 * SECOND / 2})
  void itsReadingAtTheNextFrameStandsForThatFramesGameTime(long origin) {
    Loop loop = started(game.fixed(50));
    ticksIn(50, loop);
    songBeganAt = -origin;
    CompletableFuture.runAsync(() -> loop.setReference(song)).join();
    assertFollowsTheSong(loop);
  }

  @ParameterizedTest
  @EnumSource(Timing.class)
  void aSongThatLoopsCostsNoTimeUnderAnyPolicyOrDriver(Timing timing) {
    for (Driving driving : Driving.values()) {
      Game player = new Game();
      long[] laps = {0};
      LoopClock lap = () -> (long) ((double) player.clock.nanoTime() * 1.01) - laps[0] * 3 * SECOND;
      player.render =
          loop -> {
            if (lap.nanoTime() >= 3 * SECOND) {
              laps[0]++;
              loop.setReference(lap);
            }
          };
      player.stopAfter(20);
      driving.drive(player.builder(timing, 50).follow(lap).build(), player.clock, TICK);
      // Each lap forgives the 5 ms by which the game trails a clock that is 1% fast.
      assertThat(player.seconds).as("%s", driving).isCloseTo(20.17, within(0.03));
    }
    assertThat(log.lines).isEmpty();
  }

  @Test
  void theSameClockAgainEndsAHold() {
    Loop loop = started(game.fixed(50).follow(song));
    ticksIn(500, loop);
    songBeganAt = game.clock.nanoTime();
    assertThat(ticksIn(10, loop)).isZero();
    assertThat(loop.metrics().referenceOffset()).isEqualTo(Duration.ofMillis(9800));
    loop.setReference(song);
    assertThat(ticksIn(1, loop)).isOne();
    assertThat(loop.metrics().referenceOffset()).isZero();
    assertFollowsTheSong(loop);
  }

  @Test
  void noneEndsAHoldAndIsNeverReadAgain() {
    int[] readings = {0};
    Loop loop = started(game.fixed(50).follow(() -> readings[0]++));
    ticksIn(20, loop);
    assertThat(ticksIn(10, loop)).isZero();
    loop.setReference(null);
    assertThat(ticksIn(50, loop)).isEqualTo(50);
    assertThat(readings[0]).isEqualTo(31);
    assertThat(loop.metrics().referenceOffset()).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void framesGoBackToTheirOwnPace(boolean toNone) {
    Loop loop = game.fixed(50).follow(() -> game.clock.nanoTime() * 104 / 100).build();
    while (game.clock.nanoTime() < 5 * SECOND) {
      game.clock.advance(loop.poll());
    }
    long bentNanos = loop.poll();
    assertThat(bentNanos).isCloseTo(TICK * 100 / 104, within(20_000L));
    loop.setReference(toNone ? null : song);
    game.clock.advance(bentNanos);
    for (int frame = 0; frame < 100; frame++) {
      long waitNanos = loop.poll();
      assertThat(waitNanos).isCloseTo(TICK, within(1L));
      game.clock.advance(waitNanos);
    }
  }

  @Test
  void farReadingsOfOneClockDoNotCountAgainstTheNext() {
    Loop loop = started(game.fixed(50).follow(song));
    songBeganAt -= 60 * SECOND;
    ticksIn(2, loop);
    loop.setReference(song);
    ticksIn(1, loop);
    songBeganAt -= 60 * SECOND;
    assertThat(ticksIn(1, loop)).isOne();
  }

  @Test
  void beforeTheStartItReplacesTheBuildersAndStandsForTheFirstTick() {
    songBeganAt = 7 * SECOND;
    Loop loop = game.fixed(50).firstTick(1000).maxLagMillis(Long.MAX_VALUE).follow(BROKEN).build();
    loop.setReference(song);
    loop.advance(0);
    assertFollowsTheSong(loop);
    assertThat(loop.time().tick()).isEqualTo(1110);
  }

  @Test
  void theLastOfSeveralCallsCounts() {
    Loop loop = started(game.fixed(50));
    loop.setReference(BROKEN);
    loop.setReference(null);
    loop.setReference(song);
    assertFollowsTheSong(loop);
  }

  @Test
  void timeThatWasDroppedBeforeOrInThatFrameIsNotOwed() {
    Loop loop = game.fixed(50).build();
    loop.advance(5 * SECOND);
    loop.setReference(song);
    loop.advance(5 * SECOND);
    assertThat(ticksIn(50, loop)).isEqualTo(50);
    assertThat(loop.metrics().referenceOffset()).isZero();
    assertThat(loop.metrics().droppedTime()).isEqualTo(Duration.ofMillis(2 * (5000 - 270)));
  }

  @Test
  void whilePausedItIsReadOnceSoWhatItMovesAfterwardsIsMadeUp() {
    int[] readings = {0};
    Loop loop = started(game.fixed(50));
    loop.pause();
    ticksIn(100, loop);
    loop.setReference(
        () -> {
          readings[0]++;
          return song.nanoTime();
        });
    assertThat(ticksIn(51, loop)).isZero();
    assertThat(readings[0]).isOne();
    loop.resume();
    assertThat(ticksIn(10, loop)).isEqualTo(60);
  }

  @Test
  void atAnotherSpeedItLeavesThatSpeedAlone() {
    Loop loop = started(game.fixed(50));
    loop.setSpeed(2);
    loop.setReference(song);
    assertThat(ticksIn(51, loop)).isEqualTo(102);
    loop.setSpeed(1);
    assertThat(ticksIn(60, loop)).isEqualTo(10);
  }

  @Test
  void afterFastForwardItForgivesWhatWasGained() {
    Loop loop = started(game.fixed(50).follow(song));
    loop.setSpeed(4);
    ticksIn(100, loop);
    loop.setSpeed(1);
    loop.setReference(song);
    assertFollowsTheSong(loop);
  }

  @Test
  void aClockThatThrowsStandsForTheGameTimeOfItsFirstReading() {
    List<Exception> errors = new ArrayList<>();
    Loop loop = started(game.fixed(50).onError(errors::add));
    songBeganAt = 7 * SECOND;
    loop.setReference(() -> (errors.size() < 30 ? BROKEN : song).nanoTime());
    assertThat(ticksIn(30, loop)).isEqualTo(30);
    assertFollowsTheSong(loop);
    assertThat(errors).hasSize(30);
  }

  @Test
  void aClockThatThrowsStopsALoopWithNoHandler() {
    Loop loop = started(game.fixed(50));
    loop.setReference(BROKEN);
    assertThatThrownBy(() -> ticksIn(1, loop)).isInstanceOf(NumberFormatException.class);
    assertThat(game.stops).isOne();
  }

  @Test
  void aClockMayTakeItselfAwayAndThatReadingIsNotUsed() {
    Loop loop = started(game.fixed(50));
    loop.setReference(
        () -> {
          if (song.nanoTime() < SECOND) {
            return song.nanoTime();
          }
          loop.setReference(null);
          return 0;
        });
    assertThat(ticksIn(100, loop)).isEqualTo(100);
  }

  @Test
  void aReplayIgnoresIt(@TempDir Path folder) {
    Path file = folder.resolve("song.loop");
    game.onStart = loop -> loop.setReference(() -> game.clock.nanoTime() * 104 / 100);
    game.play(game.fixed(50).record(file), 10);
    Game viewer = new Game();
    viewer.onStart = loop -> loop.setReference(BROKEN);
    viewer.fixed(50).replay(file).build().run();
    assertThat(viewer.updates).isEqualTo(game.updates).isCloseTo(520L, within(1L));
  }

  @Test
  void aHoldOfTwoSecondsGetsOneWarningThatNamesTheRemedy() {
    Loop loop = started(game.fixed(50).follow(song));
    ticksIn(500, loop);
    songBeganAt = game.clock.nanoTime();
    ticksIn(100, loop);
    assertThat(log.lines).isEmpty();
    ticksIn(1, loop);
    assertThat(log.lines).hasSize(1);
    ticksIn(1000, loop);
    songBeganAt = game.clock.nanoTime();
    assertThat(ticksIn(500, loop)).isZero();
    assertThat(log.lines)
        .singleElement()
        .asString()
        .startsWith("WARNING Game")
        .contains(
            "held game time for 2 s",
            "7980 ms behind",
            "setReference(clock)",
            "setReference(null)");
  }

  @Test
  void shortHoldsAPauseAndAStallGetNoWarning() {
    Loop loop = started(game.fixed(50).follow(song));
    for (int hold = 0; hold < 3; hold++) {
      songBeganAt += 3 * SECOND / 2;
      assertThat(ticksIn(100, loop)).isEqualTo(25);
    }
    songBeganAt += 6 * SECOND;
    game.clock.advance(5 * SECOND);
    loop.advance(5 * SECOND);
    assertThat(ticksIn(10, loop)).isZero();
    loop.pause();
    songBeganAt += 10 * SECOND;
    ticksIn(500, loop);
    loop.resume();
    assertThat(ticksIn(50, loop)).isEqualTo(10);
    assertThat(log.lines).isEmpty();
  }
}
