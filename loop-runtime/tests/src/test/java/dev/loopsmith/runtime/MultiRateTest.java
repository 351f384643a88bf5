package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.Render;
import dev.loopsmith.Timing;
import dev.loopsmith.Update;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MultiRateTest {
  private final ManualClock clock = new ManualClock();
  private final StringBuilder calls = new StringBuilder();
  private Runnable inUpdate = () -> {};

  private void call(char name) {
    calls.append(name);
    inUpdate.run();
  }

  private long count(char name) {
    return calls.chars().filter(call -> call == name).count();
  }

  abstract class Main {
    @Update
    void main() {
      call('m');
    }
  }

  @LoopConfig(name = "TwentyLoop", updatesPerSecond = 30)
  final class Twenty extends Main {
    @Update(perSecond = 20)
    void own() {
      call('o');
    }
  }

  @LoopConfig(name = "OrderedLoop", updatesPerSecond = 30)
  final class Ordered extends Main {
    @Update(perSecond = 10, order = -1)
    void first() {
      call('f');
    }

    @Update(perSecond = 10, order = 1)
    void between() {
      call('b');
    }

    @Update(order = 2)
    void last() {
      call('l');
    }
  }

  @LoopConfig(name = "SlowLoop")
  final class Slow extends Main {
    @Update(perSecond = 1 / 0.6)
    void own() {
      call('o');
    }
  }

  abstract class Three extends Main {
    @Update(perSecond = 500)
    void fast() {
      call('f');
    }

    @Update(perSecond = 7)
    void slow(double seconds) {
      assertThat(seconds).isEqualTo(1 / 7.0);
      call('s');
    }

    @Render
    void render(Loop loop) {
      calls.append('|');
      if (clock.nanoTime() >= 10 * SECOND) {
        loop.stop();
      }
    }
  }

  @LoopConfig(name = "ThreeFixedLoop")
  final class ThreeFixed extends Three {}

  @LoopConfig(name = "ThreeVariableLoop", timing = Timing.VARIABLE)
  final class ThreeVariable extends Three {}

  @LoopConfig(name = "ThreeSemiFixedLoop", timing = Timing.SEMI_FIXED)
  final class ThreeSemiFixed extends Three {}

  @LoopConfig(name = "ThreeFrameSkipLoop", timing = Timing.FRAME_SKIP)
  final class ThreeFrameSkip extends Three {}

  private LoopBuilder<? extends Loop> three(Timing timing) {
    LoopBuilder<? extends Loop> builder =
        switch (timing) {
          case FIXED -> ThreeFixedLoop.builder(new ThreeFixed());
          case VARIABLE -> ThreeVariableLoop.builder(new ThreeVariable());
          case SEMI_FIXED -> ThreeSemiFixedLoop.builder(new ThreeSemiFixed());
          case FRAME_SKIP -> ThreeFrameSkipLoop.builder(new ThreeFrameSkip());
        };
    return builder.clock(clock);
  }

  @Test
  void stepsInterleaveInGameTimeOrderWithTheFasterFirst() {
    TwentyLoop.builder(new Twenty()).clock(clock).build().advance(200 * MILLI);
    assertThat(calls).hasToString("mommomommo");
  }

  @Test
  void orderComesBeforeRateAtOneInstant() {
    OrderedLoop.builder(new Ordered()).clock(clock).build().advance(100 * MILLI);
    assertThat(calls).hasToString("mlmlfmbl");
  }

  @Test
  void whichIsFasterFollowsTheMainRateAtRunTime() {
    TwentyLoop.builder(new Twenty()).clock(clock).updatesPerSecond(10).build().advance(100 * MILLI);
    assertThat(calls).hasToString("oom");
  }

  @Test
  void theOrderOfCallsDoesNotDependOnHowTimeIsCutIntoFrames() {
    Loop loop = SlowLoop.builder(new Slow()).clock(clock).build();
    Random random = new Random(3);
    while (calls.length() < 37 * 20_000) {
      loop.advance(random.nextLong(200 * MILLI));
    }
    assertThat(calls.toString().startsWith(("m".repeat(36) + "o").repeat(20_000))).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void anOwnRateIsFixedUnderEveryPolicy(Timing timing) {
    three(timing).build().run();
    assertThat(List.of(count('m'), count('f'), count('s'))).containsExactly(600L, 5000L, 70L);
  }

  @Test
  void variableTimingKeepsItsOneUpdateWhenAnotherLaneUsesUpTheFrame() {
    inUpdate = () -> clock.advance(5 * MILLI);
    three(Timing.VARIABLE).build().run();
    assertThat(count('m')).isEqualTo(count('|') - 1);
  }

  @Test
  void aSingleStepIsOneMainStepAndTheOthersWithinIt() {
    Loop loop = TwentyLoop.builder(new Twenty()).clock(clock).updatesPerSecond(5).build();
    loop.pause();
    loop.step(1);
    loop.advance(SECOND);
    loop.advance(SECOND);
    assertThat(calls).hasToString("oooom");
  }

  /** A failure skips the rest of its own rate's step, and no other rate's comes late for it. */
  @ParameterizedTest
  @CsvSource({"1, m T ml fmbl", "6, mlmlfmb T", "5, mlmlfml T"})
  void anUpdateThatThrowsEndsTheStepOfItsRateAlone(int failingCall, String expected) {
    inUpdate =
        () -> {
          if (calls.length() == failingCall) {
            throw new IllegalStateException();
          }
        };
    Loop loop = OrderedLoop.builder(new Ordered()).clock(clock).onError(exception -> {}).build();
    loop.advance(100 * MILLI);
    loop.execute(() -> calls.append('T'));
    loop.advance(0);
    assertThat(calls).hasToString(expected.replace(" ", ""));
    assertThat(loop.metrics().errors()).isOne();
  }
}
