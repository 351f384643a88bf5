package dev.loopsmith.examples.duel;

import dev.loopsmith.LoopTime;
import dev.loopsmith.examples.duel.rules.Arena;
import dev.loopsmith.examples.duel.rules.Contest;
import dev.loopsmith.examples.duel.rules.Fighter;
import dev.loopsmith.examples.duel.rules.Vec;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;

/** Draws a whole picture: the score, the arena and the overlay. */
final class Painter {
  private static final int MARGIN = 12;
  private static final int TOP = 48;
  static final int WIDTH = Arena.WIDTH + 2 * MARGIN;
  static final int HEIGHT = TOP + Arena.HEIGHT + 68;
  private static final double MIDDLE = WIDTH / 2.0;

  final BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
  private final Pen pen = new Pen(image);
  private final RoundPainter roundPainter = new RoundPainter(pen);
  private final String keys;
  private double shake;

  /** Takes a line that lists the keys. */
  Painter(String keys) {
    this.keys = keys;
    // The first text loads fonts, which would be a stall in a game.
    pen.text(keys, Pen.BANNER, Pen.PANEL, 0, 0, Pen.LEFT);
  }

  void shake() {
    shake = 7;
  }

  void paint(Contest contest, LoopTime time, Overlay overlay) {
    pen.graphics.setBackground(Pen.PANEL);
    pen.graphics.clearRect(0, 0, WIDTH, HEIGHT);
    shake = Math.max(0, shake - 30 * time.frameSeconds());
    Graphics2D graphics = pen.graphics;
    int x = MARGIN + (int) (shake * Math.sin(shake * 9));
    int y = TOP + (int) (shake * Math.cos(shake * 7));
    graphics.translate(x, y);
    roundPainter.paint(contest, time);
    graphics.translate(-x, -y);
    for (int player = 0; player < Contest.MOST_PLAYERS; player++) {
      if (contest.seats[player].taken) {
        paintScore(contest, player, player == overlay.player() ? "YOU" : "P" + (player + 1));
      }
    }
    paintBanner(contest, overlay);
    pen.text(overlay.pings(), Pen.SMALL, Pen.TEXT, MARGIN, HEIGHT - 49, Pen.LEFT);
    pen.text(overlay.figures(), Pen.SMALL, Pen.TEXT, MARGIN, HEIGHT - 32, Pen.LEFT);
    pen.text(keys, Pen.SMALL, Pen.DIM, MIDDLE, HEIGHT - 9, Pen.CENTRE);
  }

  private void paintScore(Contest contest, int player, String name) {
    int x = MARGIN + player * (Arena.WIDTH / Contest.MOST_PLAYERS);
    Color colour = contest.seats[player].present ? Pen.colourOf(player) : Pen.DIM;
    Color empty = Pen.faded(Pen.LINES, 0.5);
    pen.text(name, Pen.LABEL, colour, x + 36, 24, Pen.RIGHT);
    for (int i = 0; i < Fighter.MOST_HEALTH; i++) {
      pen.fill(
          new RoundRectangle2D.Double(x + 42 + 30 * i, 12, 27, 12, 7, 7),
          i < contest.round.fighters.get(player).health ? colour : empty);
    }
    for (int i = 0; i < Contest.ROUNDS_TO_WIN; i++) {
      pen.fill(
          Pen.circle(new Vec(x + 47 + 13 * i, 35), 4), i < contest.wins[player] ? Pen.GOLD : empty);
    }
    if (!contest.seats[player].present) {
      pen.text("away", Pen.SMALL, Pen.BAD, x + 129, 39, Pen.RIGHT);
    }
  }

  private void paintBanner(Contest contest, Overlay overlay) {
    String notice = overlay.notice();
    double y = TOP + Arena.HEIGHT / 2.0 + 12;
    if (!notice.isEmpty()) {
      double width = pen.widthOf(notice, Pen.LABEL) + 32;
      pen.fill(
          new RoundRectangle2D.Double(MIDDLE - width / 2, y - 28, width, 32, 12, 12), Pen.GOLD);
      pen.text(notice, Pen.LABEL, Pen.PANEL, MIDDLE, y - 7, Pen.CENTRE);
      return;
    }
    String text =
        switch (contest.phase) {
          case FIGHT -> "";
          case WAITING -> contest.round.living().size() == 1 ? "Waiting for a rival" : "";
          case READY -> "Get ready";
          case ROUND_OVER, OVER -> contest.result();
        };
    boolean won = contest.winner >= 0;
    pen.text(text, Pen.BANNER, Pen.PANEL, MIDDLE + 2, y + 3, Pen.CENTRE);
    pen.text(
        text, Pen.BANNER, won ? Pen.colourOf(contest.winner) : Pen.TEXT, MIDDLE, y, Pen.CENTRE);
    if (contest.phase == Contest.Phase.READY) {
      pen.text("Dash into a shot to send it back", Pen.LABEL, Pen.GOLD, MIDDLE, y + 26, Pen.CENTRE);
    } else if (overlay.player() >= 0 && isOut(contest, overlay.player())) {
      pen.text(
          "You play again in the next round", Pen.LABEL, Pen.GOLD, MIDDLE, TOP + 26, Pen.CENTRE);
    }
  }

  private static boolean isOut(Contest contest, int player) {
    return contest.phase == Contest.Phase.FIGHT && contest.round.fighters.get(player).health == 0;
  }
}
