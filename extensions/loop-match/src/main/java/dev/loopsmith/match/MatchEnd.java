package dev.loopsmith.match;

import dev.loopsmith.state.Unsaved;

/** Why a {@link Match} has ended on this side. */
@Unsaved
public final class MatchEnd {
  /** The kinds of end. */
  public enum Cause {
    /** A tick stopped the loop. A guest whose own tick did not gets {@link #HOST_LEFT}. */
    GAME_OVER,
    /** This side closed the match or stopped its loop, or is a guest whose tick alone did so. */
    LEFT,
    /** An exception ended this side's loop. */
    FAILED,
    /** The host closed the match. */
    HOST_LEFT,
    /** An exception ended the host's loop. */
    HOST_FAILED,
    /** The host never answered, or has fallen silent. */
    NO_ANSWER,
    /** There was no seat, or no room for another spectator. */
    FULL,
    /** The host runs another build of the game. */
    OTHER_BUILD,
    /** The host no longer has the inputs that this side needs. */
    TOO_LATE,
    /** This side was silent for so long that the host gave up on it. */
    DROPPED,
    /** One side sent an input that the other could not read. */
    BAD_INPUT,
    /** This side's game came out differently from the host's. */
    MISMATCH
  }

  static final MatchEnd GAME_OVER = new MatchEnd(Cause.GAME_OVER, "The game is over");

  private final Cause cause;
  private final String message;

  MatchEnd(Cause cause, String message) {
    this.cause = cause;
    this.message = message;
  }

  /** Returns its kind. */
  public Cause cause() {
    return cause;
  }

  /** Returns whether something went wrong. It is false if the game is over, or a side has left. */
  public boolean isFailure() {
    return cause != Cause.GAME_OVER && cause != Cause.LEFT && cause != Cause.HOST_LEFT;
  }

  /** Returns the cause and the fix, in words for the player. */
  public String message() {
    return message;
  }

  @Override
  public String toString() {
    return message;
  }
}
