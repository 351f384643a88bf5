package dev.loopsmith.internal;

/** The version of Loopsmith. Processors of other versions look it up by this name. */
public final class Version {
  /** A constant, so that the processor and the runtime each keep the one they were built with. */
  public static final String NUMBER = "0.4.0";

  private Version() {}
}
