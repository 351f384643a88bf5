package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.input.PointerChange.PRIMARY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Checksum;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.OnInput;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.input.InputFeed;
import dev.loopsmith.runtime.input.InputState;
import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.runtime.input.PointerChange;
import dev.loopsmith.state.Unsaved;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class KeysGoingBackTest {
  private static final long TICK = 10 * MILLI;
  private static final int SAVE = 1;
  private static final int LOAD = 2;
  private static final int TOGGLE = 3;
  private static final int RIGHT = 4;
  private static final int LEFT = 5;

  enum LoadsOn {
    PRESS,
    RELEASE,
    PRESS_IN_HOOK,
    RELEASE_IN_HOOK,
    RELEASE_NOTED_BY_HOOK,
    BUTTON_RELEASE,
    BUTTON_RELEASE_IN_HOOK
  }

  static final class Keeper {
    final Set<Integer> down = new TreeSet<>();
    int buttons;

    @OnInput
    void hear(KeyChange key) {
      if (key.down()) {
        down.add(key.code());
      } else {
        down.remove(key.code());
      }
    }

    @OnInput
    void hear(PointerChange pointer) {
      buttons = pointer.buttons();
    }
  }

  @LoopConfig(name = "QuickSaverLoop", updatesPerSecond = 100)
  static final class QuickSaver {
    @LoopPart(order = -1)
    final InputState input = new InputState();

    @LoopPart final Keeper saved = new Keeper();
    @Unsaved @LoopPart final Keeper unsaved = new Keeper();
    @Unsaved @LoopPart final InputState unsavedInput = new InputState();

    final LoadsOn loadsOn;
    LoopSnapshot slot;
    boolean noted;
    int buttons;
    @Checksum long seen;

    @Unsaved int loads;
    @Unsaved int toggles;
    @Unsaved int togglesInHook;
    @Unsaved int edges;
    @Unsaved boolean seeksSlowly;

    QuickSaver(LoadsOn loadsOn) {
      this.loadsOn = loadsOn;
    }

    @OnInput
    void hear(KeyChange key, Loop loop) {
      togglesInHook += key.code() == TOGGLE && key.down() ? 1 : 0;
      if (key.code() == LOAD) {
        noted = !key.down();
        loadIf(loadsOn == (key.down() ? LoadsOn.PRESS_IN_HOOK : LoadsOn.RELEASE_IN_HOOK), loop);
      }
    }

    @OnInput
    void hear(PointerChange pointer, Loop loop) {
      loadIf(loadsOn == LoadsOn.BUTTON_RELEASE_IN_HOOK && buttons > pointer.buttons(), loop);
      buttons = pointer.buttons();
    }

    @Update
    void update(Loop loop) {
      if (input.wasPressed(SAVE)) {
        slot = loop.history().snapshot();
      }
      loadIf(loadsOn == LoadsOn.PRESS && input.wasPressed(LOAD), loop);
      loadIf(loadsOn == LoadsOn.RELEASE && input.wasReleased(LOAD), loop);
      loadIf(loadsOn == LoadsOn.BUTTON_RELEASE && input.wasButtonReleased(PRIMARY), loop);
      loadIf(loadsOn == LoadsOn.RELEASE_NOTED_BY_HOOK && noted, loop);
      noted = false;
      toggles += input.wasPressed(TOGGLE) ? 1 : 0;
      edges += input.wasButtonPressed(PRIMARY) || input.wasButtonReleased(PRIMARY) ? 1 : 0;
      for (int code = RIGHT; code <= LEFT; code++) {
        edges += input.wasPressed(code) || input.wasReleased(code) ? 1 : 0;
        seen = 31 * seen + (input.isDown(code) ? 1 : 0) + (saved.down.contains(code) ? 2 : 0);
      }
    }

    @Update(perSecond = 10)
    void think(Loop loop) {
      seen = 31 * seen + (input.wasPressed(RIGHT) ? 1 : 0);
      if (seeksSlowly && input.wasPressed(LEFT)) {
        loads++;
        loop.history().seek(loop.time().tick() - 2);
      }
    }

    private void loadIf(boolean wanted, Loop loop) {
      if (wanted && slot != null) {
        loads++;
        loop.history().restore(slot);
      }
    }
  }

  private QuickSaver game;
  private Loop loop;
  private InputFeed feed;

  private LoopBuilder<QuickSaverLoop> builder(LoadsOn loadsOn) {
    game = new QuickSaver(loadsOn);
    return QuickSaverLoop.builder(game).clock(new ManualClock()).keepHistory(Duration.ofSeconds(1));
  }

  private void open(LoopBuilder<QuickSaverLoop> builder) {
    loop = builder.build();
    feed = new InputFeed(loop);
    play(1);
  }

  private void play(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      loop.advance(TICK);
    }
  }

  private void hold(int code, int ticks) {
    feed.key(code, true);
    play(ticks);
    feed.key(code, false);
    play(1);
  }

  private void assertNothingIsDown() {
    for (InputState input : List.of(game.input, game.unsavedInput)) {
      assertThat(List.of(SAVE, LOAD, TOGGLE, RIGHT, LEFT)).noneMatch(input::isDown);
      assertThat(input.isButtonDown(PRIMARY)).isFalse();
    }
    assertThat(game.unsaved.down).isEmpty();
    assertThat(game.unsaved.buttons).isZero();
    assertThat(game.saved.down).isEmpty();
    assertThat(game.saved.buttons).isZero();
  }

  @ParameterizedTest
  @EnumSource(names = {"PRESS", "PRESS_IN_HOOK"})
  void aHeldLoadKeyLoadsOnceAndAHeldToggleTogglesOnce(LoadsOn loadsOn) {
    open(builder(loadsOn));
    hold(SAVE, 2);
    feed.key(TOGGLE, true);
    play(2);
    hold(LOAD, 10);
    assertThat(List.of(game.loads, game.toggles, game.togglesInHook)).containsOnly(1);
    assertThat(game.input.isDown(TOGGLE)).isTrue();
    feed.key(TOGGLE, false);
    hold(LOAD, 10);
    assertThat(game.loads).isEqualTo(2);
    assertNothingIsDown();
  }

  @ParameterizedTest
  @CsvSource({"RELEASE, 1", "RELEASE_IN_HOOK, 1", "RELEASE_NOTED_BY_HOOK, 2"})
  void aLoadOnTheReleaseOfAKeyThatWasDownAtTheSaveEnds(LoadsOn loadsOn, int loads) {
    open(builder(loadsOn));
    feed.key(RIGHT, true);
    feed.key(LOAD, true);
    hold(SAVE, 2);
    feed.key(RIGHT, false);
    feed.key(LOAD, false);
    play(30);
    assertThat(game.loads).isEqualTo(loads);
    assertThat(game.input.isDown(LOAD)).isFalse();
    assertThat(game.saved.down).doesNotContain(RIGHT, SAVE);
    hold(LOAD, 2);
    play(30);
    assertThat(game.loads).isEqualTo(2 * loads);
  }

  @ParameterizedTest
  @EnumSource(names = {"BUTTON_RELEASE", "BUTTON_RELEASE_IN_HOOK"})
  void aLoadOnTheReleaseOfAButtonThatWasDownAtTheSaveIsOneLoad(LoadsOn loadsOn) {
    open(builder(loadsOn));
    feed.pointer(1, 1, PRIMARY);
    hold(SAVE, 2);
    feed.pointer(1, 1, 0);
    play(30);
    assertThat(game.loads).isEqualTo(1);
    assertThat(game.input.isButtonDown(PRIMARY)).isFalse();
  }

  @Test
  void whatIsLetGoInARewindToBeforeItsPressIsUpEverywhere() {
    open(builder(LoadsOn.PRESS));
    feed.key(RIGHT, true);
    feed.pointer(1, 1, PRIMARY);
    play(5);
    loop.pause();
    loop.history().seek(1);
    play(1);
    feed.releaseAll();
    loop.resume();
    game.edges = 0;
    play(1);
    assertNothingIsDown();
    assertThat(game.edges).isZero();
  }

  @Test
  void theDifferenceFromTheRealKeysMakesNoEdgeAndALaterChangeDoes() {
    open(builder(LoadsOn.PRESS));
    feed.key(LEFT, true);
    play(2);
    feed.key(LEFT, false);
    feed.key(RIGHT, true);
    feed.pointer(7, 8, PRIMARY);
    play(2);
    game.edges = 0;
    loop.history().seek(2);
    play(1);
    assertThat(List.of(game.input.isDown(RIGHT), game.input.isButtonDown(PRIMARY)))
        .containsOnly(true);
    assertThat(game.input.isDown(LEFT)).isFalse();
    assertThat(game.input.pointerX()).isEqualTo(7);
    assertThat(game.edges).isZero();
    feed.releaseAll();
    play(1);
    assertThat(game.edges).isEqualTo(2);
    assertNothingIsDown();
  }

  @Test
  void anEdgeThatASlowUpdateGoesBackOnIsNotRestored() {
    open(builder(LoadsOn.PRESS));
    game.seeksSlowly = true;
    hold(LEFT, 1);
    play(50);
    assertThat(game.loads).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource(names = {"PRESS", "PRESS_IN_HOOK", "RELEASE"})
  void aGameThatLoadsSeeksAndHoldsKeysVerifiesAndReplays(LoadsOn loadsOn, @TempDir Path folder) {
    Path file = folder.resolve("keys.replay");
    List<LoopDifference> found = new ArrayList<>();
    open(builder(loadsOn).record(file).verify(found::add));
    Random random = new Random(loadsOn.name().hashCode());
    for (int frame = 0; frame < 200; frame++) {
      feed.key(SAVE + random.nextInt(LEFT), random.nextBoolean());
      int x = frame / 7;
      feed.pointer(x, 0, frame / 5 % 2);
      if (random.nextInt(12) == 0) {
        loop.history().seek(loop.time().tick() - random.nextInt(8));
      }
      loop.advance(random.nextInt(25) * MILLI);
    }
    feed.releaseAll();
    play(12);
    assertThat(game.loads).isPositive();
    assertNothingIsDown();
    loop.close();
    long seen = game.seen;

    builder(loadsOn).replay(file).verify(found::add).build().run();
    assertThat(game.seen).isEqualTo(seen);
    assertThat(found).isEmpty();
  }
}
