package dev.loopsmith.examples.duel.rules;

/** The game's only input: from this tick on, its sender holds these buttons. */
public record Buttons(int held) {
  public static final int UP = 1;
  public static final int DOWN = 1 << 1;
  public static final int LEFT = 1 << 2;
  public static final int RIGHT = 1 << 3;
  public static final int FIRE = 1 << 4;
  public static final int DASH = 1 << 5;
}
