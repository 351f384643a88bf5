package dev.loopsmith.examples.duel.rules;

/** A shot. It bounces once, and never hurts its owner. */
public final class Shot {
  public static final int RADIUS = 4;

  static final double SPEED = 6;

  private static final double RETURN_FACTOR = 1.4;

  /** Any faster, and a shot could pass through a fighter between two ticks. */
  private static final double MOST_SPEED = 14;

  public int owner;
  public Vec place;
  public Vec velocity;
  private boolean bounced;

  Shot(int owner, Vec place, Vec direction) {
    this.owner = owner;
    this.place = place;
    velocity = direction.withLength(SPEED);
  }

  /** Returns false once it is spent. */
  boolean fly() {
    Vec wanted = place.plus(velocity);
    place = Arena.nearestFree(wanted, RADIUS);
    Vec normal = place.minus(wanted).withLength(1);
    if (normal.dot(velocity) >= 0) {
      return true;
    }
    velocity = velocity.minus(normal.times(2 * velocity.dot(normal)));
    bounced = !bounced;
    return bounced;
  }

  void sendBack(int newOwner, Vec direction) {
    owner = newOwner;
    velocity = direction.withLength(Math.min(MOST_SPEED, velocity.length() * RETURN_FACTOR));
    bounced = false;
  }
}
