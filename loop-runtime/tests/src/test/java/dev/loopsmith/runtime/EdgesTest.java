package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.BeforeFrame;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopPart;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStart;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.input.InputFeed;
import dev.loopsmith.runtime.input.InputState;
import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.runtime.input.PointerChange;
import dev.loopsmith.state.Unsaved;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who sees an input state's edges, and what one knows that was paused or has just started. */
class EdgesTest {
  private static final long TICK = 20 * MILLI;
  private static final int FIRE = 1;

  @LoopConfig(name = "AskersLoop", updatesPerSecond = 50)
  static final class Askers {
    @LoopPart(order = -1)
    final InputState input = new InputState();

    final Map<String, Integer> inSteps = new TreeMap<>();
    @Unsaved final Map<String, Integer> inFrames = new TreeMap<>();

    @OnInput
    void hear(KeyChange key) {
      if (key.down() && input.wasPressed(FIRE)) {
        inSteps.merge("input", 1, Integer::sum);
      }
    }

    @Update
    void main() {
      count("main", inSteps);
    }

    @Update(perSecond = 10)
    void slow() {
      count("slow", inSteps);
    }

    @Update(perSecond = 7)
    void offBeat() {
      count("off beat", inSteps);
    }

    @Update(perSecond = 144)
    void fast() {
      count("fast", inSteps);
    }

    @BeforeFrame
    void prepare() {
      count("before", inFrames);
    }

    @Render
    void draw() {
      count("render", inFrames);
    }

    private void count(String asker, Map<String, Integer> counts) {
      assertThat(input.wasPressed(FIRE)).isEqualTo(input.wasPressed(FIRE));
      counts.merge(asker + " press", input.wasPressed(FIRE) ? 1 : 0, Integer::sum);
      counts.merge(asker + " release", input.wasReleased(FIRE) ? 1 : 0, Integer::sum);
    }
  }

  static final class Hero {
    @LoopPart(order = -1)
    final InputState input = new InputState();

    boolean downAtStart;
    String seen = "";

    @OnStart
    void start() {
      downAtStart = input.isDown(FIRE);
    }

    @Update
    void look() {
      seen +=
          (input.wasPressed(FIRE) ? "v" : "")
              + (input.wasReleased(FIRE) ? "^" : "")
              + (input.isButtonDown(PointerChange.PRIMARY) ? "o" : "")
              + (input.isDown(FIRE) ? "_" : ".");
    }
  }

  static final class Level {
    @LoopPart final Hero hero = new Hero();
  }

  @LoopConfig(name = "LevelsLoop", updatesPerSecond = 50)
  static final class Levels {
    @LoopPart Level level;
  }

  private static void play(Loop loop, long nanos, long frameNanos) {
    for (long played = 0; played < nanos; played += frameNanos) {
      loop.advance(frameNanos);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {7, 20, 70})
  void eachRateAndEachFrameHookSeesEachEdgeOnce(int frameMillis) {
    Askers game = new Askers();
    Loop loop = AskersLoop.builder(game).clock(new ManualClock()).build();
    InputFeed feed = new InputFeed(loop);
    for (int press = 0; press < 60; press++) {
      feed.key(FIRE, true);
      play(loop, press % 3 * 30L * MILLI, frameMillis * MILLI);
      feed.key(FIRE, false);
      play(loop, 220 * MILLI, frameMillis * MILLI);
    }
    assertThat(game.inSteps.values()).hasSize(9).containsOnly(60);
    assertThat(game.inFrames.values()).hasSize(4).containsOnly(60);
  }

  @Test
  void verifyingFindsNothingAndShowsNoEdgeAgain() {
    Askers game = new Askers();
    List<LoopDifference> found = new ArrayList<>();
    Loop loop = AskersLoop.builder(game).clock(new ManualClock()).verify(found::add).build();
    InputFeed feed = new InputFeed(loop);
    for (int change = 0; change < 6; change++) {
      feed.key(FIRE, change % 2 == 0);
      play(loop, 170 * MILLI, 7 * MILLI);
    }
    assertThat(found).isEmpty();
    assertThat(game.inFrames.values()).containsOnly(3);
  }

  @Test
  void peersThatDrawAtOtherRatesAgreeAndEachDrawsALateEdgeOnce() {
    List<Long> checksums = new ArrayList<>();
    for (int lateTicks : new int[] {0, 4}) {
      Askers game = new Askers();
      Loop loop = AskersLoop.builder(game).clock(new ManualClock()).rollback(8).build();
      for (int tick = 0; tick < 70; tick++) {
        int due = tick - lateTicks;
        if (due >= 0 && due < 50 && due % 10 < 2) {
          loop.rollback().submit(0, due, new KeyChange(FIRE, due % 10 == 0));
        }
        if (due >= 0) {
          loop.rollback().confirm(due);
        }
        play(loop, TICK, lateTicks == 0 ? TICK : TICK / 4);
      }
      assertThat(game.inFrames.values()).containsOnly(5);
      long all = 0;
      for (int tick = 0; tick < 60; tick++) {
        all = 31 * all + loop.rollback().checksum(tick);
      }
      checksums.add(all);
    }
    assertThat(checksums.get(1)).isEqualTo(checksums.get(0));
  }

  @Test
  void oneInAPausedPartFollowsTheKeysWithNoEdgeAndOneInASlowedPartHasItsEdges() {
    Levels game = new Levels();
    game.level = new Level();
    Loop loop = LevelsLoop.builder(game).clock(new ManualClock()).build();
    loop.time().of(game.level).setSpeed(0.1);
    loop.send(new KeyChange(FIRE, true));
    loop.send(new PointerChange(0, 0, PointerChange.PRIMARY));
    loop.advance(TICK);
    for (boolean down : new boolean[] {false, true}) {
      loop.time().afterTicks(0, loop.time().of(game.level)::pause);
      loop.time().afterTicks(2, loop.time().of(game.level)::resume);
      loop.advance(TICK);
      loop.send(new KeyChange(FIRE, down));
      loop.send(new PointerChange(0, 0, 0));
      loop.advance(2 * TICK);
    }
    assertThat(game.level.hero.seen).isEqualTo("vo_._");
  }

  @Test
  void aSceneThatStartsKnowsWhatIsHeldAndOneThatReturnsWhatWasLetGo() {
    Levels game = new Levels();
    Loop loop = LevelsLoop.builder(game).clock(new ManualClock()).build();
    InputFeed feed = new InputFeed(loop);
    feed.key(FIRE, true);
    loop.advance(TICK);
    Level first = new Level();
    Level second = new Level();
    for (Level level : List.of(first, second)) {
      game.level = level;
      loop.advance(TICK);
    }
    assertThat(second.hero.downAtStart).isTrue();
    feed.key(FIRE, false);
    loop.advance(TICK);
    game.level = first;
    loop.advance(TICK);
    assertThat(first.hero.seen).isEqualTo("_.");
    assertThat(second.hero.seen).isEqualTo("_^.");
  }

  @Test
  void oneThatNoLoopRunsKeepsAnEdgeForTheTickOfItsTime() {
    Loop clock = LevelsLoop.builder(new Levels()).clock(new ManualClock()).build();
    InputState input = new InputState();
    input.onKey(new KeyChange(FIRE, true), clock.time());
    assertThat(input.wasPressed(FIRE)).isTrue();
    clock.advance(TICK);
    assertThat(input.wasPressed(FIRE)).isFalse();
    assertThat(input.isDown(FIRE)).isTrue();
  }
}
