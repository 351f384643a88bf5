package dev.loopsmith.internal;

/** The defaults of {@code LoopConfig}, which generated code leaves out. */
public final class Defaults {
  public static final double UPDATES_PER_SECOND = 60;
  public static final long MAX_LAG_MILLIS = 250;
  public static final int MAX_FRAME_SKIPS = 2;
  public static final String WAIT_STRATEGY = "adaptive";
  public static final double INACTIVE_FRAMES_PER_SECOND = 2;
  public static final boolean PAUSE_WHEN_INACTIVE = true;
  public static final boolean METRICS = true;
  public static final long METRICS_INTERVAL_MILLIS = 1000;

  private Defaults() {}
}
