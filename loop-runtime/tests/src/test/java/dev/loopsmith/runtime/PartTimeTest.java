package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopPartTime;
import dev.loopsmith.LoopTime;
import dev.loopsmith.LoopTimer;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStop;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PartTimeTest {
  private static final long TICK = 20 * MILLI;

  private final List<String> calls = new ArrayList<>();
  private final Arcade game = new Arcade();
  private final Loop loop = ArcadeLoop.builder(game).clock(new ManualClock()).build();
  private final LoopTime time = loop.time();
  private final Actor level = game.level;
  private final Actor hero = game.level.hero;

  @LoopConfig(name = "ArcadeLoop", updatesPerSecond = 50, maxLagMillis = Long.MAX_VALUE)
  final class Arcade {
    @LoopPart Level level = new Level("level");
    @LoopPart Actor menu;

    @OnInput
    void act(Runnable action) {
      action.run();
    }

    @Update
    void update() {
      if (early != null) {
        early.run();
        early = null;
      }
    }

    @Update(order = 1)
    void afterwards() {
      if (late != null) {
        late.run();
        late = null;
      }
    }

    Runnable early;
    Runnable late;
  }

  class Actor {
    final String name;
    Runnable inUpdate = () -> {};
    Runnable inStop = () -> {};
    int updates;
    int lateUpdates;
    int renders;
    long millis;
    double seconds;
    double slowSeconds;
    double alpha;
    double slowAlpha;
    double loopAlpha;
    double loopSeconds;

    Actor(String name) {
      this.name = name;
    }

    @OnInput
    void hear(String key) {
      calls.add(name + " " + key);
    }

    @Update
    void update(double delta) {
      updates++;
      seconds += delta;
      inUpdate.run();
    }

    @Update(order = 1, unit = TimeUnit.MILLISECONDS)
    void count(long delta) {
      lateUpdates++;
      millis += delta;
    }

    @Update(perSecond = 10, order = 2)
    void think(double delta) {
      slowSeconds += delta;
    }

    @OnStop
    void stop() {
      inStop.run();
    }

    @Render
    void draw(double given, LoopPartTime own, LoopTime plain) {
      assertThat(own.alpha()).isEqualTo(given);
      renders++;
      alpha = given;
      slowAlpha = own.alpha(10);
      loopAlpha = plain.alpha();
      loopSeconds = plain.seconds();
    }
  }

  final class Level extends Actor {
    @LoopPart Actor hero = new Actor("hero");

    Level(String name) {
      super(name);
    }
  }

  private void play(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      loop.advance(TICK);
    }
  }

  private void inNextTick(Runnable action) {
    loop.send(action);
    play(1);
  }

  private Runnable noting(String name) {
    return () -> calls.add(name + " " + time.tick());
  }

  @Test
  void aMenuGetsItsKeysWhileTheCountdownBeneathItHolds() {
    LoopTimer countdown = time.of(level).after(Duration.ofSeconds(3), noting("over"));
    play(50);
    inNextTick(
        () -> {
          game.menu = new Actor("menu");
          time.of(level).pause();
        });
    loop.send("down");
    play(2999);
    assertThat(countdown.remaining()).isEqualTo(Duration.ofSeconds(2));
    assertThat(level.renders).isEqualTo(3050);
    assertThat(level.loopSeconds).isEqualTo(61);
    assertThat(time.of(level).tick()).isEqualTo(3050);
    assertThat(time.of(game.menu).seconds()).isCloseTo(59.98, within(1e-9));

    inNextTick(time.of(level)::resume);
    play(200);
    assertThat(calls).containsExactly("menu down", "over 3150");
    assertThat(hero.updates).isEqualTo(251);
  }

  @Test
  void hitStopEndsByATimerOfTheOwner() {
    play(10);
    level.inUpdate =
        () -> {
          level.inUpdate = () -> {};
          time.of(level).pause();
          time.after(Duration.ofMillis(80), time.of(level)::resume);
        };
    play(4);
    assertThat(List.of(level.updates, level.lateUpdates, hero.updates)).containsExactly(11, 10, 10);
    play(1);
    assertThat(List.of(level.updates, level.lateUpdates, hero.updates)).containsExactly(12, 11, 11);
  }

  @Test
  void theTimerOfASceneThatIsSkippedInItsTickDies() {
    Level chosen = new Level("chosen");
    LoopTimer own = time.of(level).afterTicks(5, () -> game.level = new Level("default"));
    time.of(hero).afterTicks(5, noting("of a part of it"));
    play(5);
    inNextTick(() -> game.level = chosen);
    play(5);
    assertThat(game.level).isSameAs(chosen);
    assertThat(own.isPending()).isFalse();
    assertThat(calls).isEmpty();
  }

  @Test
  void aPartThatMovesKeepsItsTimeAndOneThatStartsAgainBeginsAnew() {
    LoopPartTime first = time.of(hero);
    first.everyTicks(4, noting("beat"));
    play(4);
    inNextTick(
        () -> {
          game.menu = hero;
          game.level.hero = null;
        });
    assertThat(time.of(hero)).isSameAs(first);
    assertThat(first.seconds()).isEqualTo(0.1);
    first.pause();
    inNextTick(() -> game.menu = null);
    assertThat(first.after(Duration.ZERO, noting("never")).isPending()).isFalse();
    inNextTick(() -> game.menu = hero);
    play(10);
    assertThat(time.of(hero).seconds()).isCloseTo(0.2, within(1e-9));
    assertThat(first.seconds()).isEqualTo(0.1);
    assertThat(calls).containsExactly("beat 4");
  }

  @Test
  void aPartCanBeSetUpBeforeItStarts() {
    Actor menu = new Actor("menu");
    play(7);
    inNextTick(
        () -> {
          game.menu = menu;
          time.of(menu).setSpeed(2);
          time.of(menu).after(Duration.ofMillis(80), noting("shown"));
          assertThat(time.of(menu).seconds()).isZero();
        });
    play(5);
    assertThat(calls).containsExactly("shown 10");
    assertThat(menu.seconds).isCloseTo(0.2, within(1e-9));
  }

  @Test
  void theTimersOfAPartThatNeverStartsDie() {
    List<LoopTimer> timers = new ArrayList<>();
    inNextTick(
        () -> {
          game.menu = new Actor("first");
          timers.add(time.of(game.menu).afterTicks(0, noting("never")));
          game.menu = null;
        });
    assertThat(timers.get(0).isPending()).isFalse();
  }

  /** The moments are an input, an update before the level's, and one after it. */
  @ParameterizedTest
  @ValueSource(strings = {"00", "01", "02", "10", "11", "12", "20", "21", "22"})
  void itsSecondsAndTicksAreThoseOfItsUpdatesWheneverItIsChanged(String moments) {
    List<Consumer<Runnable>> at =
        List.of(loop::send, action -> game.early = action, action -> game.late = action);
    LoopPartTime own = time.of(level);
    List<Integer> updatesAtTimer = new ArrayList<>();
    own.afterTicks(20, () -> updatesAtTimer.add(level.updates));
    List<Runnable> changes =
        List.of(own::pause, own::resume, () -> own.setSpeed(0.25), () -> own.setSpeed(3));
    for (int change = 0; change < 8; change++) {
      play(2);
      at.get(moments.charAt(change % 2) - '0').accept(changes.get(change % 4));
      play(3);
      assertThat(own.seconds()).isCloseTo(level.seconds, within(1e-9));
      assertThat(time.of(hero).seconds()).isCloseTo(hero.seconds, within(1e-9));
    }
    assertThat(updatesAtTimer).containsExactly(20);
  }

  @Test
  void speedsMultiplyAtEveryRateAndInEveryUnit() {
    time.of(level).setSpeed(0.5);
    time.of(hero).setSpeed(0.25);
    time.of(hero).after(Duration.ofMillis(100), noting("by time"));
    LoopTimer byTicks = time.of(hero).afterTicks(8, noting("by ticks"));
    assertThat(time.of(hero).speed()).isEqualTo(0.25);
    play(4);
    assertThat(byTicks.remaining()).isEqualTo(Duration.ofMillis(10));
    play(46);
    assertThat(hero.updates).isEqualTo(50);
    assertThat(hero.seconds).isCloseTo(0.125, within(1e-9));
    assertThat(hero.slowSeconds).isCloseTo(0.125, within(1e-9));
    assertThat(List.of(level.millis, hero.millis)).containsExactly(500L, 125L);
    assertThat(calls).containsExactly("by ticks 8", "by time 40");
  }

  @Test
  void wholeUnitsLoseNothingAtAnUnevenPace() {
    loop.setUpdatesPerSecond(60);
    for (int frame = 0; frame < 1800; frame++) {
      time.of(hero).setSpeed(frame % 2 == 0 ? 0.03 : 0.06);
      if (frame % 3 == 0) {
        time.of(level).resume();
      } else {
        time.of(level).pause();
      }
      loop.advance(SECOND / 60 + 1);
    }
    assertThat(level.millis).isBetween(9999L, 10_000L);
    assertThat(hero.millis).isEqualTo(450);
  }

  @Test
  void stopHooksAndTheEndedLoopSeeTheTimeOfPartsThatHaveStopped() {
    play(5);
    game.menu = new Actor("menu");
    play(1);
    game.menu.inStop = () -> calls.add("level " + time.of(level).seconds());
    inNextTick(
        () -> {
          game.level = new Level("next");
          game.menu = null;
        });
    play(10);
    loop.close();
    assertThat(calls).containsExactly("level 0.14");
    assertThat(time.of(game.level.hero).seconds()).isEqualTo(0.2);
    assertThatThrownBy(() -> time.of(level)).hasMessageContaining("in no @LoopPart field");
  }

  @Test
  void aSceneOnItsWayOutCanStillSetUpANewPart() {
    level.inUpdate =
        () -> {
          ((Level) level).hero = new Actor("heir");
          time.of(((Level) level).hero).afterTicks(0, noting("never"));
          calls.add("set");
        };
    inNextTick(() -> game.level = new Level("next"));
    play(3);
    assertThat(calls).containsExactly("set");
  }

  @Test
  void aPartStandsUntilItAndItsOwnersAreAllResumed() {
    time.of(level).pause();
    time.of(hero).pause();
    time.of(hero).resume();
    play(2);
    time.of(hero).pause();
    time.of(level).resume();
    play(2);
    assertThat(List.of(time.of(level).isPaused(), time.of(hero).isPaused()))
        .containsExactly(false, true);
    assertThat(List.of(level.updates, hero.updates)).containsExactly(2, 0);
    inNextTick(() -> game.level.hero = new Actor("heir"));
    inNextTick(time.of(level)::pause);
    assertThat(game.level.hero.updates).isZero();
  }

  @Test
  void aPartInTwoFieldsStandsWithEitherOwner() {
    game.menu = hero;
    time.of(level).pause();
    play(2);
    assertThat(hero.updates).isZero();
  }

  @Test
  void alphaIsOneUntilEachRateHasSteppedAgain() {
    play(5);
    loop.advance(TICK / 4);
    time.of(level).pause();
    loop.advance(TICK / 4);
    assertThat(List.of(hero.alpha, hero.slowAlpha, hero.loopAlpha)).containsExactly(1.0, 1.0, 0.5);
    time.of(level).resume();
    loop.advance(TICK / 4);
    assertThat(hero.alpha).isEqualTo(1);
    loop.advance(TICK / 2);
    assertThat(List.of(hero.alpha, hero.slowAlpha)).containsExactly(0.25, 1.0);
    play(4);
    assertThat(hero.slowAlpha).isCloseTo(0.05, within(1e-9));
  }

  @Test
  void timersOfSeveralClocksRunByDueTimeAndThenAsTheyWereSet() {
    loop.setUpdatesPerSecond(60);
    play(6);
    time.of(hero).setSpeed(0.5);
    time.of(level).after(Duration.ofMillis(12), noting("c"));
    time.after(Duration.ofMillis(12), noting("d"));
    time.of(hero).after(Duration.ofMillis(6), noting("e"));
    time.of(hero).after(Duration.ofMillis(5), noting("b"));
    time.of(level).afterTicks(1, noting("f"));
    time.after(Duration.ofMillis(9), noting("a"));
    play(2);
    assertThat(calls).containsExactly("a 8", "b 8", "c 8", "d 8", "e 8", "f 8");
  }

  @Test
  void aPartsTimerIsNeverATickLateThroughRounding() {
    Loop late = ArcadeLoop.builder(game).updatesPerSecond(60).firstTick(100_000_000).build();
    LoopPartTime own = late.time().of(level);
    own.setSpeed(0.5);
    List<Integer> waits = new ArrayList<>();
    for (int round = 0; round < 200; round++) {
      int from = level.updates;
      own.after(Duration.ofMillis(25), () -> waits.add(level.updates - from));
      own.pause();
      late.advance(17 * MILLI);
      own.resume();
      late.advance(70 * MILLI);
    }
    assertThat(waits).hasSize(200).containsOnly(3);
  }

  @Test
  void mistakesAreRefusedWithTheirCause() throws Exception {
    assertThatThrownBy(() -> time.of(new Actor("extra")))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("PartTimeTest$Actor is in no @LoopPart field of ArcadeLoop");
    assertThatThrownBy(() -> time.of(game)).hasMessageContaining("use the Loop");
    assertThatThrownBy(() -> new Game().fixed(60).build().time().of(level))
        .hasMessageContaining("is in no @LoopPart field");
    assertThatThrownBy(() -> time.of(game.menu)).hasMessageContaining("part is null");
    LoopPartTime own = time.of(level);
    for (double speed : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
      assertThatThrownBy(() -> own.setSpeed(speed)).hasMessageContaining("from 0 to 1,000,000");
    }
    play(1);
    for (Runnable change : List.<Runnable>of(own::pause, own::resume, () -> own.setSpeed(2))) {
      FutureTask<Void> task = new FutureTask<>(change, null);
      new Thread(task).start();
      assertThatThrownBy(task::get).hasMessageContaining("on another thread than the loop's");
    }
  }
}
