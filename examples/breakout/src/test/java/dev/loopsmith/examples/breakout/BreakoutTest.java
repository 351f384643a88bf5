package dev.loopsmith.examples.breakout;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_N;
import static java.awt.event.KeyEvent.VK_P;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_W;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopState;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.runtime.input.InputFeed;
import dev.loopsmith.state.Unsaved;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BreakoutTest {
  private static final List<String> STRATEGIES = List.of("adaptive", "park", "sleep");
  private static final double BALL_STEP = 430 / 120.0;

  /** A static is not state, so a second run of a tick finds it changed. */
  @Unsaved private static int unsavedBonus;

  private final Screen screen = new Screen();
  private Breakout game;
  private Loop loop;
  private InputFeed feed;

  private LoopBuilder<BreakoutLoop> builder(List<String> strategies) {
    game = new Breakout(screen, strategies);
    return BreakoutLoop.builder(game)
        .clock(new ManualClock())
        .seed(1)
        .stopOnExit(false)
        .keepHistory(Rewind.HISTORY);
  }

  private void open(LoopBuilder<BreakoutLoop> builder) {
    loop = builder.build();
    begin();
  }

  private void begin() {
    feed = new InputFeed(loop);
    feed.watchKeys(key -> game.rewind.watch(key, loop));
    loop.advance(0);
  }

  @BeforeEach
  void openOnADesktop() {
    open(builder(STRATEGIES));
  }

  private World world() {
    return game.scene.world;
  }

  /** Runs frames that are a quarter of a tick long at normal speed, so alpha varies. */
  private void play(int ticks) {
    if (game.menu.isOpen()) {
      frames((ticks + 1) / 2);
      return;
    }
    long end = loop.time().tick() + ticks;
    while (loop.time().tick() < end && loop.state() != LoopState.STOPPED) {
      loop.advance(2_000_000);
    }
  }

  /** Returns the ticks that it took. */
  private int playUntil(BooleanSupplier done) {
    int ticks = 0;
    while (!done.getAsBoolean()) {
      assertThat(ticks++).as("ticks of play").isLessThan(72_000);
      play(1);
    }
    return ticks;
  }

  /** Taps all these keys within one tick, and runs it. */
  private void tap(int... codes) {
    for (int code : codes) {
      feed.key(code, true);
      feed.key(code, false);
    }
    play(1);
  }

  private void frames(int count) {
    for (int frame = 0; frame < count; frame++) {
      loop.advance(1_000_000_000 / 60);
    }
  }

  /** Holds a key for these frames, at 60 a second, then runs one that sees it released. */
  private void hold(int code, int frames) {
    feed.key(code, true);
    frames(frames);
    feed.key(code, false);
    loop.advance(0);
  }

  private long tick() {
    return loop.time().tick();
  }

  private void launch() {
    tap(VK_SPACE);
    tap(VK_SPACE);
    play(10);
  }

  private void playToAPowerUp() {
    tap(VK_A);
    playUntil(() -> world().wide);
  }

  /** Leaves the ball on the paddle, where it can break no other marked brick. */
  private void catchTheBall() {
    game.autopilot = false;
    world().serving = true;
  }

  @Test
  void theAutopilotClearsALevelUnderItsSign() {
    tap(VK_A);
    playUntil(() -> world().level == 2);
    assertThat(world().score).isEqualTo(2100);
    assertThat(screen.texts).contains("AUTOPILOT");
    tap(VK_A);
    assertThat(screen.texts).doesNotContain("AUTOPILOT");
  }

  @Test
  void aMarkedBrickStopsTheWorldForNineTicks() {
    playToAPowerUp();
    double x = world().ballX.now;
    double y = world().ballY.now;
    for (int tick = 0; tick < 9; tick++) {
      play(1);
      assertThat(screen.ball.distance(x, y)).isCloseTo(0, within(1e-9));
    }
    play(1);
    assertThat(world().ballY.now).isNotEqualTo(y);
  }

  @Test
  void aPowerUpLastsEightSecondsOfTheWorldsOwnTime() {
    playToAPowerUp();
    catchTheBall();
    play(100);
    tap(VK_P);
    play(60 * 120);
    tap(VK_P);
    assertThat(101 + playUntil(() -> !world().wide)).isEqualTo(8 * 120 + 9);
  }

  @Test
  void aHitStopDoesNotEndAPauseButAStepEndsAHitStop() {
    playToAPowerUp();
    play(1);
    tap(VK_P);
    double y = world().ballY.now;
    play(120);
    assertThat(world().ballY.now).isEqualTo(y);
    tap(VK_N);
    assertThat(world().ballY.now).isNotEqualTo(y);
  }

  @Test
  void spaceAndAWhilePausedDoNothingOnResuming() {
    tap(VK_SPACE);
    tap(VK_P, VK_SPACE);
    tap(VK_A);
    tap(VK_N, VK_SPACE);
    tap(VK_P);
    play(60);
    assertThat(world().serving).isTrue();
    assertThat(game.autopilot).isFalse();
    tap(VK_SPACE);
    assertThat(world().serving).isFalse();
  }

  @Test
  void anArrowThatIsReleasedInTheMenuIsUpAfterIt() {
    tap(VK_SPACE);
    feed.key(VK_LEFT, true);
    play(12);
    tap(VK_P);
    feed.key(VK_LEFT, false);
    tap(VK_P);
    play(12);
    assertThat(world().paddle.now).isCloseTo(350 - 62, within(1e-6));
  }

  @Test
  void theMenuResumesAndRestarts() {
    launch();
    World first = world();
    tap(VK_P);
    Point2D ball = screen.ball;
    tap(VK_DOWN, VK_UP);
    assertThat(screen.texts).contains("Resume", "Restart");
    assertThat(screen.ball).isEqualTo(ball);
    tap(VK_ENTER);
    assertThat(screen.texts).doesNotContain("Resume");
    playUntil(() -> first.score > 0);

    tap(VK_P, VK_DOWN, VK_ENTER);
    assertThat(world().score).isZero();
    assertThat(loop.speed()).isEqualTo(1);
    tap(VK_SPACE);
    playUntil(() -> world().score > 0);
  }

  @Test
  void nShowsTheBallStepWhereTheMenuWas() {
    launch();
    play(30);
    tap(VK_P);
    Point2D ball = screen.ball;
    play(120);
    assertThat(screen.ball).as("under the menu").isNull();
    for (int step = 1; step <= 3; step++) {
      tap(VK_N);
      play(20);
      assertThat(screen.ball.distance(ball)).isCloseTo(step * BALL_STEP, within(1e-6));
    }
    tap(VK_ENTER);
    assertThat(screen.texts).contains("Resume");
  }

  @Test
  void aHeldKeyActsOnce() {
    for (int code : new int[] {VK_UP, VK_W, VK_P}) {
      for (int repeat = 0; repeat < 6; repeat++) {
        feed.key(code, true);
        play(4);
      }
    }
    assertThat(screen.texts).contains("2\u00d7", "park", "PAUSED");
  }

  @Test
  void aLostFocusHoldsTheGameAndSaysSo() {
    launch();
    double y = world().ballY.now;
    loop.setActive(false);
    for (int frame = 0; frame < 100; frame++) {
      loop.advance(100_000_000);
    }
    assertThat(world().ballY.now).isEqualTo(y);
    assertThat(screen.texts).contains("held, with no focus");
    loop.setActive(true);
    playUntil(() -> world().score > 0);
  }

  @Test
  void aBrowsersOverlayLeavesOutWhatNeedsAThread() {
    String[] onlyOnADesktop = {"W", "adaptive", "Last stall", "Wake error, median", "LOOP CPU"};
    assertThat(screen.texts).contains(onlyOnADesktop);
    open(builder(List.of()));
    tap(VK_W);
    assertThat(screen.texts).contains("FPS", "autopilot").doesNotContain(onlyOnADesktop);
  }

  @Test
  void threeMissesEndTheGameAndSpaceStartsAnother() {
    feed.key(VK_LEFT, true);
    for (int tick = 0; !screen.texts.contains("GAME OVER"); tick++) {
      assertThat(tick).isLessThan(72_000);
      tap(VK_SPACE);
    }
    int score = world().score;
    play(10 * 120 + 10);
    assertThat(screen.texts).contains("GAME OVER", "Press Space", String.valueOf(score));
    tap(VK_SPACE);
    assertThat(screen.texts).doesNotContain("GAME OVER");
    assertThat(world().lives).isEqualTo(3);
  }

  @Test
  void pausesStepsSpeedsAndRestartsReplayAtFullSpeed(@TempDir Path folder) {
    Path file = folder.resolve("game.replay");
    open(builder(STRATEGIES).record(file));
    int[] keys = {
      VK_A, VK_UP, VK_P, VK_N, VK_N, VK_P, VK_DOWN, VK_DOWN, VK_W, VK_P, VK_DOWN, VK_ENTER, VK_UP,
      VK_RIGHT, VK_N, VK_N
    };
    for (int code : keys) {
      tap(code);
      play(300);
    }
    tap(VK_ESCAPE);
    loop.close();
    int score = world().score;
    long ticks = loop.time().tick();
    assertThat(score).isPositive();

    Loop replay = builder(STRATEGIES).replay(file).build();
    replay.setSpeed(Double.POSITIVE_INFINITY);
    replay.run();
    assertThat(world().score).isEqualTo(score);
    assertThat(replay.time().tick()).isEqualTo(ticks);
    assertThat(replay.speed()).isInfinite();
  }

  @Test
  void whoeverWatchesAReplayCanPauseStepHurryAndEndIt(@TempDir Path folder) {
    Path file = folder.resolve("game.replay");
    open(builder(STRATEGIES).record(file));
    play(100);
    loop.close();

    open(builder(STRATEGIES).replay(file));
    for (int code : new int[] {VK_P, VK_N, VK_UP}) {
      feed.key(code, true);
      feed.key(code, false);
      loop.advance(100_000_000);
    }
    assertThat(loop.time().tick()).isEqualTo(1);
    feed.key(VK_P, true);
    loop.advance(100_000_000);
    assertThat(loop.time().tick()).isEqualTo(25);
    feed.key(VK_ESCAPE, true);
    loop.advance(0);
    assertThat(loop.state()).isEqualTo(LoopState.STOPPED);
  }

  @ParameterizedTest
  @CsvSource({"1, 60", "1, 144", "1, 50", "0.125, 60", "0.125, 240", "16, 250"})
  void rTakesTheBallBackEvenly(double speed, int framesPerSecond) {
    launch();
    play(80);
    loop.setSpeed(speed);
    feed.key(VK_R, true);
    loop.advance(1_000_000_000 / framesPerSecond);
    for (int frame = 0; frame < 10; frame++) {
      Point2D ball = screen.ball;
      loop.advance(1_000_000_000 / framesPerSecond);
      assertThat(screen.ball.getY()).isGreaterThan(ball.getY());
      assertThat(screen.ball.distance(ball)).isCloseTo(430 * speed / framesPerSecond, within(1e-3));
      assertThat(screen.texts).contains("\u00ab REWINDING");
    }
  }

  @Test
  void theBallStaysStillWhileAHitStopIsRewound() {
    playToAPowerUp();
    play(8);
    Point2D ball = screen.ball;
    loop.setSpeed(1 / 8.0);
    feed.key(VK_R, true);
    for (int frame = 0; frame < 26; frame++) {
      frames(1);
      assertThat(screen.ball).isEqualTo(ball);
    }
  }

  @Test
  void rGoesBackAcrossARestartAMenuAndALostLife() {
    launch();
    World first = world();
    feed.key(VK_LEFT, true);
    playUntil(() -> first.lives == 2);
    feed.key(VK_LEFT, false);
    tap(VK_P);
    play(120);
    tap(VK_DOWN, VK_ENTER);
    play(60);
    assertThat(world()).isNotSameAs(first);

    hold(VK_R, 60);
    assertThat(world()).isSameAs(first);
    assertThat(screen.texts).doesNotContain("PAUSED", "\u00ab REWINDING");
    assertThat(first.lives).isEqualTo(3);
    playUntil(() -> first.lives == 2);
  }

  @Test
  void aPauseLongerThanTheHistoryLeavesThePlayToRewind() {
    launch();
    feed.key(VK_LEFT, true);
    playUntil(() -> world().lives == 2);
    feed.key(VK_LEFT, false);
    tap(VK_P);
    frames(31 * 60);
    tap(VK_P);
    hold(VK_R, 10);
    assertThat(world().lives).isEqualTo(3);
    assertThat(screen.texts).doesNotContain("PAUSED");
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void theAutopilotStaysAsItWasLastSet(boolean on) {
    tap(VK_A);
    if (on) {
      tap(VK_A);
    }
    play(240);
    tap(VK_A);
    play(10);
    hold(VK_R, 60);
    play(1);
    assertThat(game.autopilot).isEqualTo(on);
    assertThat(screen.texts.contains("AUTOPILOT")).isEqualTo(on);
  }

  @Test
  void pWhileRIsHeldPausesAtThatMoment() {
    launch();
    play(100);
    feed.key(VK_R, true);
    frames(10);
    tap(VK_P);
    long paused = tick();
    assertThat(paused).isCloseTo(112 - 20, within(2L));
    frames(10);
    feed.key(VK_R, false);
    frames(60);
    assertThat(tick()).isEqualTo(paused);
    assertThat(screen.texts).contains("PAUSED");
    tap(VK_P);
    assertThat(tick()).isGreaterThan(paused);
  }

  private long shownTick() {
    return Long.parseLong(screen.texts.get(screen.texts.indexOf("Tick") + 1));
  }

  @Test
  void theOverlayHasTheWorldsTickAndTheKeysThatWork() {
    playToAPowerUp();
    long stopped = shownTick();
    play(3);
    assertThat(shownTick()).isEqualTo(stopped);
    tap(VK_P);
    play(120);
    assertThat(shownTick()).isEqualTo(stopped);
    assertThat(screen.texts)
        .contains("resume", "choose", "one tick")
        .doesNotContain("speed", "launch", "autopilot", "move");
    for (int step = 1; step <= 3; step++) {
      double y = world().ballY.now;
      tap(VK_N);
      assertThat(shownTick()).isEqualTo(stopped + step);
      assertThat(world().ballY.now).isNotEqualTo(y);
    }
    tap(VK_P);
    assertThat(screen.texts).contains("speed", "launch").doesNotContain("choose");
  }

  @Test
  void rStopsAtTheStartOfTheHistory() {
    feed.key(VK_R, true);
    frames(10);
    assertThat(tick()).isZero();
    feed.key(VK_R, false);
    tap(VK_A);
    playUntil(() -> tick() == 4000);
    feed.key(VK_R, true);
    frames(40 * 60);
    assertThat(tick()).isEqualTo(4000 - 30 * 120);
    assertThat(screen.texts).contains("NO FURTHER BACK");
    feed.key(VK_R, false);
    frames(60);
    assertThat(tick()).isCloseTo(400 + 120, within(1L));
  }

  @Test
  void afterARewindTheKeysAreThoseThatAreHeldNow() {
    tap(VK_SPACE);
    hold(VK_LEFT, 20);
    play(1);
    feed.key(VK_R, true);
    frames(10);
    assertThat(game.input.isDown(VK_LEFT)).isTrue();
    feed.key(VK_R, false);
    frames(1);
    double x = world().paddle.now;
    frames(30);
    assertThat(world().paddle.now).isEqualTo(x);

    feed.key(VK_R, true);
    frames(5);
    feed.key(VK_RIGHT, true);
    hold(VK_R, 5);
    x = world().paddle.now;
    play(12);
    assertThat(world().paddle.now).isCloseTo(x + 62, within(1e-6));
  }

  @Test
  void aLostFocusEndsARewind() {
    play(200);
    feed.key(VK_R, true);
    frames(10);
    feed.releaseAll();
    frames(30);
    assertThat(tick()).isGreaterThan(200);
  }

  /** The autopilot, a hit-stop, a pause, steps, a restart, and a rewind back across them all. */
  private void playEverything() {
    playToAPowerUp();
    for (int code : new int[] {VK_UP, VK_P, VK_N, VK_N, VK_P, VK_DOWN, VK_P, VK_DOWN, VK_ENTER}) {
      tap(code);
      play(20);
    }
    World second = world();
    hold(VK_R, 100);
    assertThat(world()).isNotSameAs(second);
    assertThat(world().wide).isFalse();
    playUntil(() -> world().wide);
    play(9 * 120);
  }

  @Test
  void verifyFindsNothing() {
    List<LoopDifference> found = new ArrayList<>();
    open(builder(STRATEGIES).verify(found::add));
    playEverything();
    assertThat(found).isEmpty();
  }

  @Test
  void verifyWouldFindAFaultInATickOrOutsideOne() {
    List<LoopDifference> found = new ArrayList<>();
    LoopBuilder<BreakoutLoop> builder = builder(STRATEGIES).verify(found::add);
    Breakout faulty = game;
    loop = builder.build();
    loop.time().afterTicks(300, () -> faulty.scene.world.score += ++unsavedBonus);
    begin();
    playEverything();
    world().lives++;
    play(1);
    assertThat(found)
        .extracting(each -> each.path() + (each.isOutsideTick() ? " outside" : " inside"))
        .containsExactly("scene.world.score inside", "scene.world.lives outside");
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void aGameThatWasRewoundReplays(boolean endsWhileRewinding, @TempDir Path folder) {
    Path file = folder.resolve("game.replay");
    open(builder(STRATEGIES).record(file));
    playEverything();
    feed.key(VK_R, endsWhileRewinding);
    frames(30);
    loop.close();
    double[] positions = world().positions();
    long ticks = tick();

    List<LoopDifference> found = new ArrayList<>();
    loop = builder(STRATEGIES).replay(file).verify(found::add).build();
    loop.run();
    assertThat(world().positions()).isEqualTo(positions);
    assertThat(tick()).isEqualTo(ticks);
    assertThat(found).isEmpty();
  }

  @Test
  void theArrowsScrubAReplayAndItWaitsAtItsEnd(@TempDir Path folder) {
    Path file = folder.resolve("game.replay");
    open(builder(STRATEGIES).record(file));
    playEverything();
    loop.close();
    double[] positions = world().positions();
    long ticks = tick();

    open(builder(STRATEGIES).replay(file));
    hold(VK_RIGHT, 30);
    assertThat(tick()).isCloseTo(242, within(1L));
    assertThat(screen.texts).contains("2.0 s", "AUTOPILOT");
    assertThat(loop.state()).isEqualTo(LoopState.RUNNING);

    hold(VK_P, 1);
    hold(VK_LEFT, 15);
    frames(60);
    assertThat(tick()).isCloseTo(122, within(1L));
    hold(VK_P, 1);

    for (int round = 0; round < 2; round++) {
      feed.key(VK_LEFT, true);
      frames(600);
      assertThat(tick()).isZero();
      feed.key(VK_LEFT, false);
      frames(1);
      hold(VK_RIGHT, 600);
      frames(60);
      assertThat(tick()).isEqualTo(ticks - 1);
      assertThat(screen.texts).contains("NO FURTHER FORWARD");
      assertThat(loop.state()).isEqualTo(LoopState.PAUSED);
    }
    hold(VK_P, 3);
    assertThat(loop.state()).isEqualTo(LoopState.STOPPED);
    assertThat(world().positions()).isEqualTo(positions);
  }
}
