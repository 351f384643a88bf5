package dev.loopsmith.runtime.generated;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.runtime.core.frame.Lane;
import dev.loopsmith.runtime.core.frame.Settings;
import java.util.function.Function;

/** What a class's annotations asked for. Whatever is not set has {@link LoopConfig}'s default. */
public final class LoopSpec {
  private final Settings settings;

  /** Starts the description of the loop class with this simple name. */
  public LoopSpec(String name, Timing timing) {
    settings = new Settings(name, timing);
  }

  /** Sets {@link LoopConfig#updatesPerSecond()}. */
  public LoopSpec updatesPerSecond(double value) {
    settings.updatesPerSecond = value;
    return this;
  }

  /** Sets {@link LoopConfig#framesPerSecond()}. */
  public LoopSpec framesPerSecond(double value) {
    settings.framesPerSecond = value;
    return this;
  }

  /** Sets {@link LoopConfig#smoothFrames()}. */
  public LoopSpec smoothFrames(boolean value) {
    settings.smoothFrames = value;
    return this;
  }

  /** Sets {@link LoopConfig#maxLagMillis()}. */
  public LoopSpec maxLagMillis(long value) {
    settings.maxLagMillis = value;
    return this;
  }

  /** Sets {@link LoopConfig#maxFrameSkips()}. */
  public LoopSpec maxFrameSkips(int value) {
    settings.maxFrameSkips = value;
    return this;
  }

  /** Sets {@link LoopConfig#waitStrategy()}. */
  public LoopSpec waitStrategy(String value) {
    settings.waitStrategy = value;
    return this;
  }

  /** Sets {@link LoopConfig#inactiveFramesPerSecond()}. */
  public LoopSpec inactiveFramesPerSecond(double value) {
    settings.inactiveFramesPerSecond = value;
    return this;
  }

  /** Sets {@link LoopConfig#pauseWhenInactive()}. */
  public LoopSpec pauseWhenInactive(boolean value) {
    settings.pauseWhenInactive = value;
    return this;
  }

  /** Sets {@link LoopConfig#stopOnExit()}. */
  public LoopSpec stopOnExit(boolean value) {
    settings.stopOnExit = value;
    return this;
  }

  /** Sets {@link LoopConfig#metrics()}. */
  public LoopSpec metrics(boolean value) {
    settings.metrics = value;
    return this;
  }

  /** Sets {@link LoopConfig#metricsIntervalMillis()}. */
  public LoopSpec metricsIntervalMillis(long value) {
    settings.metricsIntervalMillis = value;
    return this;
  }

  /** Adds a lane of steps at the main rate. Lanes are numbered from 0 as they are added. */
  public LoopSpec mainLane(int order) {
    return lane(LoopConfig.MATCH_UPDATES, order);
  }

  /** Adds a lane of steps at a fixed rate of its own. */
  public LoopSpec lane(double perSecond, int order) {
    settings.lanes.add(new Lane(settings.lanes.size(), perSecond, order));
    return this;
  }

  /** Names the object whose state goes back, for a loop that overrides {@code runStep}. */
  public LoopSpec game(Object game) {
    settings.game = game;
    return hasRunStep();
  }

  /** Says that a loop from before version 0.3 overrides {@link AbstractLoop#runStep}. */
  public LoopSpec hasRunStep() {
    settings.hasRunStep = true;
    return this;
  }

  /** Returns a builder that starts from these values and makes its loops with this constructor. */
  public <L extends Loop> LoopBuilder<L> builder(Function<LoopParts, L> constructor) {
    return new LoopBuilder<>(
        settings, waiter -> constructor.apply(new LoopParts(settings, waiter)));
  }
}
