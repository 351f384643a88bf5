package dev.loopsmith.runtime.driver;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.time.LaneSpec;
import java.util.ArrayList;
import java.util.List;

/** The values of {@link LoopConfig}, on their way from generated code through the builder. */
public final class Settings {
  public final String name;
  public final Timing timing;
  public final List<LaneSpec> lanes = new ArrayList<>();

  public double updatesPerSecond = 60;
  public double framesPerSecond = LoopConfig.MATCH_UPDATES;
  public long maxLagMillis = 250;
  public int maxFrameSkips = 2;
  public String waitStrategy = "adaptive";
  public double inactiveFramesPerSecond = 2;
  public boolean pauseWhenInactive = true;
  public boolean metrics = true;
  public long metricsIntervalMillis = 1000;

  public Settings(String name, Timing timing) {
    this.name = name;
    this.timing = timing;
  }
}
