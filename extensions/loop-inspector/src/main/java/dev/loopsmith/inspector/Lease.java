package dev.loopsmith.inspector;

import java.util.concurrent.TimeUnit;

/** Says whether a page still asks for something, since one that vanishes says no goodbye. */
final class Lease {
  private final long lengthNanos;
  private volatile long renewedNanos = System.nanoTime();

  Lease(long seconds) {
    lengthNanos = TimeUnit.SECONDS.toNanos(seconds);
  }

  void renew() {
    renewedNanos = System.nanoTime();
  }

  long idleNanos() {
    return System.nanoTime() - renewedNanos;
  }

  boolean hasRunOut() {
    return idleNanos() > lengthNanos;
  }
}
