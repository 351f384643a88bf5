package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;
import dev.loopsmith.LoopTimer;
import dev.loopsmith.Timing;
import dev.loopsmith.spi.WaitStrategy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Single steps, unlimited speed and stopping, where another rate's update interferes. */
class SteppingTest {
  private static Loop paused(TwoRates game, int steps) {
    Loop loop = game.builder().updatesPerSecond(3).onError(failure -> {}).build();
    loop.pause();
    loop.step(steps);
    for (int frame = 0; frame < 100; frame++) {
      loop.advance(MILLI);
    }
    return loop;
  }

  @ParameterizedTest
  @EnumSource
  void stepCountsTicksHoweverOftenAnotherRateThrows(Timing timing) {
    TwoRates game = TwoRates.under(timing);
    game.onOther = loop -> Integer.parseInt("it throws");
    Loop loop = paused(game, 10);
    assertThat(game.ticks).isEqualTo(10);
    loop.resume();
    loop.advance(0);
    assertThat(game.ticks).isEqualTo(10);
  }

  @ParameterizedTest
  @EnumSource
  void stepIsOneTickThoughAnotherRateChangesTheMainOne(Timing timing) {
    for (double perSecond : new double[] {0.5, 30, 600}) {
      TwoRates game = TwoRates.under(timing);
      game.onOther = loop -> loop.setUpdatesPerSecond(perSecond);
      paused(game, 1);
      assertThat(game.ticks).as("at %s", perSecond).isOne();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aStopInAnotherRatesUpdateAllowsNoFurtherStepAtAnySpeed(Timing timing) {
    for (double speed : new double[] {0, 1, 50, Double.POSITIVE_INFINITY}) {
      TwoRates game = TwoRates.under(timing);
      game.onOther = Loop::stop;
      Loop loop = game.builder().updatesPerSecond(2.5).build();
      if (speed == 0) {
        loop.pause();
        loop.step(5);
      } else {
        loop.setSpeed(speed);
      }
      loop.run();
      assertThat(game.calls).as("at %s", speed).containsExactly("other");
    }
  }

  @Test
  void aTicksStopIsFinalThoughAnotherCameBeforeTheFrame() {
    TwoRates game = TwoRates.under(Timing.FIXED);
    game.onTick = Loop::stop;
    Loop loop = game.builder().build();
    loop.execute(loop::stop);
    loop.advance(200 * MILLI);
    assertThat(game.ticks).isOne();
  }

  @Test
  void aTickThatEndsUnlimitedSpeedIsTheLastOfItsFrame() {
    TwoRates game = TwoRates.under(Timing.FIXED);
    game.onTick = loop -> loop.setSpeed(game.ticks < 5 ? Double.POSITIVE_INFINITY : 1);
    Loop loop = game.builder().build();
    loop.setSpeed(Double.POSITIVE_INFINITY);
    loop.advance(0);
    assertThat(game.ticks).isEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(doubles = {60, 59.94, 144, 1024, 3072, 7})
  void aTimerSetWithAnothersRemainingTimeRunsInItsTick(double perSecond) {
    Loop loop = new Game().fixed(perSecond).build();
    LoopTime time = loop.time();
    List<Long> late = new ArrayList<>();
    time.everyTicks(
        1,
        () -> {
          long dueTick = time.tick() + 2 + time.tick() % 7;
          LoopTimer timer = time.afterTicks(dueTick - time.tick(), () -> {});
          time.afterTicks(
              1, () -> time.after(timer.remaining(), () -> late.add(time.tick() - dueTick)));
        });
    time.afterTicks(1000, loop::stop);
    loop.run();
    assertThat(late).hasSizeGreaterThan(990).containsOnly(0L);
  }

  @ParameterizedTest
  @EnumSource
  void anInterruptInTheWaitOrInAHookLosesNoInput(Timing timing) {
    for (boolean inHook : new boolean[] {true, false}) {
      TwoRates game = TwoRates.under(timing);
      game.onTick =
          loop -> {
            loop.send("last");
            if (inHook) {
              throw new InterruptedException();
            }
          };
      // As Thread.sleep does, for the strategies that use it.
      WaitStrategy sleep =
          nanos -> {
            if (game.ticks > 0) {
              throw new InterruptedException();
            }
          };
      game.builder().waitStrategy(sleep).build().run();
      assertThat(Thread.interrupted()).isTrue();
      assertThat(game.calls).hasSize(2).endsWith("last");
    }
  }

  @Test
  void aGameWhoseStartWasInterruptedGetsNoInput() {
    Story story = Story.under(Timing.FIXED);
    story.inStart =
        loop -> {
          throw new InterruptedException();
        };
    Loop loop = story.builder().build();
    loop.send(new Story.Command(Story.Order.CANCEL, 0));
    loop.run();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(story.history).isEmpty();
  }
}
