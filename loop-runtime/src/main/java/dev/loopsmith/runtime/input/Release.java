package dev.loopsmith.runtime.input;

/**
 * What has followed the release of one key or button since its last press. Times are counts of the
 * ticks played, which never go back.
 *
 * <p>Jumps that keep following a release may be its work, or those of a rewind or of the player.
 * Only holding it back can tell. So a suspect waits for longer than the jump took to come. It is
 * cleared if the game goes back without it, and guilty if the game stays and then goes back on it.
 * Each trial that is undone doubles what the next one asks, so no chain of loads is endless.
 */
final class Release {
  /** How many jumps in a row make a suspect of a release that nothing else points to. */
  private static final int PATIENCE = 32;

  private static final long NEVER = -1;

  enum Standing {
    FREE,
    SUSPECT,
    GUILTY,
    /** Its own hook asked to go back, which needs no trial. */
    CAUGHT
  }

  Standing standing = Standing.FREE;

  /** The input that last told of it, and whether the player had done nothing then. */
  Object input;

  boolean isMadeUp;

  private long sentAt = NEVER;

  /** How long the last jump that followed it took to come. */
  private long lastDelay;

  private int madeUpJumps;
  private long strikes;
  private long alibis;
  private long doubt = 1;

  Release(Object input) {
    this.input = input;
  }

  void sent(Object as, boolean madeUp, long now) {
    input = as;
    isMadeUp = madeUp;
    sentAt = now;
  }

  boolean isSentSinceJump() {
    return sentAt != NEVER;
  }

  boolean isMadeUpSinceJump() {
    return isMadeUp && isSentSinceJump();
  }

  /** Returns how long a suspect waits, and how long it is then watched. */
  long trialTicks() {
    return (2 * lastDelay + 1) * doubt;
  }

  /**
   * Takes note of a jump that came after it was sent, and returns whether that makes it a suspect.
   *
   * @param keepsTimeWithPress whether the last jump came just as long after a press
   */
  boolean followedByJump(long now, long pressedAt, boolean keepsTimeWithPress, boolean byTheGame) {
    long delay = now - sentAt;
    boolean isPlayers = pressedAt >= sentAt && delay != lastDelay;
    boolean mayBePlayers = isPlayers || (pressedAt >= sentAt && keepsTimeWithPress);
    if (standing == Standing.SUSPECT && isMadeUp) {
      judge(isPlayers || delay > trialTicks() ? Standing.FREE : Standing.GUILTY);
    }
    madeUpJumps += isMadeUp && !mayBePlayers ? 1 : 0;
    strikes = isPlayers ? 0 : strikes + (mayBePlayers ? 0 : 1);
    // The real release is followed at once, or the first made-up one just as late as the real one.
    boolean isEcho =
        byTheGame && doubt == 1 && madeUpJumps <= 1 && Math.abs(delay - lastDelay) <= 1;
    lastDelay = delay;
    return standing == Standing.FREE && !mayBePlayers && (isEcho || strikes > PATIENCE * doubt);
  }

  /** Takes note of a jump that it cannot have caused. Two guilty ones must not clear each other. */
  void jumpedWithoutIt(boolean afterTrial, boolean afterMadeUpRelease) {
    if (standing == Standing.SUSPECT && !afterTrial && ++alibis >= doubt) {
      judge(Standing.FREE);
    } else if (standing == Standing.GUILTY && !afterMadeUpRelease && ++alibis >= doubt) {
      judge(Standing.SUSPECT);
    }
  }

  void suspect() {
    standing = standing == Standing.FREE ? Standing.SUSPECT : standing;
  }

  void beginAfterJump() {
    sentAt = NEVER;
  }

  private void judge(Standing verdict) {
    standing = verdict;
    doubt *= verdict == Standing.GUILTY ? 1 : 2;
    strikes = 0;
    alibis = 0;
  }
}
