package dev.loopsmith.examples.duel;

import dev.loopsmith.LoopTime;
import dev.loopsmith.examples.duel.rules.Arena;
import dev.loopsmith.examples.duel.rules.Fighter;
import dev.loopsmith.examples.duel.rules.Match;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a whole picture: the score, the arena and the overlay, or else a notice. */
final class Painter {
  private static final int MARGIN = 12;
  private static final int TOP = 48;
  static final int WIDTH = Arena.WIDTH + 2 * MARGIN;
  static final int HEIGHT = TOP + Arena.HEIGHT + 68;
  private static final double MIDDLE = WIDTH / 2.0;

  final BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
  private final Pen pen = new Pen(image);
  private final RoundPainter roundPainter = new RoundPainter(pen);
  private final int ownPlayer;
  private final String keys;
  private double shake;

  /** Takes the player whose window this is, or 0, and a line that lists the keys. */
  Painter(int ownPlayer, String keys) {
    this.ownPlayer = ownPlayer;
    this.keys = keys;
  }

  void shake() {
    shake = 7;
  }

  void paintMatch(Match match, LoopTime time, @Nullable NetStatus status) {
    clear();
    shake = Math.max(0, shake - 30 * time.frameSeconds());
    Graphics2D graphics = pen.graphics;
    int x = MARGIN + (int) (shake * Math.sin(shake * 9));
    int y = TOP + (int) (shake * Math.cos(shake * 7));
    graphics.translate(x, y);
    roundPainter.paint(match.round, time);
    graphics.translate(-x, -y);
    paintScore(match, 1, MARGIN, 1);
    paintScore(match, 2, WIDTH - MARGIN, -1);
    pen.text(
        match.wins[0] + " : " + match.wins[1],
        Pen.LABEL.deriveFont(24f),
        Pen.TEXT,
        MIDDLE,
        33,
        Pen.CENTRE);
    paintBanner(match);
    if (status != null) {
      paintOverlay(status);
    }
  }

  private void clear() {
    pen.graphics.setBackground(Pen.PANEL);
    pen.graphics.clearRect(0, 0, WIDTH, HEIGHT);
    pen.text(keys, Pen.SMALL, Pen.DIM, MIDDLE, HEIGHT - 9, Pen.CENTRE);
  }

  private void paintScore(Match match, int player, int edge, int inward) {
    Color colour = Pen.colourOf(player);
    String name = player == ownPlayer ? "YOU" : "P" + player;
    pen.text(name, Pen.LABEL, colour, edge, 30, player == 1 ? Pen.LEFT : Pen.RIGHT);
    for (int i = 0; i < Fighter.MOST_HEALTH; i++) {
      pen.fill(
          new RoundRectangle2D.Double(edge + inward * (72 + 54 * i) - 25, 18, 50, 13, 7, 7),
          i < match.round.fighter(player).health ? colour : Pen.faded(Pen.LINES, 0.5));
    }
  }

  private void paintBanner(Match match) {
    String text =
        switch (match.phase) {
          case FIGHT -> "";
          case READY -> "GET READY";
          case ROUND_OVER -> match.winner == 0 ? "DRAW" : "ROUND TO P" + match.winner;
          case MATCH_OVER -> match.winner == ownPlayer ? "YOU WIN" : "P" + match.winner + " WINS";
        };
    boolean neutral = match.phase == Match.Phase.READY || match.winner == 0;
    double y = TOP + Arena.HEIGHT / 2.0 + 12;
    pen.text(text, Pen.BANNER, Pen.PANEL, MIDDLE + 2, y + 3, Pen.CENTRE);
    pen.text(
        text, Pen.BANNER, neutral ? Pen.TEXT : Pen.colourOf(match.winner), MIDDLE, y, Pen.CENTRE);
    if (match.phase == Match.Phase.READY) {
      pen.text("Dash into a shot to send it back", Pen.LABEL, Pen.GOLD, MIDDLE, y + 26, Pen.CENTRE);
    }
  }

  private void paintOverlay(NetStatus status) {
    int y = TOP + Arena.HEIGHT + 19;
    int right = WIDTH - MARGIN;
    pen.text(status.ping(), Pen.SMALL, Pen.TEXT, MARGIN, y, Pen.LEFT);
    pen.text(status.rollbacks(), Pen.SMALL, Pen.TEXT, MARGIN, y + 17, Pen.LEFT);
    pen.text(
        status.checksums(),
        Pen.SMALL,
        status.isMismatched() ? Pen.BAD : Pen.GOOD,
        right,
        y,
        Pen.RIGHT);
    pen.text(status.dropped(), Pen.SMALL, Pen.TEXT, right, y + 17, Pen.RIGHT);
    String warning = status.warning();
    if (warning != null) {
      pen.fill(new RoundRectangle2D.Double(MIDDLE - 130, TOP + 16, 260, 32, 12, 12), Pen.BAD);
      pen.text(warning, Pen.LABEL, Pen.PANEL, MIDDLE, TOP + 37, Pen.CENTRE);
    }
  }

  void paintNotice(String headline, List<String> lines) {
    clear();
    pen.text("DU", Pen.BANNER.deriveFont(64f), Pen.colourOf(1), MIDDLE, 170, Pen.RIGHT);
    pen.text("EL", Pen.BANNER.deriveFont(64f), Pen.colourOf(2), MIDDLE, 170, Pen.LEFT);
    pen.text(headline, Pen.LABEL, Pen.TEXT, MIDDLE, 230, Pen.CENTRE);
    int y = 270;
    for (String line : lines) {
      // A path may be of any length, and has no spaces to break at.
      for (int start = 0, end; start < line.length(); start = end, y += 20) {
        end = line.length();
        while (pen.widthOf(line.substring(start, end), Pen.SMALL) > Arena.WIDTH) {
          end--;
        }
        pen.text(line.substring(start, end), Pen.SMALL, Pen.GOLD, MIDDLE, y, Pen.CENTRE);
      }
    }
  }
}
