package dev.loopsmith.examples.duel.rules;

/** One player's ship, for one round. Speeds are in pixels a tick. */
public final class Fighter {
  public static final int RADIUS = 13;
  public static final int MOST_HEALTH = 3;
  public static final int MOST_SHOTS = 3;
  public static final int RELOAD_TICKS = 42;
  public static final int DASH_REST_TICKS = 70;

  private static final double SPEED = 3;
  private static final double GRIP = 0.2;
  private static final double DASH_SPEED = 8.5;
  private static final int DASH_TICKS = 12;
  private static final int FIRE_REST_TICKS = 11;
  private static final int SAFE_TICKS = 50;
  private static final double KNOCK_BACK = 7;

  public final int player;
  public Vec place;
  public Vec before;
  public Vec velocity = Vec.ZERO;
  public Vec aim = new Vec(1, 0);

  /** Is 0 for a ship that is beaten, or that has no part in this round. */
  public int health;

  /** Grows by one a tick, and a shot costs {@link #RELOAD_TICKS}. */
  public int charge = MOST_SHOTS * RELOAD_TICKS;

  public int dashRest;
  public int safeTicks;

  /** How many pick-ups are in effect. */
  public int boosts;

  private int fireRest;

  Fighter(int player) {
    this.player = player;
    place = Arena.STARTS.get(player);
    before = place;
  }

  public boolean isDashing() {
    return dashRest > DASH_REST_TICKS - DASH_TICKS;
  }

  /** Aims at the rival, a little ahead of it. */
  Vec aimAt(Fighter rival) {
    double leadTicks = place.distanceTo(rival.place) / Shot.SPEED / 2;
    Vec way = rival.place.plus(rival.velocity.times(leadTicks)).minus(place);
    return way.length() == 0 ? aim : way.withLength(1);
  }

  void move(int held) {
    charge = Math.min(MOST_SHOTS * RELOAD_TICKS, charge + 1);
    dashRest = Math.max(0, dashRest - 1);
    fireRest = Math.max(0, fireRest - 1);
    safeTicks = Math.max(0, safeTicks - 1);
    Vec steering =
        new Vec(axis(held, Buttons.LEFT, Buttons.RIGHT), axis(held, Buttons.UP, Buttons.DOWN));
    if ((held & Buttons.DASH) != 0 && dashRest == 0) {
      dashRest = DASH_REST_TICKS;
      velocity = (steering.length() == 0 ? aim : steering).withLength(DASH_SPEED);
    } else if (!isDashing()) {
      velocity = velocity.toward(steering.withLength(SPEED), GRIP);
    }
    before = place;
    place = Arena.nearestFree(place.plus(velocity), RADIUS);
  }

  private static int axis(int held, int less, int more) {
    return Integer.signum(held & more) - Integer.signum(held & less);
  }

  boolean fires(int held) {
    if ((held & Buttons.FIRE) == 0 || fireRest > 0 || charge < RELOAD_TICKS || isDashing()) {
      return false;
    }
    charge -= RELOAD_TICKS;
    fireRest = FIRE_REST_TICKS;
    return true;
  }

  void takeHit(Shot shot) {
    health--;
    safeTicks = SAFE_TICKS;
    velocity = shot.velocity.withLength(KNOCK_BACK);
  }
}
