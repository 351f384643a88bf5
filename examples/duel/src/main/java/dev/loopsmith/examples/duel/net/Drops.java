package dev.loopsmith.examples.duel.net;

/** Counts the packets that were dropped, by cause. */
public final class Drops {
  long forged;
  long repeated;
  long malformed;

  /** Counts those with a wrong MAC. */
  public long forged() {
    return forged;
  }

  /** Counts those that came twice, came far too late, were this side's own, or another game's. */
  public long repeated() {
    return repeated;
  }

  /** Counts those that were too long, could not be read, or said what cannot be true. */
  public long malformed() {
    return malformed;
  }

  @Override
  public String toString() {
    return forged + " forged, " + repeated + " repeated, " + malformed + " malformed";
  }
}
