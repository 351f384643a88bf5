package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.OnStart;
import dev.loopsmith.Timing;
import dev.loopsmith.Update;
import java.time.Duration;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Short spells outside game time, under a host whose times are not quite the loop's clock's. */
class NoisyHostTest {
  private static final long MICRO = 1000;
  private static final long FRAME = 20 * MILLI;
  private static final int FRAMES = 30;

  enum Idle {
    START,
    SCENE,
    PAUSE
  }

  @LoopConfig(name = "TheatreLoop", timing = Timing.VARIABLE, updatesPerSecond = 50)
  static final class Theatre {
    @LoopPart Scene scene = new Scene(() -> {});
  }

  static final class Scene {
    private final Runnable load;

    Scene(Runnable load) {
      this.load = load;
    }

    @OnStart
    void start() {
      load.run();
    }

    @Update
    void update() {}
  }

  private final ManualClock clock = new ManualClock();
  private final Theatre theatre = new Theatre();
  private final Loop loop = TheatreLoop.builder(theatre).clock(clock).build();

  /** Has the clock see this long of no game time, within the frame that is about to run. */
  private void idleIfDue(int frame, Idle idle, long nanos) {
    Runnable load = () -> clock.advance(nanos);
    if (frame != (idle == Idle.START ? 0 : 10)) {
      return;
    } else if (idle == Idle.START) {
      theatre.scene = new Scene(load);
    } else if (idle == Idle.SCENE) {
      loop.execute(() -> theatre.scene = new Scene(load));
    } else {
      loop.execute(
          () -> {
            loop.pause();
            load.run();
            loop.resume();
          });
    }
  }

  static Stream<Arguments> noise() {
    return Stream.of(Idle.values())
        .flatMap(
            idle ->
                Stream.of(
                    Arguments.of(idle, 10 * MILLI, 20 * MICRO, true),
                    Arguments.of(idle, 10 * MILLI, 20 * MICRO, false),
                    Arguments.of(idle, MILLI, 2 * MICRO, true),
                    Arguments.of(idle, 3 * MILLI, 500 * MICRO, true),
                    Arguments.of(idle, 15 * MILLI, 3 * MILLI, true),
                    Arguments.of(idle, FRAME, 20 * MICRO, true),
                    Arguments.of(idle, 500 * MILLI, 3 * MILLI, false)));
  }

  @ParameterizedTest
  @MethodSource("noise")
  void measuredTimesLeaveItOut(Idle idle, long idleNanos, long noiseNanos, boolean stamped) {
    Random random = new Random(1);
    long previous = 0;
    for (int frame = 0; frame <= FRAMES; frame++) {
      idleIfDue(frame, idle, idleNanos);
      long calledAt = clock.nanoTime();
      long now = calledAt - (frame == 0 ? 0 : random.nextLong(noiseNanos));
      if (stamped) {
        loop.advanceTo(now);
      } else {
        loop.advance(now - previous);
      }
      previous = now;
      clock.advance(Math.max(0, calledAt + FRAME - clock.nanoTime()));
    }
    assertThat(loop.metrics().gameTime().toNanos())
        .isCloseTo(previous - idleNanos, within(noiseNanos));
    assertThat(loop.metrics().droppedTime()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void madeUpTimesAreExactEvenIfALoadTakesAboutAsLong(Idle idle) {
    long total = 0;
    for (int frame = 0; frame <= FRAMES; frame++) {
      idleIfDue(frame, idle, FRAME - 100 * MICRO);
      long nanos = frame == 0 ? 0 : FRAME + frame * MICRO;
      loop.advance(nanos);
      total += nanos;
      clock.advance(30 * MICRO);
    }
    assertThat(loop.metrics().gameTime()).isEqualTo(Duration.ofNanos(total));
  }

  @ParameterizedTest
  @EnumSource
  void soIsOneNumberGivenAtAboutItsOwnPace(Idle idle) {
    for (int frame = 0; frame < FRAMES; frame++) {
      idleIfDue(frame, idle, 10 * MILLI);
      long now = clock.nanoTime();
      loop.advance(FRAME);
      clock.advance(now + FRAME + 20 * MICRO - clock.nanoTime());
    }
    assertThat(loop.metrics().gameTime()).isEqualTo(Duration.ofNanos(FRAMES * FRAME));
  }
}
