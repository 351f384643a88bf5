package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;

class TaskQueueTest {
  private final Game game = new Game();
  private final Loop loop = game.fixed(100).build();
  private final List<String> calls = new ArrayList<>();

  @Test
  void tasksRunInOrderBeforeTheFrameEvenWhilePaused() {
    game.beforeFrame = unused -> calls.add("frame");
    loop.pause();
    loop.execute(() -> calls.add("a " + loop.isLoopThread()));
    loop.execute(() -> calls.add("b"));
    loop.advance(0);
    assertThat(calls).containsExactly("a true", "b", "frame");
  }

  @Test
  void aFullQueueRefusesAndStatesItsLimit() {
    for (int i = 0; i < 10_000; i++) {
      loop.execute(() -> calls.add("task"));
    }
    assertThatThrownBy(() -> loop.execute(() -> {}))
        .isInstanceOf(RejectedExecutionException.class)
        .hasMessageContaining("10000");
    loop.advance(0);
    assertThat(calls).hasSize(10_000);
  }

  @Test
  void acceptedTasksRunBeforeOnStopEvenIfOneFails() {
    game.onStop = unused -> calls.add("stop");
    loop.execute(
        () -> {
          throw new IllegalStateException("boom");
        });
    loop.execute(() -> calls.add("task"));
    assertThatThrownBy(loop::run).hasMessage("boom");
    assertThat(calls).containsExactly("task", "stop");
    assertThatThrownBy(() -> loop.execute(() -> {})).isInstanceOf(RejectedExecutionException.class);
  }

  @Test
  void tasksRunEvenIfTheLoopIsNeverDriven() {
    loop.execute(() -> calls.add("task"));
    loop.close();
    assertThat(calls).containsExactly("task");
  }

  @Test
  void aTaskThatQueuesItselfNeitherStarvesFramesNorFailsTheStop() {
    loop.execute(
        new Runnable() {
          @Override
          public void run() {
            calls.add("task");
            loop.execute(this);
          }
        });
    game.stopAfter(1);
    loop.run();
    assertThat(game.frames).isEqualTo(101);
    assertThat(calls).hasSize(102);
  }

  @Test
  void slowTasksAreSpreadOverFrames() {
    for (int i = 0; i < 100; i++) {
      loop.execute(
          () -> {
            calls.add("task");
            game.clock.advance(10 * MILLI);
          });
    }
    loop.poll();
    assertThat(calls).hasSize(5);
    assertThat(game.frames).isEqualTo(1);
  }
}
