package dev.loopsmith.examples.duel.rules;

import java.util.List;

/** The floor, its walls and its pillars. */
public final class Arena {
  public static final int WIDTH = 576;
  public static final int HEIGHT = 380;
  public static final Vec MIDDLE = new Vec(WIDTH / 2.0, HEIGHT / 2.0);
  public static final int PILLAR_RADIUS = 26;
  public static final List<Vec> PILLARS =
      List.of(new Vec(178, 108), new Vec(398, 108), new Vec(178, 272), new Vec(398, 272));

  /** Where each player begins a round. */
  static final List<Vec> STARTS =
      List.of(new Vec(60, 190), new Vec(516, 190), new Vec(288, 30), new Vec(288, 350));

  private Arena() {}

  /** Returns the nearest place at which a disc is clear of the walls and the pillars. */
  static Vec nearestFree(Vec place, double radius) {
    for (Vec pillar : PILLARS) {
      if (place.distanceTo(pillar) < PILLAR_RADIUS + radius) {
        return pillar.plus(place.minus(pillar).withLength(PILLAR_RADIUS + radius));
      }
    }
    return new Vec(
        Math.max(radius, Math.min(WIDTH - radius, place.x())),
        Math.max(radius, Math.min(HEIGHT - radius, place.y())));
  }
}
