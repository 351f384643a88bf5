package dev.loopsmith.runtime.platform;

/**
 * Keeps threads, files and reflection out of a web build. TeaVM takes the answer as a constant, and
 * drops the branch that it rules out, but only in the very method that asks.
 */
public final class Browser {
  private Browser() {}

  @org.teavm.interop.PlatformMarker
  public static boolean isTarget() {
    return false;
  }

  /** Returns the error for a call that needs what a browser lacks. */
  public static UnsupportedOperationException lacks(String what) {
    return new UnsupportedOperationException(
        "A browser has no "
            + what
            + ". Call advanceTo from requestAnimationFrame, with no plugins, traces, recordings or onStall");
  }
}
