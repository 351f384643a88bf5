package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.generated.LoopSpec;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MultiRateTest {
  private final Game game = new Game();
  private final StringBuilder calls = new StringBuilder();

  private LoopBuilder<Loop> lanes(Timing timing, UnaryOperator<LoopSpec> spec) {
    game.update = loop -> calls.append((char) ('a' + game.timestep.lane()));
    return game.builder(timing, spec);
  }

  @Test
  void stepsInterleaveInGameTimeOrderWithTheFasterFirst() {
    lanes(Timing.FIXED, spec -> spec.updatesPerSecond(30).mainLane(0).lane(20, 0))
        .build()
        .advance(200 * MILLI);
    assertThat(calls).hasToString("abaababaab");
  }

  @Test
  void orderComesBeforeRateAtOneInstant() {
    lanes(Timing.FIXED, spec -> spec.updatesPerSecond(30).lane(10, -1).mainLane(0))
        .build()
        .advance(100 * MILLI);
    assertThat(calls).hasToString("bbab");
  }

  @Test
  void whichIsFasterFollowsTheMainRateAtRunTime() {
    lanes(Timing.FIXED, spec -> spec.mainLane(0).lane(20, 0))
        .updatesPerSecond(10)
        .build()
        .advance(100 * MILLI);
    assertThat(calls).hasToString("bba");
  }

  @Test
  void theOrderOfCallsDoesNotDependOnHowTimeIsCutIntoFrames() {
    Loop loop =
        lanes(Timing.FIXED, spec -> spec.updatesPerSecond(60).mainLane(0).lane(1 / 0.6, 0)).build();
    Random random = new Random(3);
    while (calls.length() < 37 * 20_000) {
      loop.advance(random.nextLong(200 * MILLI));
    }
    assertThat(calls.toString().startsWith(("a".repeat(36) + "b").repeat(20_000))).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void anOwnRateIsFixedUnderEveryPolicy(Timing timing) {
    LoopBuilder<Loop> builder = lanes(timing, spec -> spec.lane(500, 0).mainLane(0).lane(7, 0));
    Game.Hook record = game.update;
    game.update =
        loop -> {
          record.run(loop);
          assertThat(game.timestep.lane() != 2 || game.delta == 1 / 7.0).isTrue();
        };
    assertThat(game.play(builder, 10).updates()).isEqualTo(600);
    assertThat(calls.chars().filter(lane -> lane == 'a').count()).isEqualTo(5000);
    assertThat(calls.chars().filter(lane -> lane == 'c').count()).isEqualTo(70);
  }

  @Test
  void variableTimingKeepsItsOneUpdateWhenAnotherLaneUsesUpTheFrame() {
    LoopBuilder<Loop> builder =
        game.builder(Timing.VARIABLE, spec -> spec.lane(1000, 0).mainLane(0));
    game.update = game.work(5 * MILLI);
    assertThat(game.play(builder, 10).updates()).isEqualTo(game.frames - 1);
  }

  @Test
  void aSingleStepIsOneMainStepAndTheOthersWithinIt() {
    Loop loop =
        lanes(Timing.FIXED, spec -> spec.updatesPerSecond(10).lane(30, 0).mainLane(0)).build();
    loop.pause();
    loop.step(1);
    loop.advance(SECOND);
    loop.advance(SECOND);
    assertThat(calls).hasToString("aaab");
  }
}
