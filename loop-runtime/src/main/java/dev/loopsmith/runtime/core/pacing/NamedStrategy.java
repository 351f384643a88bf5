package dev.loopsmith.runtime.core.pacing;

import dev.loopsmith.internal.BuiltInStrategy;
import dev.loopsmith.spi.WaitStrategy;
import org.jspecify.annotations.Nullable;

/** A strategy that one loop has to itself, and what must be given back when it has done. */
public final class NamedStrategy {

  private final String name;

  /** Null for a built-in one. */
  private final @Nullable WaitStrategy given;

  /** Null unless it is a plugin's. */
  private final @Nullable Runnable release;

  private NamedStrategy(String name, @Nullable WaitStrategy given, @Nullable Runnable release) {
    this.name = name;
    this.given = given;
    this.release = release;
  }

  /** Wraps a user's own instance, which stays theirs to close. */
  public static NamedStrategy custom(WaitStrategy strategy) {
    return new NamedStrategy("custom", strategy, null);
  }

  public static NamedStrategy plugin(String name, WaitStrategy strategy, Runnable release) {
    return new NamedStrategy(name, strategy, release);
  }

  public static NamedStrategy builtIn(BuiltInStrategy builtIn) {
    return new NamedStrategy(builtIn.id(), null, null);
  }

  public String name() {
    return name;
  }

  /** A built-in one is made only now, since a loop on a pool never waits. */
  public WaitStrategy strategy() {
    if (given != null) {
      return given;
    }
    switch (name) {
      case "adaptive":
        return new AdaptiveWait(new ParkWait());
      case "park":
        return new ParkWait();
      case "sleep":
        return new SleepWait();
      case "yield":
        return new YieldWait();
      case "hybrid":
        return new HybridWait();
      case "spin":
        return new SpinWait();
      default:
        throw new AssertionError(name);
    }
  }

  /** Gives back what the strategy holds, such as its plugin's class loader. Call it once. */
  public void release() {
    if (release != null) {
      release.run();
    }
  }

  boolean isCustom() {
    return given != null && release == null;
  }
}
