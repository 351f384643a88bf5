package dev.loopsmith.examples.breakout;

import dev.loopsmith.LoopState;
import java.awt.Color;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Draws the playing field. */
final class WorldPainter {
  private static final List<Color> ROW_COLOURS =
      Stream.of(0xFF6B7A, 0xFF9F5A, 0xFFD45E, 0x4ADE9E, 0x4CB8FF, 0xA58BFF)
          .map(Color::new)
          .toList();

  private WorldPainter() {}

  static void paint(Pen pen, World world, double alpha, LoopState state) {
    pen.box(Pen.FIELD, 0, 0, World.WIDTH, World.HEIGHT);
    paintStatus(pen, world);
    world.bricks.stream()
        .forEach(brick -> paintBrick(pen, brick % World.COLUMNS, brick / World.COLUMNS));
    pen.pill(
        Pen.TEXT,
        world.paddle.at(alpha) - World.PADDLE_WIDTH / 2.0,
        World.PADDLE_TOP,
        World.PADDLE_WIDTH,
        14);
    pen.pill(
        Color.WHITE,
        world.ballX.at(alpha) - World.BALL_RADIUS,
        world.ballY.at(alpha) - World.BALL_RADIUS,
        2 * World.BALL_RADIUS,
        2 * World.BALL_RADIUS);
    pen.text(banner(world, state), Pen.LARGE, Pen.TEXT, World.WIDTH / 2, 410, Pen.CENTRE);
  }

  private static void paintStatus(Pen pen, World world) {
    long tenths = (long) (world.levelSeconds * 10);
    pen.text(String.valueOf(world.score), Pen.LARGE, Pen.TEXT, 20, 37, Pen.LEFT);
    pen.text(
        String.format(
            Locale.ROOT,
            "LEVEL %d    %d:%02d.%d",
            world.level,
            tenths / 600,
            tenths / 10 % 60,
            tenths % 10),
        Pen.BOLD,
        Pen.FAINT,
        World.WIDTH / 2,
        34,
        Pen.CENTRE);
    for (int life = 0; life < world.lives; life++) {
      pen.pill(Pen.BAD, World.WIDTH - 32 - 20 * life, 22, 12, 12);
    }
    pen.box(Pen.RULE, 0, World.TOP - 1, World.WIDTH, 1);
  }

  private static void paintBrick(Pen pen, int column, int row) {
    int x = column * World.BRICK_WIDTH + 2;
    int y = World.BRICKS_TOP + row * World.BRICK_HEIGHT + 2;
    pen.box(ROW_COLOURS.get(row), x, y, World.BRICK_WIDTH - 4, World.BRICK_HEIGHT - 7);
    pen.box(ROW_COLOURS.get(row).darker(), x, y + World.BRICK_HEIGHT - 7, World.BRICK_WIDTH - 4, 3);
  }

  private static String banner(World world, LoopState state) {
    if (state == LoopState.PAUSED) {
      return "Paused";
    } else if (world.lives == 0) {
      return "Game over. Press Space";
    }
    return world.serving ? "Press Space" : "";
  }
}
