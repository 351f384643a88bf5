package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.LoopState;
import dev.loopsmith.OnInput;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.input.InputFeed;
import dev.loopsmith.runtime.input.InputState;
import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.runtime.input.LocatedKeyChange;
import dev.loopsmith.runtime.input.PointerChange;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeysTest {
  private static final long TICK = 20 * MILLI;
  private static final int JUMP = 32;
  private static final int LEFT = 37;
  private static final int SHIFT = 1000;

  private final Pad game = new Pad();
  private Loop loop = PadLoop.builder(game).clock(new ManualClock()).build();
  private InputFeed feed = new InputFeed(loop);

  @LoopConfig(name = "PadLoop", updatesPerSecond = 50)
  static final class Pad {
    @LoopPart(order = -1)
    final InputState input = new InputState();

    final List<Object> heard = new ArrayList<>();
    final List<String> seen = new ArrayList<>();

    @OnInput
    void hear(KeyChange change) {
      heard.add(change);
    }

    @OnInput
    void hear(PointerChange change) {
      heard.add(change);
    }

    @OnInput
    void hear(String word) {
      heard.add(word);
    }

    @Update
    void look() {
      seen.add(
          (input.wasPressed(JUMP) ? "v" : "")
              + (input.isDown(JUMP) ? "_" : "")
              + (input.wasReleased(JUMP) ? "^" : "")
              + (input.wasButtonPressed(PointerChange.SECONDARY) ? "(" : "")
              + (input.isButtonDown(PointerChange.SECONDARY) ? "o" : "")
              + (input.wasButtonReleased(PointerChange.SECONDARY) ? ")" : ""));
    }
  }

  @LoopConfig(name = "TypistLoop")
  static final class Typist {
    int keys;

    @OnInput
    void hear(KeyChange change) {
      keys++;
    }
  }

  @LoopConfig(name = "PinballLoop", updatesPerSecond = 50)
  static final class Pinball {
    final List<Object> heard = new ArrayList<>();

    @OnInput
    void hear(KeyChange change) {
      heard.add(change);
    }

    @OnInput
    void hear(LocatedKeyChange change) {
      heard.add(change);
    }
  }

  @LoopConfig(name = "FlippersLoop", updatesPerSecond = 50)
  static final class Flippers {
    final List<Object> heard = new ArrayList<>();

    @OnInput
    void hear(LocatedKeyChange change) {
      heard.add(change);
    }
  }

  @LoopConfig(name = "LoggerLoop", updatesPerSecond = 50)
  static final class Logger {
    final List<Object> heard = new ArrayList<>();

    @OnInput
    void hear(Object input) {
      heard.add(input);
    }
  }

  @LoopConfig(name = "PainterLoop")
  static final class Painter {
    int moves;

    @OnInput
    void hear(PointerChange change) {
      moves++;
    }
  }

  private static KeyChange down(int code) {
    return new KeyChange(code, true);
  }

  private static KeyChange up(int code) {
    return new KeyChange(code, false);
  }

  private void tap(int code) {
    feed.key(code, true);
    feed.key(code, false);
  }

  private List<Object> nextTick() {
    game.heard.clear();
    loop.advance(TICK);
    return List.copyOf(game.heard);
  }

  @Test
  void aHeldKeyIsOnePressAndALostFocusOneRelease() {
    feed.pointer(1, 2, PointerChange.PRIMARY);
    for (int repeat = 0; repeat < 16; repeat++) {
      feed.key(JUMP, true);
      loop.advance(TICK);
    }
    feed.releaseAll();
    feed.key(JUMP, false);
    loop.advance(TICK);
    assertThat(game.heard)
        .containsExactly(
            new PointerChange(1, 2, 1), down(JUMP), up(JUMP), new PointerChange(1, 2, 0));
  }

  @Test
  void anEdgeLastsOneTickHoweverManyAFrameHasAndATapGivesBoth() {
    feed.key(JUMP, true);
    loop.advance(TICK / 2);
    loop.advance(5 * TICK / 2);
    feed.key(JUMP, false);
    loop.advance(2 * TICK);
    tap(JUMP);
    loop.advance(TICK);
    feed.pointer(3, 4, PointerChange.SECONDARY);
    loop.advance(2 * TICK);
    feed.pointer(5, 6, PointerChange.PRIMARY);
    loop.advance(2 * TICK);
    assertThat(game.seen).containsExactly("v_", "_", "_", "^", "", "v^", "(o", "o", ")", "");
    assertThat(List.of(game.input.pointerX(), game.input.pointerY())).containsExactly(5.0, 6.0);
  }

  @Test
  void movesMergeButAClickKeepsItsPlaceAndEverythingItsOrder() {
    for (int x = 0; x <= 30; x++) {
      feed.pointer(x, 0, x >= 10 && x < 20 ? 1 : 0);
    }
    loop.send("word");
    tap(LEFT);
    assertThat(nextTick())
        .containsExactly(
            new PointerChange(9, 0, 0),
            new PointerChange(10, 0, 1),
            new PointerChange(19, 0, 1),
            new PointerChange(20, 0, 0),
            new PointerChange(30, 0, 0),
            "word",
            down(LEFT),
            up(LEFT));
    feed.pointer(31, 0, 0);
    assertThat(nextTick()).containsExactly(new PointerChange(31, 0, 0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"paused", "inactive", "at speed 0"})
  void aStandstillKeepsOnlyWhatIsStillDifferent(String how) {
    feed.key(LEFT, true);
    nextTick();
    switch (how) {
      case "paused" -> loop.pause();
      case "inactive" -> loop.setActive(false);
      default -> loop.setSpeed(0);
    }
    for (int millis = 1; millis <= 15_000; millis++) {
      feed.pointer(millis, 0, millis / 100 % 2);
      if (millis % 1500 == 0) {
        tap(JUMP);
        assertThat(nextTick()).isEmpty();
      }
    }
    feed.key(SHIFT, true);
    feed.key(LEFT, false);
    loop.resume();
    loop.setActive(true);
    loop.setSpeed(1);
    assertThat(nextTick()).containsExactly(up(LEFT), down(SHIFT), new PointerChange(15_000, 0, 0));
    assertThat(game.input.isDown(LEFT)).isFalse();
  }

  @Test
  void tapsJustBeforeAndAfterAPauseAreKeptAndASingleStepSeesHeldKeys() {
    tap(JUMP);
    loop.pause();
    feed.key(SHIFT, true);
    loop.resume();
    tap(LEFT);
    assertThat(nextTick()).containsExactly(down(JUMP), up(JUMP), down(SHIFT), down(LEFT), up(LEFT));
    loop.pause();
    feed.key(LEFT, true);
    loop.step(1);
    assertThat(nextTick()).containsExactly(down(LEFT));
  }

  @Test
  void aReleaseSurvivesAFullQueueAndAFloodOfItsOwn() {
    feed.key(LEFT, true);
    nextTick();
    for (int word = 0; word < 10_000; word++) {
      loop.sendAt(1_000_000, "later");
    }
    for (int taps = 0; taps < 20_000; taps++) {
      tap(JUMP);
    }
    feed.key(LEFT, false);
    assertThat(nextTick()).hasSize(1001).endsWith(up(JUMP), up(LEFT));
  }

  @Test
  void aWatcherHearsOfEachRealChangeAtOnceEvenInAPause() {
    List<KeyChange> watched = new ArrayList<>();
    feed.watchKeys(watched::add);
    loop.pause();
    tap(JUMP);
    feed.key(LEFT, true);
    feed.key(LEFT, true);
    feed.releaseAll();
    assertThat(watched).containsExactly(down(JUMP), up(JUMP), down(LEFT), up(LEFT));
  }

  @Test
  void twoFeedsLeaveEachOthersKeysAlone() {
    InputFeed other = new InputFeed(loop);
    feed.key(LEFT, true);
    other.key(JUMP, true);
    nextTick();
    other.releaseAll();
    assertThat(nextTick()).containsExactly(up(JUMP));
    assertThat(nextTick()).isEmpty();
  }

  @Test
  void afterGoingBackTheGameAgreesWithTheRealKeys() {
    feed.key(LEFT, true);
    feed.key(SHIFT, true);
    nextTick();
    LoopSnapshot held = loop.history().snapshot();
    feed.key(LEFT, false);
    feed.key(JUMP, true);
    nextTick();
    loop.history().restore(held);
    assertThat(game.input.isDown(LEFT)).isTrue();
    assertThat(nextTick()).containsExactly(up(LEFT));
    assertThat(game.input.isDown(LEFT)).isFalse();
    assertThat(game.seen).endsWith("_");
    assertThat(nextTick()).isEmpty();
  }

  @Test
  void aRecordingHasTheChangesAndItsReplayIgnoresTheRealKeys(@TempDir Path folder) {
    Path file = folder.resolve("keys.replay");
    loop = PadLoop.builder(game).record(file).build();
    feed = new InputFeed(loop);
    tap(JUMP);
    loop.advance(TICK);
    loop.pause();
    feed.pointer(0.1, -7, PointerChange.SECONDARY);
    loop.resume();
    loop.advance(2 * TICK);
    loop.close();

    Pad again = new Pad();
    loop = PadLoop.builder(again).replay(file).build();
    feed = new InputFeed(loop);
    while (loop.state() != LoopState.STOPPED) {
      feed.key(LEFT, true);
      loop.advance(TICK);
    }
    assertThat(again.heard).containsExactly(down(JUMP), up(JUMP), new PointerChange(0.1, -7, 2));
    assertThat(again.seen).isEqualTo(game.seen);
  }

  @Test
  void onlyWhatAHookTakesIsSentAndAnEndedLoopTakesNothing() {
    Typist typist = new Typist();
    loop = TypistLoop.create(typist);
    feed = new InputFeed(loop);
    feed.pointer(1, 1, 1);
    tap(JUMP);
    loop.advance(TICK);
    loop.close();
    tap(JUMP);
    assertThat(typist.keys).isEqualTo(2);
  }

  @Test
  void aGameMayTakeLocatedKeysAlone() {
    Flippers flippers = new Flippers();
    Loop table = FlippersLoop.builder(flippers).clock(new ManualClock()).build();
    InputFeed keys = new InputFeed(table);
    keys.keyAt(16, 2, true);
    keys.keyAt(16, 3, true);
    keys.keyAt(16, 2, false);
    table.advance(20 * MILLI);
    assertThat(flippers.heard)
        .containsExactly(
            new LocatedKeyChange(16, 2, true),
            new LocatedKeyChange(16, 3, true),
            new LocatedKeyChange(16, 2, false));
  }

  @Test
  void aGameThatTakesNoKeysRecordsNone(@TempDir Path folder) {
    Path file = folder.resolve("moves.replay");
    loop = PainterLoop.builder(new Painter()).record(file).build();
    feed = new InputFeed(loop);
    tap(JUMP);
    feed.pointer(1, 1, 0);
    loop.advance(TICK);
    loop.close();
    Painter again = new Painter();
    PainterLoop.builder(again).replay(file).clock(new ManualClock()).build().run();
    assertThat(again.moves).isEqualTo(1);
  }

  @Test
  void aCodeIsDownWhileAnyOfItsKeysIs() {
    List<KeyChange> watched = new ArrayList<>();
    feed.watchKeys(watched::add);
    feed.keyAt(SHIFT, 2, true);
    feed.keyAt(SHIFT, 3, true);
    feed.keyAt(SHIFT, 3, true);
    feed.keyAt(SHIFT, 2, false);
    feed.keyAt(SHIFT, 2, false);
    assertThat(nextTick()).containsExactly(down(SHIFT));
    assertThat(game.input.isDown(SHIFT)).isTrue();
    feed.keyAt(SHIFT, 3, false);
    assertThat(nextTick()).containsExactly(up(SHIFT));
    assertThat(watched).containsExactly(down(SHIFT), up(SHIFT));
  }

  @Test
  void aLostFocusForgetsBothTwins() {
    feed.keyAt(SHIFT, 2, true);
    feed.keyAt(SHIFT, 3, true);
    feed.releaseAll();
    feed.keyAt(SHIFT, 2, true);
    feed.keyAt(SHIFT, 2, false);
    assertThat(nextTick()).containsExactly(down(SHIFT), up(SHIFT), down(SHIFT), up(SHIFT));
  }

  @Test
  void aHookHearsOfEachTwinAlsoAfterAPauseOrGoingBack() {
    Pinball pinball = new Pinball();
    loop = PinballLoop.builder(pinball).clock(new ManualClock()).build();
    feed = new InputFeed(loop);
    feed.keyAt(SHIFT, 2, true);
    loop.advance(TICK);
    assertThat(pinball.heard).containsExactly(new LocatedKeyChange(SHIFT, 2, true), down(SHIFT));
    LoopSnapshot withLeft = loop.history().snapshot();

    loop.pause();
    feed.keyAt(SHIFT, 3, true);
    feed.keyAt(SHIFT, 2, false);
    loop.resume();
    loop.advance(TICK);
    assertThat(pinball.heard)
        .hasSize(4)
        .endsWith(new LocatedKeyChange(SHIFT, 2, false), new LocatedKeyChange(SHIFT, 3, true));

    feed.keyAt(SHIFT, 3, false);
    loop.advance(TICK);
    loop.history().restore(withLeft);
    loop.advance(TICK);
    assertThat(pinball.heard).hasSize(4).endsWith(up(SHIFT), new LocatedKeyChange(SHIFT, 2, false));
  }

  @Test
  void aHookForAnyObjectHearsOfAKeyOnce() {
    Logger logger = new Logger();
    loop = LoggerLoop.builder(logger).clock(new ManualClock()).build();
    new InputFeed(loop).keyAt(SHIFT, 2, true);
    loop.advance(TICK);
    assertThat(logger.heard).containsExactly(down(SHIFT));
  }

  @Test
  void mistakesAreRefusedWithTheirCause() {
    assertThatThrownBy(() -> new InputFeed(new Game().fixed(60).build()))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("GameLoop takes a KeyChange", "new InputState()");
    assertThatThrownBy(() -> feed.pointer(Double.NaN, 0, 0)).hasMessageContaining("must be finite");
  }

  @LoopConfig(name = "LoggedFlippersLoop", updatesPerSecond = 50)
  static final class LoggedFlippers {
    int location;
    int inputs;

    @OnInput(order = 1)
    void count(Object input) {
      inputs++;
    }

    @OnInput
    void flip(LocatedKeyChange change) {
      location = change.location();
    }
  }

  @Test
  void besideItAHookThatNamesLocatedKeysGetsThem() {
    LoggedFlippers flippers = new LoggedFlippers();
    loop = LoggedFlippersLoop.builder(flippers).clock(new ManualClock()).build();
    new InputFeed(loop).keyAt(SHIFT, 2, true);
    loop.advance(TICK);
    assertThat(flippers.location).isEqualTo(2);
  }
}
