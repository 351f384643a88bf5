package dev.loopsmith.runtime.core.platform;

/**
 * Tells a web build from any other. TeaVM takes the answer as a constant, and drops the branch that
 * it rules out, but only in the very method that asks.
 */
final class Browser {
  private Browser() {}

  @org.teavm.interop.PlatformMarker
  static boolean isTarget() {
    return false;
  }
}
