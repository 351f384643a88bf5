package dev.loopsmith.match;

import org.jspecify.annotations.Nullable;

/**
 * An input that says that a player has come or gone. Every side gets it in the same tick, and the
 * first tick has one for each seat. It can be recorded.
 */
public final class PlayerChange {
  private final int player;
  private final boolean present;

  /** Makes one, as a test or a game on one keyboard might. In a match, only the host's count. */
  public PlayerChange(int player, boolean present) {
    this.player = player;
    this.present = present;
  }

  /** Returns the seat, from 0. */
  public int player() {
    return player;
  }

  /** Returns true if the player has come, and false if the player has left or fallen silent. */
  public boolean present() {
    return present;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayerChange
        && ((PlayerChange) other).player == player
        && ((PlayerChange) other).present == present;
  }

  @Override
  public int hashCode() {
    return 2 * player + (present ? 1 : 0);
  }

  @Override
  public String toString() {
    return "PlayerChange[player=" + player + ", present=" + present + "]";
  }
}
