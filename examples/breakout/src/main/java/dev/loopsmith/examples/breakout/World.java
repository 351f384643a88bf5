package dev.loopsmith.examples.breakout;

import dev.loopsmith.Checksum;
import dev.loopsmith.LoopPartTime;
import dev.loopsmith.LoopTimer;
import dev.loopsmith.Update;
import java.time.Duration;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The rules of the game. It knows nothing of drawing, keys or real time. */
final class World {
  static final int WIDTH = 700;
  static final int HEIGHT = 640;
  static final int TOP = 56;
  static final int COLUMNS = 10;
  static final int ROWS = 6;
  static final int BRICK_WIDTH = WIDTH / COLUMNS;
  static final int BRICK_HEIGHT = 26;
  static final int BRICKS_TOP = 110;

  static final int PADDLE_TOP = HEIGHT - 46;
  static final int BALL_RADIUS = 8;
  static final int BRICKS_PER_POWER_UP = 7;

  private static final Duration POWER_UP = Duration.ofSeconds(8);
  private static final double PADDLE_SPEED = 620;

  /** The most of the ball's speed that a bounce turns sideways. */
  private static final double WIDEST_BOUNCE = 0.88;

  /** A coordinate that remembers its last step, for drawing between the two. */
  static final class Coordinate {
    double now;
    double before;

    double at(double alpha) {
      return before + (now - before) * alpha;
    }
  }

  final BitSet bricks = new BitSet();
  final Coordinate paddle = new Coordinate();
  final Coordinate ballX = new Coordinate();
  final Coordinate ballY = new Coordinate();

  int steering;
  boolean autopilot;
  boolean serving;
  boolean brokePowerBrick;
  @Checksum boolean wide;
  @Checksum int score;
  @Checksum int lives;
  @Checksum int level;
  double levelSeconds;
  long ticks;

  private final int firstPowerBrick;
  private @Nullable LoopTimer powerUp;
  private double velocityX;
  private double velocityY;

  World(int firstPowerBrick) {
    this.firstPowerBrick = firstPowerBrick;
    paddle.now = WIDTH / 2.0;
    paddle.before = paddle.now;
    lives = 3;
    nextLevel();
  }

  @Checksum
  double[] positions() {
    return new double[] {paddle.now, ballX.now, ballY.now};
  }

  boolean isPowerBrick(int brick) {
    return brick % BRICKS_PER_POWER_UP == firstPowerBrick;
  }

  int paddleWidth() {
    return wide ? 180 : 110;
  }

  /** Returns the share of the power-up that is left. */
  double powerUpLeft() {
    return powerUp == null ? 0 : (double) powerUp.remaining().toMillis() / POWER_UP.toMillis();
  }

  private void nextLevel() {
    level++;
    levelSeconds = 0;
    bricks.set(0, COLUMNS * ROWS);
    serve();
  }

  private void serve() {
    serving = true;
    ballX.now = paddle.now;
    ballY.now = PADDLE_TOP - BALL_RADIUS;
    ballX.before = ballX.now;
    ballY.before = ballY.now;
  }

  void launch() {
    if (serving && lives > 0) {
      serving = false;
      bounceOffPaddle(0.35);
    }
  }

  @Update
  void update(double seconds, LoopPartTime time) {
    ticks++;
    brokePowerBrick = false;
    paddle.before = paddle.now;
    ballX.before = ballX.now;
    ballY.before = ballY.now;

    double reach = PADDLE_SPEED * seconds;
    double wanted =
        autopilot
            ? ballX.now + 12 * (Math.abs(levelSeconds % 14 - 7) - 3.5) - paddle.now
            : steering * reach;
    paddle.now =
        clamp(
            paddle.now + clamp(wanted, -reach, reach),
            paddleWidth() / 2.0,
            WIDTH - paddleWidth() / 2.0);
    levelSeconds += seconds;
    if (serving) {
      ballX.now = paddle.now;
    } else {
      moveBall(seconds);
    }
    if (brokePowerBrick) {
      if (powerUp != null) {
        powerUp.cancel();
      }
      wide = true;
      powerUp = time.after(POWER_UP, () -> wide = false);
    }
  }

  private void moveBall(double seconds) {
    // One axis at a time, so that a hit says which way to bounce.
    ballX.now += velocityX * seconds;
    if (ballX.now < BALL_RADIUS
        || ballX.now > WIDTH - BALL_RADIUS
        || breakBrickAt(ballX.now + Math.copySign(BALL_RADIUS, velocityX), ballY.now)) {
      ballX.now = ballX.before;
      velocityX = -velocityX;
    }
    ballY.now += velocityY * seconds;
    if (ballY.now < TOP + BALL_RADIUS
        || breakBrickAt(ballX.now, ballY.now + Math.copySign(BALL_RADIUS, velocityY))) {
      ballY.now = ballY.before;
      velocityY = -velocityY;
    }
    double offCentre = (ballX.now - paddle.now) / (paddleWidth() / 2.0 + BALL_RADIUS);
    if (ballY.before + BALL_RADIUS <= PADDLE_TOP
        && ballY.now + BALL_RADIUS > PADDLE_TOP
        && Math.abs(offCentre) <= 1) {
      bounceOffPaddle(offCentre);
    } else if (ballY.now > HEIGHT + BALL_RADIUS) {
      lives--;
      serve();
    } else if (bricks.isEmpty()) {
      nextLevel();
    }
  }

  private void bounceOffPaddle(double offCentre) {
    double speed = Math.min(900, 380 + 50 * level);
    // A square root is exact on every platform, and a sine is not.
    double sideways = offCentre * WIDEST_BOUNCE;
    velocityX = speed * sideways;
    velocityY = -speed * Math.sqrt(1 - sideways * sideways);
  }

  private boolean breakBrickAt(double x, double y) {
    int column = (int) Math.floor(x / BRICK_WIDTH);
    int row = (int) Math.floor((y - BRICKS_TOP) / BRICK_HEIGHT);
    if (column < 0
        || column >= COLUMNS
        || row < 0
        || row >= ROWS
        || !bricks.get(row * COLUMNS + column)) {
      return false;
    }
    bricks.clear(row * COLUMNS + column);
    brokePowerBrick |= isPowerBrick(row * COLUMNS + column);
    score += 10 * (ROWS - row);
    return true;
  }

  static double clamp(double value, double least, double most) {
    return Math.max(least, Math.min(most, value));
  }
}
