package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStop;
import dev.loopsmith.Update;
import dev.loopsmith.state.Unsaved;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WhenForgottenTest {
  private static final long STEP = 10_000_000;

  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;
  private final Theatre game = new Theatre();

  @Unsaved
  static final class Texture {
    final String name;
    boolean isDisposed;

    Texture(String name) {
      this.name = name;
    }
  }

  @LoopConfig(name = "TexturedTheatreLoop", updatesPerSecond = 100)
  static class Theatre {
    @Unsaved final List<String> disposed = new ArrayList<>();
    @Unsaved Consumer<Loop> inTick = loop -> {};
    @LoopPart Scene scene = new Scene("title");
    LoopSnapshot quickSave;

    final class Scene {
      final Texture texture;

      Scene(String name) {
        texture = new Texture(name);
      }

      @Update
      void use() {
        if (texture.isDisposed) {
          // Not an exception, which a prediction or a second run would drop.
          disposed.add("used " + texture.name);
        }
      }

      @OnStop
      void leave(LoopTime time) {
        time.whenForgotten(
            () -> {
              texture.isDisposed = true;
              disposed.add(texture.name);
            });
      }
    }

    @OnInput
    void go(String place, Loop loop) {
      if (place.equals("save")) {
        quickSave = loop.history().snapshot();
      } else {
        scene = new Scene(place);
      }
    }

    @Update
    void update(Loop loop) {
      inTick.accept(loop);
    }
  }

  private static LoopBuilder<TexturedTheatreLoop> builder(Theatre game) {
    return TexturedTheatreLoop.builder(game).clock(new ManualClock());
  }

  private LoopBuilder<TexturedTheatreLoop> withFiveTicks() {
    return builder(game).keepHistory(Duration.ofNanos(5 * STEP));
  }

  private static void seek(Loop loop, long tick) {
    loop.history().seek(tick);
    loop.advance(0);
  }

  private static void collect(WeakReference<?> unused) {
    for (int tries = 0; tries < 10 && unused.get() != null; tries++) {
      System.gc();
    }
    assertThat(unused.get()).isNull();
  }

  @Test
  void inAPlainLoopItComesAsTheTickEndsOrElseNow() {
    Loop loop = builder(game).build();
    game.inTick =
        it -> {
          it.time().whenForgotten(() -> game.disposed.add("effect"));
          game.disposed.add("tick");
        };
    loop.send("level");
    loop.advance(STEP);
    loop.time().whenForgotten(() -> game.disposed.add("now"));
    assertThat(game.disposed).containsExactly("tick", "effect", "title", "now");
    assertThatThrownBy(
            () ->
                CompletableFuture.runAsync(
                        () -> loop.time().whenForgotten(() -> {}), task -> new Thread(task).start())
                    .join())
        .hasMessageContaining("on another thread");
    loop.close();
    loop.time().whenForgotten(() -> game.disposed.add("after"));
    assertThat(game.disposed).endsWith("now", "level", "after");
  }

  @Test
  void aMispredictedSceneComesBackWithItsTexture() {
    Loop loop = builder(game).rollback(8).build();
    Theatre.Scene title = game.scene;
    loop.rollback().submit(0, 2, "wrong");
    loop.advance(5 * STEP);
    assertThat(game.scene).isNotSameAs(title);

    // The later input of the tick takes the change back.
    game.inTick = it -> game.scene = it.time().tick() == 2 ? title : game.scene;
    loop.rollback().submit(1, 2, "other");
    loop.rollback().submit(0, 6, "level");
    loop.rollback().confirm(4);
    loop.advance(STEP);
    assertThat(game.scene).isSameAs(title);

    loop.rollback().confirm(5);
    loop.advance(2 * STEP);
    assertThat(game.disposed).isEmpty();
    loop.rollback().confirm(6);
    loop.advance(0);
    assertThat(game.disposed).containsExactly("title");
  }

  @Test
  void aPredictionThatTheEndUndoesFreesNothingTwice() {
    Loop loop = builder(game).rollback(8).build();
    loop.rollback().submit(0, 2, "level");
    loop.advance(5 * STEP);
    loop.close();
    assertThat(game.disposed).containsExactly("title");
  }

  @Test
  void underRollbackACallBetweenTicksBelongsToTheNext() {
    Loop loop = builder(game).rollback(8).build();
    loop.advance(3 * STEP);
    loop.time().whenForgotten(() -> game.disposed.add("first"));
    loop.rollback().confirm(1);
    loop.advance(STEP);
    assertThat(game.disposed).isEmpty();
    loop.rollback().confirm(3);
    loop.advance(0);
    assertThat(game.disposed).containsExactly("first");
    loop.time().whenForgotten(() -> game.disposed.add("second"));
    loop.close();
    assertThat(game.disposed).containsExactly("first", "second", "title");
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 0, 8})
  void verifyingsSecondRunStillHasTheTexture(int window) {
    LoopBuilder<TexturedTheatreLoop> builder = builder(game).verify(difference -> {});
    Loop loop = (window < 0 ? builder : builder.rollback(window)).build();
    game.inTick = it -> game.scene = it.time().tick() == 2 ? game.new Scene("level") : game.scene;
    for (int tick = 0; tick < 5; tick++) {
      if (window >= 0) {
        loop.rollback().confirm(window == 0 ? tick : tick - 1);
      }
      loop.advance(STEP);
    }
    assertThat(game.disposed).containsExactly("title");
  }

  @Test
  void itWaitsForTheHistoryAndOutlastsScrubbing() {
    Loop loop = withFiveTicks().build();
    loop.sendAt(2, "level");
    loop.advance(5 * STEP);
    seek(loop, 1);
    seek(loop, 5);
    loop.advance(2 * STEP);
    assertThat(loop.history().earliestTick()).isEqualTo(2);
    assertThat(game.disposed).isEmpty();
    loop.advance(STEP);
    assertThat(game.disposed).containsExactly("title");
  }

  @Test
  void newPlayDropsItAndLetsGoOfIt() {
    Loop loop = withFiveTicks().build();
    List<WeakReference<Object>> given = new ArrayList<>();
    game.inTick =
        it -> {
          if (it.time().tick() == 2 && given.isEmpty()) {
            Runnable effect = () -> game.disposed.add("effect");
            given.add(new WeakReference<>(effect));
            it.time().whenForgotten(effect);
          }
        };
    loop.sendAt(2, "level");
    loop.advance(5 * STEP);
    seek(loop, 2);
    loop.advance(20 * STEP);
    assertThat(game.disposed).isEmpty();
    collect(given.get(0));
    loop.close();
    assertThat(game.disposed).containsExactly("title");
  }

  @Test
  void aSnapshotHoldsItBackUntilTheGameDropsIt() {
    Loop loop = builder(game).build();
    loop.send("save");
    loop.sendAt(2, "level");
    loop.advance(10 * STEP);
    loop.pause();
    System.gc();
    loop.advance(STEP);
    assertThat(game.disposed).isEmpty();

    WeakReference<LoopSnapshot> dropped = new WeakReference<>(game.quickSave);
    game.quickSave = null;
    collect(dropped);
    loop.advance(STEP);
    assertThat(game.disposed).containsExactly("title");
  }

  @Test
  void aSnapshotOnAnAbandonedBranchBringsItBack() {
    Loop loop = withFiveTicks().build();
    loop.sendAt(2, "level");
    loop.advance(4 * STEP);
    LoopSnapshot inLevel = loop.history().snapshot();
    seek(loop, 1);
    loop.send("cave");
    loop.advance(20 * STEP);
    assertThat(game.disposed).isEmpty();
    loop.history().restore(inLevel);
    loop.advance(STEP);
    assertThat(game.disposed).containsExactly("title");
    assertThat(game.scene.texture.name).isEqualTo("level");
  }

  @Test
  void aReplayWaitsForItsRecordedSeeksAndWithAHistoryForItsEnd() {
    Path file = folder.resolve("scenes");
    try (Loop live = withFiveTicks().record(file).build()) {
      live.sendAt(2, "wrong");
      live.advance(4 * STEP);
      seek(live, 1);
      live.sendAt(3, "level");
      live.sendAt(50, "cave");
      for (int frame = 0; frame < 8; frame++) {
        live.advance(10 * STEP);
      }
    }
    Theatre plain = new Theatre();
    Loop replay = builder(plain).replay(file).build();
    replay.advance(6 * STEP);
    assertThat(plain.disposed).isEmpty();
    replay.advance(STEP);
    assertThat(plain.disposed).containsExactly("title");
    replay.close();

    Theatre viewed = new Theatre();
    Loop viewer = builder(viewed).keepHistory(Duration.ofSeconds(1)).replay(file).build();
    for (long tick : new long[] {75, 0, 40, 2, 70}) {
      seek(viewer, tick);
      viewer.advance(2 * STEP);
    }
    assertThat(viewed.disposed).isEmpty();
    viewer.advance(20 * STEP);
    assertThat(viewed.disposed).isEqualTo(game.disposed).containsExactly("title", "level", "cave");
  }

  @Test
  void anEffectThatThrowsGoesToTheErrorPolicyAndCostsNoOtherItsTurn() {
    game.inTick =
        it -> {
          if (it.time().tick() == 0) {
            it.time()
                .whenForgotten(
                    () -> {
                      throw new IllegalStateException("lost");
                    });
          }
        };
    Loop handled = withFiveTicks().onError(error -> game.disposed.add(error.getMessage())).build();
    handled.send("level");
    handled.advance(10 * STEP);
    assertThat(game.disposed).containsExactly("lost", "title");

    game.disposed.clear();
    Loop unhandled = withFiveTicks().build();
    unhandled.send("cave");
    assertThatThrownBy(() -> unhandled.advance(10 * STEP)).hasMessage("lost");
    assertThat(game.disposed).containsExactly("level", "cave");
  }
}
