package dev.loopsmith.match;

/** Where a {@link Match} is in its life. */
public enum MatchState {
  /** For the host's answer, or for the seats to be filled. */
  WAITING,
  /** Running the ticks that this side has missed. */
  CATCHING_UP,
  /** In step with the others. */
  PLAYING,
  /** The host has paused its loop, which holds every side. */
  PAUSED,
  /** See {@link Match#ending()}. */
  ENDED
}
