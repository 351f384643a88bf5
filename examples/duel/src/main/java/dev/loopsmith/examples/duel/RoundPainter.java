package dev.loopsmith.examples.duel;

import dev.loopsmith.LoopTime;
import dev.loopsmith.examples.duel.rules.Arena;
import dev.loopsmith.examples.duel.rules.Contest;
import dev.loopsmith.examples.duel.rules.Fighter;
import dev.loopsmith.examples.duel.rules.Round;
import dev.loopsmith.examples.duel.rules.Shot;
import dev.loopsmith.examples.duel.rules.Vec;
import java.awt.Color;
import java.awt.RadialGradientPaint;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;

/** Draws the arena and what is in it, between the last two ticks. */
final class RoundPainter {
  private static final int GRID = 32;

  private final Pen pen;
  private final BufferedImage floor = paintFloor();

  RoundPainter(Pen pen) {
    this.pen = pen;
  }

  private static BufferedImage paintFloor() {
    BufferedImage image = new BufferedImage(Arena.WIDTH, Arena.HEIGHT, BufferedImage.TYPE_INT_RGB);
    Pen pen = new Pen(image);
    pen.graphics.setPaint(
        new RadialGradientPaint(
            (float) Arena.MIDDLE.x(),
            (float) Arena.MIDDLE.y(),
            360,
            new float[] {0, 1},
            new Color[] {new Color(0x1D2748), Pen.FLOOR}));
    pen.graphics.fillRect(0, 0, Arena.WIDTH, Arena.HEIGHT);
    Color faint = Pen.faded(Pen.LINES, 0.25);
    for (int i = 0; i < Arena.WIDTH; i += GRID) {
      pen.fill(new Rectangle(i, 0, 1, Arena.HEIGHT), faint);
      pen.fill(new Rectangle(0, i + Arena.HEIGHT / 2 % GRID, Arena.WIDTH, 1), faint);
    }
    pen.outline(Pen.circle(Arena.MIDDLE, 2 * GRID), Pen.faded(Pen.LINES, 0.6), 2);
    for (Vec pillar : Arena.PILLARS) {
      pen.fill(
          Pen.circle(pillar.plus(new Vec(3, 5)), Arena.PILLAR_RADIUS + 1),
          Pen.faded(Pen.PANEL, 0.6));
      pen.fill(Pen.circle(pillar, Arena.PILLAR_RADIUS), Pen.LINES);
      pen.fill(Pen.circle(pillar, Arena.PILLAR_RADIUS - 7), new Color(0x273356));
      pen.outline(Pen.circle(pillar, Arena.PILLAR_RADIUS - 1), new Color(0x5A6FA8), 2);
    }
    pen.outline(new Rectangle(Arena.WIDTH, Arena.HEIGHT), Pen.LINES, 4);
    return image;
  }

  void paint(Contest contest, LoopTime time) {
    Round round = contest.round;
    double alpha = time.of(round).alpha();
    double ticks = time.tick() + time.alpha();
    pen.graphics.setClip(0, 0, Arena.WIDTH, Arena.HEIGHT);
    pen.graphics.drawImage(floor, 0, 0, null);
    if (round.pickUp != null) {
      paintPickUp(round.pickUp, ticks);
    }
    for (Shot shot : round.shots) {
      Vec place = shot.place.minus(shot.velocity.times(1 - alpha));
      Color colour = Pen.colourOf(shot.owner);
      pen.line(place, place.minus(shot.velocity.times(4)), Pen.faded(colour, 0.2), 3 * Shot.RADIUS);
      pen.line(place, place.minus(shot.velocity.times(1.5)), colour, 1.6 * Shot.RADIUS);
      pen.fill(Pen.circle(place, Shot.RADIUS - 1.5), Color.WHITE);
    }
    for (Round.Burst burst : round.bursts) {
      paintBurst(burst, Math.min(1, (ticks - (double) burst.tick()) / Round.BURST_TICKS));
    }
    // A ship at a wall must still show its shots.
    pen.graphics.setClip(null);
    for (Fighter fighter : round.living()) {
      Vec place = fighter.before.toward(fighter.place, alpha);
      if (contest.seats[fighter.player].present) {
        paintFighter(fighter, place, fighter.aim);
      } else {
        pen.outline(Pen.circle(place, Fighter.RADIUS), Pen.colourOf(fighter.player), 1.5);
        pen.fill(arrow(place, fighter.aim), Pen.DIM);
      }
    }
  }

  private void paintPickUp(Vec place, double ticks) {
    double radius = Round.PICK_UP_RADIUS;
    pen.fill(Pen.circle(place, radius + 7 + 3 * Math.sin(ticks / 8)), Pen.faded(Pen.GOLD, 0.16));
    pen.outline(Pen.circle(place, radius), Pen.GOLD, 2);
    for (int i = 0; i < 3; i++) {
      pen.fill(Pen.circle(place.plus(polar(ticks / 15 + i * Math.PI * 2 / 3, 4.5)), 2.5), Pen.GOLD);
    }
  }

  private void paintFighter(Fighter fighter, Vec place, Vec aim) {
    Color colour = Pen.colourOf(fighter.player);
    double radius = Fighter.RADIUS;
    double wake = fighter.isDashing() ? 6 : 3;
    pen.line(
        place, place.minus(fighter.velocity.times(wake)), Pen.faded(colour, wake / 16), 2 * radius);
    pen.fill(
        Pen.circle(place, radius + 8), Pen.faded(fighter.boosts > 0 ? Pen.GOLD : colour, 0.16));
    boolean bright = fighter.isDashing() || fighter.safeTicks / 4 % 2 == 1;
    pen.fill(Pen.circle(place, radius), bright ? Color.WHITE : colour);
    // When both flash, they must still be told apart.
    pen.outline(Pen.circle(place, radius - 1.5), colour, 3);
    pen.fill(arrow(place, aim), bright ? colour.darker() : Pen.PANEL);
    double rested = 1 - (double) fighter.dashRest / Fighter.DASH_REST_TICKS;
    pen.outline(
        new Arc2D.Double(
            Pen.circle(place, radius + 4).getBounds2D(), 90, -360 * rested, Arc2D.OPEN),
        Pen.faded(fighter.boosts > 0 ? Pen.GOLD : Pen.TEXT, rested == 1 ? 0.9 : 0.35),
        1.5);
    for (int i = 0; i < fighter.charge / Fighter.RELOAD_TICKS; i++) {
      double angle = Math.atan2(aim.y(), aim.x()) + Math.PI + (i - 1) * 0.42;
      pen.fill(
          Pen.circle(place.plus(polar(angle, radius + 9)), 3),
          fighter.boosts > 0 ? Pen.GOLD : colour);
    }
  }

  private static Path2D arrow(Vec place, Vec aim) {
    Path2D arrow = new Path2D.Double();
    arrow.moveTo(10, 0);
    arrow.lineTo(-6, 7);
    arrow.lineTo(-3, 0);
    arrow.lineTo(-6, -7);
    arrow.transform(new AffineTransform(aim.x(), aim.y(), -aim.y(), aim.x(), place.x(), place.y()));
    return arrow;
  }

  private void paintBurst(Round.Burst burst, double age) {
    double left = 1 - age;
    double reach = burst.size() * (1 - left * left * left);
    Color colour = Pen.faded(Pen.colourOf(burst.player()), left);
    pen.outline(
        Pen.circle(burst.place(), reach * 0.7),
        Pen.faded(Pen.TEXT, left * left * 0.8),
        1 + 3 * left);
    for (int i = 0; i < 4 + burst.size() / 4; i++) {
      // The golden angle scatters the sparks, with no need of the game's random numbers.
      Vec flight = polar((double) burst.tick() + i * 2.4, reach * (0.5 + i % 5 / 8.0));
      pen.line(
          burst.place().plus(flight), burst.place().plus(flight.times(1 - left / 3)), colour, 2.5);
    }
  }

  private static Vec polar(double angle, double length) {
    return new Vec(Math.cos(angle), Math.sin(angle)).times(length);
  }
}
