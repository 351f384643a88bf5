package dev.loopsmith.runtime.core.driver;

/**
 * Tells a host that measures its times, with some noise, from one that makes them up. One frame can
 * match the loop's clock by chance, so the frames before it count too. Only the thread that owns
 * the loop calls it.
 */
final class HostAgreement {
  /** Enough for noise to cancel out, and for one frame that the host cut short not to matter. */
  private static final int FRAMES_REMEMBERED = 16;

  /** The mean lead of a host whose time runs about a quarter faster or slower than the clock. */
  private static final double MOST_LEAD = 1.0 / 8;

  /** Hardly a made-up time comes this close, as a share of a frame that is mostly a long pause. */
  private static final double LONG_PAUSE_NOISE = 1.0 / 8;

  /** With no frames to go by: the noise, as a share of the frame, for each count of good signs. */
  private static final double[] FIRST_NOISE = {0, 1.0 / 64, 1.0 / 4};

  /** A test calls again within microseconds, where a host waits for its next frame. */
  private static final long SHORTEST_WAIT_NANOS = 1_000_000;

  private int frames;

  /** The mean of (host - clock) / (host + clock) over the frames remembered. */
  private double lead;

  private long lastHostNanos;
  private boolean varied;

  /** The frame whose time is in question. */
  private long hostNanos;

  private long seenNanos;
  private boolean stamped;
  private boolean clockWasCounting;

  /**
   * Goes on to the next frame.
   *
   * @param newSeenNanos the same span on the loop's clock, which means nothing in the first frame
   * @param fromTimestamp whether the host gave a timestamp, which a test seldom does
   */
  void next(long newHostNanos, long newSeenNanos, boolean fromTimestamp, boolean first) {
    if (clockWasCounting && (hostNanos > 0 || seenNanos > 0)) {
      frames = Math.min(frames + 1, FRAMES_REMEMBERED);
      double sumNanos = (double) hostNanos + (double) seenNanos;
      lead += ((double) (hostNanos - seenNanos) / sumNanos - lead) / frames;
    }
    if (hostNanos > 0) {
      lastHostNanos = hostNanos;
    }
    varied |= lastHostNanos > 0 && newHostNanos > 0 && newHostNanos != lastHostNanos;
    hostNanos = newHostNanos;
    seenNanos = newSeenNanos;
    stamped = fromTimestamp;
    clockWasCounting = !first;
  }

  /**
   * Returns whether the host measured this frame's time, so that it has the idle time in it.
   *
   * @param idleNanos what the clock saw of pauses, loads and start hooks
   * @param firstWaitNanos how long the host took to call again after its first frame
   */
  boolean isMeasured(long idleNanos, double periodNanos, long firstWaitNanos) {
    if (!stamped && !varied && hostNanos == lastHostNanos) {
      return false;
    }
    double noiseNanos = (double) Math.abs(hostNanos - seenNanos);
    if ((double) idleNanos > periodNanos && noiseNanos <= (double) hostNanos * LONG_PAUSE_NOISE) {
      return true;
    } else if (frames > 0) {
      // A display's timestamps lie on its grid, up to a period from the call.
      return Math.abs(lead) <= MOST_LEAD && noiseNanos < periodNanos;
    }
    int signs = (stamped ? 1 : 0) + (firstWaitNanos >= SHORTEST_WAIT_NANOS ? 1 : 0);
    return noiseNanos < (double) idleNanos && noiseNanos <= (double) hostNanos * FIRST_NOISE[signs];
  }
}
