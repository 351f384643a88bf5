package dev.loopsmith.match;

/** What a side can give as its reason to part. Its place here is its number in a packet. */
enum Farewell {
  LEFT(MatchEnd.Cause.HOST_LEFT, "The host has left, so the match is over"),
  FAILED(
      MatchEnd.Cause.HOST_FAILED,
      "The host's game threw an exception, so the match is over. The host's log has the cause"),
  FULL(MatchEnd.Cause.FULL, "The match is full. Watch it, or join when a player has left"),
  NO_ROOM_TO_WATCH(
      MatchEnd.Cause.FULL, "The match is full: it has " + Roster.MOST_SPECTATORS + " spectators"),
  OTHER_BUILD(
      MatchEnd.Cause.OTHER_BUILD,
      "The host runs another build of the game: its loop, rates, inputs or marks differ. Give every side the same build"),
  TOO_LATE(
      MatchEnd.Cause.TOO_LATE,
      "The match has gone on for too long to catch up with: the host no longer has the inputs"),
  DROPPED(
      MatchEnd.Cause.DROPPED,
      "This side was silent for so long that the host gave up its place. Join again"),
  BAD_INPUT(
      MatchEnd.Cause.BAD_INPUT,
      "An input could not be read by the other side. Give every side the same build of the game");

  private final MatchEnd.Cause cause;
  private final String message;

  Farewell(MatchEnd.Cause cause, String message) {
    this.cause = cause;
    this.message = message;
  }

  /** Returns what it means to a guest that hears it from the host. */
  MatchEnd toEnd() {
    return new MatchEnd(cause, message);
  }

  @SuppressWarnings("EnumOrdinal") // Both sides have the same release.
  int number() {
    return ordinal();
  }

  @SuppressWarnings("EnumOrdinal")
  static Farewell of(long number) {
    return values()[(int) number];
  }
}
