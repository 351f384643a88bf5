package dev.loopsmith.runtime.core.time;

/** Turns a host's timestamps into elapsed times, and counts no time twice. */
public final class Timestamps {
  /** Timestamps that go on rising this far behind the latest are not stale, but a new clock's. */
  private static final long RESET_NANOS = 1_000_000_000;

  private boolean any;
  private long latestNanos;
  private long previousNanos;

  public long elapsedUntil(long timestampNanos) {
    if (!any) {
      any = true;
      latestNanos = timestampNanos;
    } else if (latestNanos - timestampNanos > RESET_NANOS && timestampNanos - previousNanos > 0) {
      latestNanos = previousNanos;
    }
    long elapsedNanos = Math.max(0, timestampNanos - latestNanos);
    latestNanos += elapsedNanos;
    previousNanos = timestampNanos;
    return elapsedNanos;
  }
}
