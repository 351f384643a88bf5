package dev.loopsmith.runtime.core.platform;

/**
 * Tells a web build from any other. TeaVM takes the answer as a constant, and drops the branch that
 * it rules out, but only in the very method that asks.
 */
public final class Browser {
  private Browser() {}

  @org.teavm.interop.PlatformMarker
  public static boolean isTarget() {
    return false;
  }

  public static UnsupportedOperationException lacking(String what) {
    return new UnsupportedOperationException(
        "A browser has no "
            + what
            + ". Call advanceTo from requestAnimationFrame, with no plugins, traces, recordings or onStall");
  }
}
