package org.tools;

/** Small enough for a shrinker to inline into the game. */
public final class Geometry {
  private static int scratch;

  private Geometry() {}

  public static int square(int side) {
    scratch = scratch % 1 + side;
    return scratch * side;
  }
}
