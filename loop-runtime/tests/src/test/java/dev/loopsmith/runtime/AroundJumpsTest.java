package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Checksum;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.LoopTimer;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStop;
import dev.loopsmith.Update;
import dev.loopsmith.state.Unsaved;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How frames, verifying and the end of a loop behave when the game goes back. */
class AroundJumpsTest {
  private static final long STEP = 20_000_000;

  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;
  private final Course game = new Course();

  @LoopConfig(name = "JumpingCourseLoop", updatesPerSecond = 50)
  static class Course {
    @Unsaved final List<String> calls = new ArrayList<>();
    @Unsaved final LoopSnapshot[] slots = new LoopSnapshot[2];
    @Unsaved Consumer<Loop> inTick = loop -> {};
    @Unsaved Consumer<Loop> inStep = loop -> {};
    @Unsaved int stepsRun;
    @LoopPart Runner runner = new Runner();
    @Checksum int steps;

    static final class Runner {
      int place;

      @Update
      void run() {
        place++;
      }
    }

    @OnInput
    void press(String key, Loop loop) {
      switch (key) {
        case "save" -> slots[0] = loop.history().snapshot();
        case "load" -> loop.history().restore(slots[0]);
        case "seek" -> loop.history().seek(1);
        default -> loop.execute(() -> calls.add(key));
      }
    }

    @Update
    void tick(Loop loop) {
      inTick.accept(loop);
    }

    @Update(perSecond = 144)
    void step(Loop loop) {
      assertThat(stepsRun++).as("steps, if each frame ends").isLessThan(5000);
      steps++;
      inStep.accept(loop);
    }

    @OnStop
    void stop() {
      calls.add("stop");
    }
  }

  private static LoopBuilder<JumpingCourseLoop> builder(Course game) {
    return JumpingCourseLoop.builder(game).clock(new ManualClock());
  }

  private LoopBuilder<JumpingCourseLoop> withHistory() {
    return builder(game).keepHistory(Duration.ofSeconds(10));
  }

  @Test
  void anUnsavedSlotLoadsUnderVerifying() {
    List<LoopDifference> found = new ArrayList<>();
    Loop loop = builder(game).verify(found::add).build();
    loop.sendAt(2, "save");
    loop.advance(3 * STEP);
    LoopSnapshot first = game.slots[0];
    loop.sendAt(7, "load");
    loop.advance(5 * STEP);
    assertThat(game.slots[0]).isSameAs(first);
    assertThat(game.runner.place).isEqualTo(3);
    assertThat(found).isEmpty();
  }

  @Test
  void aSnapshotThatOnlyTheSecondRunTakesLoadsToo() {
    game.inTick =
        it -> {
          if (it.time().tick() == 2) {
            game.slots[game.slots[0] == null ? 0 : 1] = it.history().snapshot();
          }
        };
    Loop loop = builder(game).verify(difference -> {}).build();
    loop.advance(6 * STEP);
    loop.history().restore(game.slots[1]);
    assertThat(game.runner.place).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"playing", "unlimited", "single step"})
  void framesGoOnWhenAStepKeepsRestoringItsCheckpoint(String how) {
    game.inStep =
        it -> {
          if (game.steps == 1) {
            game.slots[0] = it.history().snapshot();
          } else {
            it.history().restore(game.slots[0]);
          }
        };
    Loop loop = builder(game).build();
    if (how.equals("unlimited")) {
      loop.setSpeed(Double.POSITIVE_INFINITY);
    } else if (how.equals("single step")) {
      loop.pause();
      loop.step(1);
    }
    for (int frame = 0; frame < 100; frame++) {
      loop.advance(STEP);
    }
    assertThat(game.steps).isEqualTo(1);
    assertThat(game.stepsRun).isGreaterThan(100);

    // The two seconds that no tick used are not all made up.
    game.inStep = it -> {};
    loop.setSpeed(1);
    loop.advance(STEP);
    assertThat(loop.time().tick()).isBetween(1L, 16L);
  }

  @Test
  void oneRestoreFromAStepDoesNotEndItsFrame() {
    game.inStep =
        it -> {
          if (game.stepsRun == 1) {
            game.slots[0] = it.history().snapshot();
          } else if (game.stepsRun == 2) {
            it.history().restore(game.slots[0]);
          }
        };
    Loop loop = builder(game).build();
    loop.advance(4 * STEP);
    assertThat(loop.time().tick()).isEqualTo(4);
  }

  @Test
  void framesGoOnWhenAStepKeepsSeeking() {
    Loop loop = withHistory().build();
    loop.advance(5 * STEP);
    game.inStep = it -> it.history().seek(5);
    loop.advance(4 * STEP);
    assertThat(loop.time().tick()).isEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4, 8})
  void aSeekFromEachTickGoesBackATickInEachFrame(int ticksAFrame) {
    Path file = folder.resolve("back");
    List<Long> ticks = new ArrayList<>();
    try (Loop loop = withHistory().record(file).build()) {
      loop.advance(10 * STEP);
      loop.advance(10 * STEP);
      game.inTick =
          it -> {
            ticks.add(it.time().tick());
            it.history().seek(it.time().tick() - 1);
          };
      for (int frame = 0; frame < 16; frame++) {
        loop.advance(ticksAFrame * STEP);
      }
      assertThat(loop.metrics().droppedTime())
          .isEqualTo(Duration.ofNanos(16L * (ticksAFrame - 1) * STEP));

      // Letting go brings no burst of ticks.
      game.inTick = it -> {};
      loop.advance(2 * STEP);
    }
    assertThat(ticks).isEqualTo(LongStream.range(0, 16).map(n -> 20 - n).boxed().toList());
    Course again = new Course();
    builder(again).replay(file).build().run();
    assertThat(again.runner.place).isEqualTo(game.runner.place).isEqualTo(6);
  }

  @Test
  void singleStepsFollowTheirSeeksToo() {
    Loop loop = withHistory().build();
    loop.advance(10 * STEP);
    game.inTick = it -> it.history().seek(it.time().tick() - 1);
    loop.pause();
    loop.step(3);
    for (int frame = 0; frame < 4; frame++) {
      loop.advance(0);
    }
    assertThat(loop.time().tick()).isEqualTo(7);
  }

  @ParameterizedTest
  @ValueSource(strings = {"seek", "task"})
  void anInputThatComesAsTheLoopStopsReplays(String key) {
    Path file = folder.resolve("last");
    try (Loop loop = withHistory().record(file).build()) {
      loop.advance(3 * STEP);
      loop.send(key);
    }
    Course again = new Course();
    builder(again).replay(file).build().run();
    assertThat(again.runner.place).isEqualTo(3);
    assertThat(again.calls)
        .isEqualTo(game.calls)
        .isEqualTo(key.equals("task") ? List.of("task", "stop") : List.of("stop"));
  }

  @Test
  void aTickThatBecomesFinalAsTheLoopStopsMayQueueATask() {
    Loop loop = builder(game).rollback(8).build();
    loop.advance(4 * STEP);
    loop.rollback().submit(0, 1, "task");
    loop.rollback().confirm(2);
    loop.close();
    assertThat(game.calls).containsExactly("task", "stop");
    assertThatThrownBy(() -> loop.execute(() -> {})).isInstanceOf(RejectedExecutionException.class);
  }

  @Test
  void theLogNamesADrawOutsideATickButNoneThatGoingBackUndoes() {
    game.inTick = it -> it.random().nextInt();
    try (Loop loop =
        withHistory().verify(difference -> {}).record(folder.resolve("draws")).build()) {
      loop.advance(5 * STEP);
      loop.history().seek(2);
      loop.advance(2 * STEP);
      assertThat(log.lines).isEmpty();
      loop.execute(() -> loop.random().nextInt());
      loop.advance(STEP);
    }
    assertThat(log.lines)
        .singleElement()
        .asString()
        .contains("drawn from loop.random() outside a tick", "before tick 4");
  }

  @Test
  void theLogNamesEachKindOfChangeThatARecordingLacks() {
    try (Loop loop = builder(game).record(folder.resolve("tasks")).build()) {
      LoopTimer timer = loop.time().afterTicks(100, () -> {});
      game.inTick = it -> it.time().of(game.runner).setSpeed(2);
      loop.advance(3 * STEP);
      loop.setUpdatesPerSecond(25);
      assertThat(log.lines).isEmpty();

      loop.execute(() -> loop.time().of(game.runner).pause());
      loop.execute(() -> loop.time().of(game.runner).pause());
      loop.advance(0);
      assertThat(log.lines)
          .singleElement()
          .asString()
          .contains(
              "A part was paused outside a tick of JumpingCourseLoop, before tick 3",
              "Send an input");

      loop.execute(
          () -> {
            loop.time().of(game.runner).resume();
            loop.time().of(game.runner).setSpeed(3);
            loop.time().afterTicks(1, () -> {});
            timer.cancel();
            game.runner = new Course.Runner();
          });
      loop.advance(0);
    }
    assertThat(log.lines)
        .map(line -> line.substring("WARNING ".length(), line.indexOf(" outside")))
        .containsExactly(
            "A part was paused",
            "A part was resumed",
            "A part's speed was set",
            "A timer was set",
            "A timer was cancelled",
            "A part was replaced");
  }
}
