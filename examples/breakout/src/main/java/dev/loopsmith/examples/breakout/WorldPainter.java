package dev.loopsmith.examples.breakout;

/** Draws the playing field. */
final class WorldPainter {
  private static final int[] ROW_COLOURS = {
    0xFF6B7A, 0xFF9F5A, 0xFFD45E, 0x4ADE9E, 0x4CB8FF, 0xA58BFF
  };
  private static final int BALL = 0xFFFFFF;

  private WorldPainter() {}

  static void paint(Pen pen, World world, double alpha) {
    paintWall(pen, world);
    double paddleLeft = world.paddle.at(alpha) - world.paddleWidth() / 2.0;
    pen.pill(
        world.wide ? Pen.GOOD : Pen.TEXT, paddleLeft, World.PADDLE_TOP, world.paddleWidth(), 14);
    pen.box(Pen.GOOD, 0, World.HEIGHT - 4, (int) (world.powerUpLeft() * World.WIDTH), 4);
    pen.pill(
        BALL,
        world.ballX.at(alpha) - World.BALL_RADIUS,
        world.ballY.at(alpha) - World.BALL_RADIUS,
        2 * World.BALL_RADIUS,
        2 * World.BALL_RADIUS);
    if (world.autopilot) {
      pen.text("AUTOPILOT", Pen.Face.BOLD, Pen.GOOD, World.WIDTH / 2 - 150, 34, Pen.CENTRE);
    }
    paintBanner(pen, "", world.serving ? "Press Space" : "");
  }

  static void paintWall(Pen pen, World world) {
    pen.box(Pen.FIELD, 0, 0, World.WIDTH, World.HEIGHT);
    pen.text(String.valueOf(world.score), Pen.Face.LARGE, Pen.TEXT, 20, 37, Pen.LEFT);
    pen.text("LEVEL " + world.level, Pen.Face.BOLD, Pen.FAINT, World.WIDTH / 2, 34, Pen.CENTRE);
    for (int life = 0; life < world.lives; life++) {
      pen.pill(Pen.BAD, World.WIDTH - 32 - 20 * life, 22, 12, 12);
    }
    pen.box(Pen.RULE, 0, World.TOP - 1, World.WIDTH, 1);
    for (int brick = world.bricks.nextSetBit(0);
        brick >= 0;
        brick = world.bricks.nextSetBit(brick + 1)) {
      paintBrick(pen, brick, world.isPowerBrick(brick));
    }
  }

  static void paintBanner(Pen pen, String heading, String line) {
    pen.text(heading, Pen.Face.HUGE, Pen.TEXT, World.WIDTH / 2, 390, Pen.CENTRE);
    pen.text(line, Pen.Face.LARGE, Pen.FAINT, World.WIDTH / 2, 470, Pen.CENTRE);
  }

  private static void paintBrick(Pen pen, int brick, boolean marked) {
    int row = brick / World.COLUMNS;
    int x = brick % World.COLUMNS * World.BRICK_WIDTH + 2;
    int y = World.BRICKS_TOP + row * World.BRICK_HEIGHT + 2;
    int shadow = (ROW_COLOURS[row] >> 1) & 0x7F7F7F;
    pen.box(shadow, x, y, World.BRICK_WIDTH - 4, World.BRICK_HEIGHT - 4);
    pen.box(ROW_COLOURS[row], x, y, World.BRICK_WIDTH - 4, World.BRICK_HEIGHT - 7);
    if (marked) {
      pen.pill(shadow, x + 18, y + 6, 30, 7);
    }
  }
}
