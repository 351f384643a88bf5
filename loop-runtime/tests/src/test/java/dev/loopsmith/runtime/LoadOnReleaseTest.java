package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.input.PointerChange.PRIMARY;
import static dev.loopsmith.runtime.input.PointerChange.SECONDARY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.BeforeFrame;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.OnInput;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.KeysGoingBackTest.Keeper;
import dev.loopsmith.runtime.input.InputFeed;
import dev.loopsmith.runtime.input.InputState;
import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.runtime.input.PointerChange;
import dev.loopsmith.state.Unsaved;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A release that goes back must not do so for ever, and any other must reach the restored game. */
class LoadOnReleaseTest {
  private static final int LOAD = 1;
  private static final int RIGHT = 2;
  private static final int MENU = 3;
  private static final int OTHER = 4;
  private static final int SECOND_LOAD = 5;

  /** How the release of the load key, or of the primary button, leads to going back. */
  enum Way {
    NONE,
    HOOK,
    UPDATE,
    SEND,
    TASK,
    FRAME,
    SEEK,
    TIMER,
    SLOW_TIMER,
    SLOW_UPDATE,
    HOST,
    SEVERAL_JUMPS
  }

  enum Command {
    LOAD
  }

  @LoopConfig(name = "ReloaderLoop", updatesPerSecond = 100)
  static final class Reloader {
    @LoopPart(order = -1)
    final InputState input = new InputState();

    @LoopPart final Keeper saved = new Keeper();
    @Unsaved @LoopPart final Keeper unsaved = new Keeper();

    LoopSnapshot slot;
    boolean noted;
    int buttons;

    @Unsaved Way way = Way.NONE;
    @Unsaved int loads;
    @Unsaved int jumpsToCome;
    @Unsaved int buttonEdges;
    @Unsaved boolean rewinds;
    @Unsaved boolean loadsOnHover;

    @OnInput
    void hear(KeyChange key, Loop loop) {
      if ((key.code() == LOAD || key.code() == SECOND_LOAD) && !key.down()) {
        released(loop);
      } else if (key.code() == MENU && key.down()) {
        load(loop);
      }
    }

    @OnInput
    void hear(PointerChange pointer, Loop loop) {
      if ((buttons & ~pointer.buttons() & PRIMARY) != 0 || (loadsOnHover && pointer.x() > 100)) {
        released(loop);
      }
      buttons = pointer.buttons();
    }

    @OnInput
    void obey(Command command, Loop loop) {
      load(loop);
    }

    private void released(Loop loop) {
      switch (way) {
        case HOOK -> load(loop);
        case SEND -> loop.send(Command.LOAD);
        case TASK -> loop.execute(() -> load(loop));
        case TIMER -> loop.time().after(Duration.ofMillis(30), () -> load(loop));
        case SLOW_TIMER -> loop.time().after(Duration.ofMillis(500), () -> load(loop));
        case SEVERAL_JUMPS -> jumpsToCome = 3;
        default -> noted = true;
      }
    }

    @BeforeFrame
    void beforeFrame(Loop loop) {
      loadIfNoted(Way.FRAME, loop);
    }

    @Update
    void update(Loop loop) {
      buttonEdges += input.wasButtonPressed(PRIMARY) || input.wasButtonReleased(PRIMARY) ? 1 : 0;
      loadIfNoted(Way.UPDATE, loop);
      if (way == Way.SEEK && noted) {
        noted = false;
        loads++;
        loop.history().seek(loop.time().tick() - 20);
      } else if (jumpsToCome > 0) {
        jumpsToCome--;
        load(loop);
      } else if (rewinds) {
        loop.history().seek(loop.time().tick() - 1);
      }
    }

    @Update(perSecond = 10)
    void think(Loop loop) {
      loadIfNoted(Way.SLOW_UPDATE, loop);
    }

    void loadIfNoted(Way here, Loop loop) {
      if (way == here && noted) {
        noted = false;
        load(loop);
      }
    }

    void load(Loop loop) {
      loads++;
      loop.history().restore(slot);
    }
  }

  private final Reloader game = new Reloader();
  private final Loop loop =
      ReloaderLoop.builder(game)
          .clock(new ManualClock())
          .keepHistory(Duration.ofSeconds(3))
          .build();
  private final InputFeed feed = new InputFeed(loop);

  private void play(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      loop.advance(10 * MILLI);
      game.loadIfNoted(Way.HOST, loop);
    }
  }

  private void save(Way way, int buttons, int... keys) {
    game.way = way;
    feed.pointer(1, 1, buttons);
    for (int key : keys) {
      feed.key(key, true);
    }
    play(2);
    game.slot = loop.history().snapshot();
    play(60);
  }

  private void assertLoadsEndWithin(int most, int ticks) {
    play(ticks);
    int loads = game.loads;
    play(120);
    assertThat(game.loads).isEqualTo(loads).isBetween(1, most);
  }

  private void assertAllIsUp() {
    assertThat(game.saved.down).doesNotContain(RIGHT);
    assertThat(game.saved.buttons).isZero();
    assertThat(game.unsaved.buttons).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "HOOK, 1",
    "UPDATE, 2",
    "SEND, 2",
    "TASK, 2",
    "FRAME, 2",
    "SEEK, 2",
    "TIMER, 3",
    "SLOW_TIMER, 3",
    "SLOW_UPDATE, 35",
    "HOST, 35",
    "SEVERAL_JUMPS, 300"
  })
  void loadsEndAndAnotherKeyThatWasLetGoWithTheLoadKeyIsUp(Way way, int most) {
    save(way, 0, RIGHT, LOAD);
    feed.releaseAll();
    assertLoadsEndWithin(most, 600);
    assertThat(game.saved.down).doesNotContain(RIGHT);
    assertThat(game.unsaved.down).isEmpty();
    assertThat(game.input.isDown(LOAD)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"HOOK, 2", "UPDATE, 2", "SEND, 2", "TASK, 2", "FRAME, 2", "TIMER, 3"})
  void loadsOnAButtonEndThoughThePointerGoesOnMoving(Way way, int most) {
    save(way, PRIMARY);
    feed.releaseAll();
    play(1);
    game.buttonEdges = 0;
    for (int x = 2; x < 100; x++) {
      feed.pointer(x, 1, 0);
      play(1);
    }
    assertLoadsEndWithin(most, 0);
    assertThat(game.input.isButtonDown(PRIMARY)).isFalse();
    assertThat(game.input.pointerX()).isEqualTo(99);
    assertThat(game.buttonEdges).isZero();
  }

  @ParameterizedTest
  @EnumSource(names = {"HOOK", "UPDATE"})
  void ofTwoButtonsThatAreLetGoTogetherOnlyTheOneThatLoadsIsHeldBack(Way way) {
    save(way, PRIMARY | SECONDARY);
    feed.releaseAll();
    assertLoadsEndWithin(2, 50);
    assertThat(game.saved.buttons & SECONDARY).isZero();
  }

  @ParameterizedTest
  @EnumSource(names = {"HOOK", "UPDATE", "TIMER"})
  void aLoadOnThePointersPlaceEnds(Way way) {
    save(way, 0);
    game.loadsOnHover = true;
    feed.pointer(101, 1, 0);
    assertLoadsEndWithin(3, 50);
  }

  @ParameterizedTest
  @EnumSource(names = {"HOOK", "UPDATE", "TIMER"})
  void loadsOnEitherOfTwoKeysEnd(Way way) {
    save(way, 0, LOAD, SECOND_LOAD, RIGHT);
    feed.releaseAll();
    // Three for each key, as for a timer alone.
    assertLoadsEndWithin(6, 100);
    assertAllIsUp();
  }

  @Test
  void aGameThatGoesBackByItselfAtASteadyBeatHoldsAReleaseBackOnlyOnce() {
    save(Way.NONE, 0, RIGHT);
    feed.releaseAll();
    int livesWithKeyDown = 0;
    for (int life = 0; life < 30; life++) {
      feed.pointer(life, 1, 0);
      play(10);
      livesWithKeyDown += game.saved.down.contains(RIGHT) ? 1 : 0;
      loop.execute(() -> game.load(loop));
    }
    assertThat(livesWithKeyDown).isLessThanOrEqualTo(1);
  }

  @Test
  void aSlowLoadEndsThoughThePlayerGoesOnPressingKeys() {
    save(Way.SLOW_TIMER, 0, LOAD);
    feed.key(LOAD, false);
    Random random = new Random(1);
    for (int tick = 0; tick < 800; tick++) {
      feed.key(OTHER, random.nextInt(10) == 0);
      play(1);
    }
    assertThat(game.loads).isBetween(1, 4);
  }

  @ParameterizedTest
  @CsvSource({"key, 5, 100", "outside, 5, 30", "input, 5, 30", "task, 100, 30"})
  void eachOfManyLoadsReleasesWhatWasDownAtTheSave(String by, int ticksBefore, int loads) {
    save(Way.NONE, SECONDARY, RIGHT);
    feed.releaseAll();
    play(ticksBefore);
    for (int load = 0; load < loads; load++) {
      switch (by) {
        case "key" -> feed.key(MENU, true);
        case "input" -> loop.send(Command.LOAD);
        case "task" -> loop.execute(() -> game.load(loop));
        default -> game.load(loop);
      }
      play(2);
      assertAllIsUp();
      feed.key(MENU, false);
      play(3);
    }
    assertThat(game.loads).isEqualTo(loads);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 33, 34, 35, 36, 50})
  void nothingIsDownAfterARewindOfAnyLength(int frames) {
    save(Way.NONE, SECONDARY, RIGHT);
    feed.releaseAll();
    game.rewinds = true;
    for (int frame = 0; frame < frames; frame++) {
      feed.pointer(frame, 1, 0);
      play(1);
    }
    game.rewinds = false;
    play(20);
    assertAllIsUp();
  }

  @Test
  void aKeyThatWasBlamedByChanceIsReleasedAfterTheNextLoad() {
    save(Way.UPDATE, 0, LOAD);
    feed.key(LOAD, false);
    play(20);
    assertThat(game.saved.down).contains(LOAD);
    game.way = Way.NONE;
    game.load(loop);
    play(20);
    assertThat(game.saved.down).isEmpty();
  }
}
