package dev.loopsmith.examples.duel.rules;

/** A place or a velocity. It uses only arithmetic and square roots, which are exact on any JVM. */
public record Vec(double x, double y) {
  public static final Vec ZERO = new Vec(0, 0);

  public Vec plus(Vec other) {
    return new Vec(x + other.x, y + other.y);
  }

  public Vec minus(Vec other) {
    return new Vec(x - other.x, y - other.y);
  }

  public Vec times(double factor) {
    return new Vec(x * factor, y * factor);
  }

  public double dot(Vec other) {
    return x * other.x + y * other.y;
  }

  public double length() {
    return Math.sqrt(dot(this));
  }

  public double distanceTo(Vec other) {
    return minus(other).length();
  }

  /** Returns the same direction at another length. Zero stays zero. */
  public Vec withLength(double length) {
    return length() == 0 ? ZERO : times(length / length());
  }

  /** Returns this, turned by a quarter. */
  public Vec sideways() {
    return new Vec(-y, x);
  }

  public Vec toward(Vec other, double share) {
    return plus(other.minus(this).times(share));
  }
}
