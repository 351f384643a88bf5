package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.LoopClock;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopListener;
import dev.loopsmith.LoopStall;
import dev.loopsmith.Timing;
import dev.loopsmith.internal.Defaults;
import dev.loopsmith.runtime.core.platform.SystemClock;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The values of {@link LoopConfig}, on their way from generated code through the builder. A loop
 * reads them as it is made, and keeps no reference to them.
 */
public final class Settings {
  public final String name;
  public final Timing timing;
  public final List<Lane> lanes = new ArrayList<>();
  public double updatesPerSecond = Defaults.UPDATES_PER_SECOND;
  public double framesPerSecond = LoopConfig.MATCH_UPDATES;
  public boolean smoothFrames;
  public long maxLagMillis = Defaults.MAX_LAG_MILLIS;
  public int maxFrameSkips = Defaults.MAX_FRAME_SKIPS;
  public String waitStrategy = Defaults.WAIT_STRATEGY;
  public boolean stopOnExit;
  public boolean metrics = Defaults.METRICS;
  public long metricsIntervalMillis = Defaults.METRICS_INTERVAL_MILLIS;

  // Null unless the game set them, since rollback has other defaults.
  public @Nullable Double inactiveFramesPerSecond;
  public @Nullable Boolean pauseWhenInactive;

  // The builder alone sets these.
  public LoopClock clock = SystemClock.INSTANCE;
  public @Nullable Consumer<? super Exception> onError;
  public @Nullable LoopClock reference;
  public long firstTick;

  /** Whether the builder was given that tick. */
  public boolean hasFirstTick;

  public long seed;

  public @Nullable Path pluginDirectory;
  public List<LoopListener> listeners = Collections.emptyList();

  public long stallNanos;
  public @Nullable Consumer<? super LoopStall> onStall;

  public Settings(String name, Timing timing) {
    this.name = name;
    this.timing = timing;
  }

  /** Returns the distinct rates, with the main one first. */
  public double[] rates() {
    return new Lanes(lanes, updatesPerSecond).rates();
  }
}
