package dev.loopsmith;

/** Stops a replay at the first tick that comes out differently from the recording. */
public final class ReplayException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final long tick;
  private final String member;

  /** Says that a member differs after a tick. */
  public ReplayException(long tick, String member) {
    super("The replay differs from the recording after tick " + tick + ", in " + member);
    this.tick = tick;
    this.member = member;
  }

  /** Returns the tick after which the member first differed. */
  public long tick() {
    return tick;
  }

  /** Returns the name of the {@link Checksum} member; in a part, as in {@code world.score}. */
  public String member() {
    return member;
  }
}
