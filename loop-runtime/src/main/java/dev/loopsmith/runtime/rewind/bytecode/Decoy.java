package dev.loopsmith.runtime.rewind.bytecode;

/**
 * Shows what a shrinker does to a class that no rule keeps. It is public and uses nothing, so that
 * it is free to move to any package.
 */
public final class Decoy {
  private Decoy() {}

  public static void neverCalled() {}
}
