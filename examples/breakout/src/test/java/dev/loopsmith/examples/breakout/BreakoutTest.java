package dev.loopsmith.examples.breakout;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_N;
import static java.awt.event.KeyEvent.VK_P;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_W;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopState;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.runtime.input.InputFeed;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BreakoutTest {
  private static final List<String> STRATEGIES = List.of("adaptive", "park", "sleep");
  private static final double BALL_STEP = 430 / 120.0;

  private final Screen screen = new Screen();
  private Breakout game;
  private Loop loop;
  private InputFeed feed;

  private LoopBuilder<BreakoutLoop> builder(List<String> strategies) {
    game = new Breakout(screen, strategies);
    return BreakoutLoop.builder(game).clock(new ManualClock()).seed(1).stopOnExit(false);
  }

  private void open(LoopBuilder<BreakoutLoop> builder) {
    loop = builder.build();
    feed = new InputFeed(loop);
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
  void aHitStopDoesNotEndAPauseButStepsEndAHitStop() {
    playToAPowerUp();
    play(1);
    tap(VK_P);
    double y = world().ballY.now;
    play(120);
    for (int step = 0; step < 8; step++) {
      tap(VK_N);
      play(3);
    }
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
    feed.watchKeys(key -> LoopKeys.watch(key, loop));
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
}
