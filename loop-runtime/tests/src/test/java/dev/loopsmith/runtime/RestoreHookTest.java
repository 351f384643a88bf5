package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnRestore;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.state.Unsaved;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RestoreHookTest {
  private static final long STEP = 10_000_000;

  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;
  private final Console game = new Console();

  @LoopConfig(name = "RestoredConsoleLoop", updatesPerSecond = 100)
  static class Console {
    @Unsaved final List<String> calls = new ArrayList<>();
    @Unsaved Consumer<Loop> inTick = loop -> {};
    @Unsaved Runnable inHook = () -> {};
    @Unsaved LoopSnapshot slot;

    @LoopPart(order = -1)
    final Speaker speaker = new Speaker();

    final class Speaker {
      @OnRestore
      void flush() {
        calls.add("flush");
        inHook.run();
      }
    }

    @OnInput
    void press(String key, Loop loop) {
      if (key.equals("save")) {
        slot = loop.history().snapshot();
      } else if (key.equals("load")) {
        loop.history().restore(slot);
      }
    }

    @Update
    void update(Loop loop) {
      inTick.accept(loop);
    }

    @OnRestore
    void redraw(LoopTime time) {
      // Only outside a tick does this come at once.
      time.whenFinal(() -> calls.add("redraw " + time.tick()));
    }

    @Render
    void render() {
      calls.add("render");
    }
  }

  private LoopBuilder<RestoredConsoleLoop> builder() {
    return RestoredConsoleLoop.builder(game).clock(new ManualClock());
  }

  private List<String> frame(Loop loop, int ticks) {
    game.calls.clear();
    loop.advance(ticks * STEP);
    return game.calls;
  }

  @Test
  void comesBetweenASeekAndTheNextRenderEvenInAPause() {
    Loop loop = builder().keepHistory(Duration.ofSeconds(1)).build();
    assertThat(frame(loop, 10)).containsExactly("render");
    loop.time().of(game.speaker).pause();
    assertThat(frame(loop, 1)).containsExactly("render");
    loop.pause();
    loop.history().seek(4);
    assertThat(frame(loop, 1)).containsExactly("flush", "redraw 4", "render");
    assertThat(frame(loop, 1)).containsExactly("render");
  }

  @Test
  void comesOnceForAllOfAFramesJumps() {
    Loop loop = builder().keepHistory(Duration.ofSeconds(1)).build();
    loop.send("save");
    frame(loop, 5);
    loop.history().seek(3);
    game.inTick = it -> it.history().restore(game.slot);
    assertThat(frame(loop, 4)).containsExactly("flush", "redraw 1", "render");
  }

  @Test
  void followsARestoreBetweenFrames() {
    Loop loop = builder().build();
    frame(loop, 2);
    LoopSnapshot saved = loop.history().snapshot();
    assertThat(frame(loop, 3)).containsExactly("render");
    loop.history().restore(saved);
    assertThat(frame(loop, 0)).containsExactly("flush", "redraw 2", "render");
  }

  @Test
  void followsAReplaysRecordedJumpsAndTheViewers() {
    Path file = folder.resolve("jumps");
    try (Loop live = builder().keepHistory(Duration.ofSeconds(1)).record(file).build()) {
      live.send("save");
      frame(live, 5);
      live.history().seek(2);
      frame(live, 3);
      live.send("load");
      frame(live, 9);
    }
    Loop replay = builder().keepHistory(Duration.ofSeconds(1)).replay(file).build();
    assertThat(frame(replay, 4)).containsExactly("render");
    assertThat(frame(replay, 2)).containsExactly("flush", "redraw 3", "render");
    assertThat(frame(replay, 3)).containsExactly("flush", "redraw 1", "render");
    replay.history().seek(7);
    assertThat(frame(replay, 0)).containsExactly("flush", "redraw 7", "render");
    replay.history().seek(0);
    assertThat(frame(replay, 0)).containsExactly("flush", "redraw 0", "render");
    replay.advance(20 * STEP);
  }

  @Test
  void isNotForVerifyingOrACorrection() {
    Loop loop = builder().verify(difference -> {}).rollback(8).build();
    assertThat(frame(loop, 5)).containsExactly("render");
    loop.rollback().submit(1, 2, "late");
    assertThat(frame(loop, 1)).containsExactly("render");
    assertThat(loop.rollback().rollbacks()).isEqualTo(1);
  }

  @Test
  void oneThatThrowsCostsNeitherTheNextNorTheRender() {
    game.inHook =
        () -> {
          throw new IllegalStateException("no device");
        };
    Loop loop = builder().onError(error -> game.calls.add(error.getMessage())).build();
    loop.history().restore(loop.history().snapshot());
    assertThat(frame(loop, 0)).containsExactly("flush", "no device", "redraw 0", "render");
  }

  @Test
  void withNoHandlerOneThatThrowsStopsTheLoop() {
    game.inHook =
        () -> {
          throw new IllegalStateException("no device");
        };
    Loop loop = builder().build();
    loop.history().restore(loop.history().snapshot());
    assertThatThrownBy(() -> frame(loop, 0)).hasMessage("no device");
    assertThat(game.calls).containsExactly("flush");
  }

  @ParameterizedTest
  @EnumSource
  void runsUnderEachDriver(Driving driving) {
    ManualClock clock = new ManualClock();
    Loop loop = builder().clock(clock).build();
    game.inHook = loop::stop;
    loop.sendAt(1, "save");
    loop.sendAt(4, "load");
    driving.drive(loop, clock, STEP);
    assertThat(game.calls).containsOnlyOnce("flush").endsWith("flush", "redraw 2", "render");
  }
}
