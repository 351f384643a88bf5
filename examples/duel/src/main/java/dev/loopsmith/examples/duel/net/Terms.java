package dev.loopsmith.examples.duel.net;

import org.jspecify.annotations.Nullable;

/**
 * How one side means to play.
 *
 * @param player 1 or 2
 * @param build any number that is the same for builds that play alike
 * @param inputDelay the ticks from a press to its effect
 * @param window the most ticks that may be predicted
 */
public record Terms(int player, long build, int inputDelay, int window) {
  public static final int MOST_INPUT_DELAY = 10;
  public static final int MOST_WINDOW = 30;

  public Terms {
    check("The player", player, 1, 2);
    check("The input delay", inputDelay, 0, MOST_INPUT_DELAY);
    check("The window", window, 0, MOST_WINDOW);
  }

  private static void check(String name, int value, int least, int most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          "%s must be from %s to %s, but is %s".formatted(name, least, most, value));
    }
  }

  public int otherPlayer() {
    return 3 - player;
  }

  /** Returns how far a side's inputs can run beyond those that it has of the other's. */
  int reach() {
    return inputDelay + window + 1;
  }

  /** Returns why the two cannot play each other, or null if they can. */
  @Nullable String conflictWith(Terms other) {
    if (other.build != build) {
      return "The other side has another build of the game. Use the same on both.";
    } else if (other.player == player) {
      return "Both sides are player " + player + ". Make one player " + otherPlayer() + ".";
    } else if (other.inputDelay != inputDelay || other.window != window) {
      return "The input delay and window are %s and %s here, but %s and %s there. Use the same on both."
          .formatted(inputDelay, window, other.inputDelay, other.window);
    }
    return null;
  }
}
