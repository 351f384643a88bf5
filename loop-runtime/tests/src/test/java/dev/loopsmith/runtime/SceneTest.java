package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.loopsmith.BeforeFrame;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SceneTest {
  private final ManualClock clock = new ManualClock();
  private final List<String> calls = new ArrayList<>();
  private final Stage stage = new Stage();
  private Consumer<String> onCall = call -> {};

  private void call(String name) {
    calls.add(name);
    onCall.accept(name);
  }

  @LoopConfig(name = "StageLoop", updatesPerSecond = 50)
  final class Stage {
    @LoopPart Scene scene = new Scene("a");
  }

  final class Scene {
    private final String name;

    Scene(String name) {
      this.name = name;
    }

    @OnStart
    void start() {
      call(name + ".start");
    }

    @BeforeFrame
    void before() {
      call(name + ".before");
    }

    @Update
    void update() {
      call(name + ".update");
    }

    @Update(order = 1)
    void late() {
      call(name + ".late");
    }

    @Render
    void render() {
      call(name + ".render");
    }

    @OnStop
    void stop() {
      call(name + ".stop");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "a.start, a.start a.stop b.start b.before b.update b.late b.render b.stop",
    "a.before, a.start a.before a.stop b.start b.update b.late b.render b.stop",
    "a.update, a.start a.before a.update a.late a.stop b.start b.render b.stop",
    "a.render, a.start a.before a.update a.late a.render a.stop b.start b.stop",
    "a.stop, a.start a.before a.update a.late a.render a.stop"
  })
  void aChangeWaitsForTheEndOfItsTickOrPhase(String where, String expected) {
    onCall = call -> stage.scene = call.equals(where) ? new Scene("b") : stage.scene;
    try (Loop loop = StageLoop.builder(stage).clock(clock).build()) {
      loop.advance(20 * MILLI);
    }
    assertThat(String.join(" ", calls)).isEqualTo(expected);
  }

  @ParameterizedTest
  @EnumSource
  void loadingASceneIsNotGameTime(Driving driving) {
    Loop loop = StageLoop.builder(stage).clock(clock).build();
    loop.time().afterTicks(10, () -> stage.scene = new Scene("b"));
    loop.time().afterTicks(49, loop::stop);
    onCall = call -> clock.advance(call.equals("b.start") ? 4 * SECOND : 0);
    driving.drive(loop, clock, 20 * MILLI);
    assertThat(clock.nanoTime()).isBetween(5 * SECOND, 5 * SECOND + 20 * MILLI);
    assertThat(loop.metrics().droppedTime()).isZero();
    assertThat(loop.metrics().pausedTime()).isEqualTo(Duration.ofSeconds(4));
  }

  @Test
  void aSceneThatFailsToStopLetsNoOtherStart() {
    onCall =
        call -> {
          stage.scene = new Scene("b");
          if (call.equals("a.stop")) {
            throw new IllegalStateException();
          }
        };
    assertThatIllegalStateException()
        .isThrownBy(StageLoop.builder(stage).clock(clock).build()::run);
    assertThat(calls).containsExactly("a.start", "a.stop");
  }

  @Test
  void scenesThatKeepReplacingEachOtherDoNotHangAFrame() {
    onCall = call -> stage.scene = new Scene("b");
    StageLoop.builder(stage).clock(clock).build().advance(0);
    assertThat(calls).contains("b.render");
  }

  @LoopConfig(name = "EnemyLoop")
  static final class Enemy {
    final List<Double> drawn = new ArrayList<>();
    double x;

    @Update(perSecond = 10)
    void move() {
      x++;
    }

    @Render
    void draw(LoopTime time) {
      drawn.add(x - 1 + time.alpha(10));
    }
  }

  @Test
  void somethingAtItsOwnRateMovesEvenlyWithItsOwnAlpha() {
    Enemy enemy = new Enemy();
    Loop loop = EnemyLoop.builder(enemy).clock(clock).framesPerSecond(144).build();
    for (int frame = 0; frame < 1440; frame++) {
      clock.advance(loop.poll());
      assertThat(enemy.drawn.get(frame)).isCloseTo(frame * 10 / 144.0 - 1, within(1e-6));
    }
  }
}
