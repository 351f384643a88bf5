package dev.loopsmith;

/**
 * Stops a replay at the first tick that comes out differently from the recording. Each further
 * member that differs in that tick is a suppressed exception, and is named in the message.
 */
public final class ReplayException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final long tick;
  private final String member;
  private String advice = "";

  /** Says that a member differs after a tick. */
  public ReplayException(long tick, String member) {
    super("The replay differs from the recording after tick " + tick + ", in " + member);
    this.tick = tick;
    this.member = member;
  }

  /**
   * Not API: how the runtime, which is another module, ends the message with likely causes.
   *
   * @hidden
   */
  @SuppressWarnings("InvalidBlockTag")
  public ReplayException withAdvice(String sentences) {
    advice = ". " + sentences;
    return this;
  }

  @Override
  public String getMessage() {
    StringBuilder message = new StringBuilder().append(super.getMessage());
    for (Throwable other : getSuppressed()) {
      if (other instanceof ReplayException) {
        message.append(", ").append(((ReplayException) other).member);
      }
    }
    return message.append(advice).toString();
  }

  /** Returns the tick after which the member first differed. */
  public long tick() {
    return tick;
  }

  /**
   * Returns the name of the first {@link Checksum} that differs; in a part, as in {@code
   * world.score}. If only a recording's checksum of the whole state differs, it is "the whole
   * state".
   */
  public String member() {
    return member;
  }
}
