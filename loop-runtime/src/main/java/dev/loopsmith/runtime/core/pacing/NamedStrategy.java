package dev.loopsmith.runtime.core.pacing;

import dev.loopsmith.internal.BuiltInStrategy;
import dev.loopsmith.spi.WaitStrategy;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A strategy that one loop has to itself, and what must be given back when it has done. */
public final class NamedStrategy {

  private final String name;

  // It has one of these two.
  private final @Nullable BuiltInStrategy builtIn;
  private final @Nullable WaitStrategy given;

  /** Null unless it is a plugin's. */
  private final @Nullable Runnable release;

  private NamedStrategy(
      String name,
      @Nullable BuiltInStrategy builtIn,
      @Nullable WaitStrategy given,
      @Nullable Runnable release) {
    this.name = name;
    this.builtIn = builtIn;
    this.given = given;
    this.release = release;
  }

  /** Wraps a user's own instance, which stays theirs to close. */
  public static NamedStrategy custom(WaitStrategy strategy) {
    return new NamedStrategy("custom", null, strategy, null);
  }

  public static NamedStrategy plugin(String name, WaitStrategy strategy, Runnable release) {
    return new NamedStrategy(name, null, strategy, release);
  }

  public static NamedStrategy builtIn(BuiltInStrategy builtIn) {
    return new NamedStrategy(builtIn.id(), builtIn, null, null);
  }

  public String name() {
    return name;
  }

  /** A built-in one is made only now, since a loop on a pool never waits. */
  public WaitStrategy strategy() {
    return builtIn == null ? Objects.requireNonNull(given) : create(builtIn);
  }

  private static WaitStrategy create(BuiltInStrategy builtIn) {
    switch (builtIn) {
      case ADAPTIVE:
        return new AdaptiveWait(new ParkWait());
      case PARK:
        return new ParkWait();
      case SLEEP:
        return new SleepWait();
      case YIELD:
        return new YieldWait();
      case HYBRID:
        return new HybridWait();
      case SPIN:
        return new SpinWait();
    }
    throw new AssertionError(builtIn);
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
