package dev.loopsmith.runtime.rewind.libraries;

/** JBox2D, a physics library. */
final class JBox2d extends Library {
  JBox2d() {
    super("org.jbox2d.");
    // It times each step by the wall clock.
    types(TypeRule.UNHASHED, "common.Timer dynamics.Profile");
  }
}
