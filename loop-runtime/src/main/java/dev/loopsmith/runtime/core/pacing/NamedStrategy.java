package dev.loopsmith.runtime.core.pacing;

import dev.loopsmith.internal.BuiltInStrategy;
import dev.loopsmith.spi.WaitStrategy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A strategy that one loop has to itself, and what must be given back when it has done. */
public final class NamedStrategy {

  private static final List<NamedStrategy> BUILT_IN = new ArrayList<>();

  static {
    for (BuiltInStrategy builtIn : BuiltInStrategy.values()) {
      BUILT_IN.add(new NamedStrategy(builtIn.id(), () -> create(builtIn), () -> {}, false));
    }
  }

  private final String name;
  private final Supplier<WaitStrategy> source;
  private final Runnable release;
  private final boolean custom;

  private NamedStrategy(
      String name, Supplier<WaitStrategy> source, Runnable release, boolean custom) {
    this.name = name;
    this.source = source;
    this.release = release;
    this.custom = custom;
  }

  /** Wraps a user's own instance, which stays theirs to close. */
  public static NamedStrategy custom(WaitStrategy strategy) {
    return new NamedStrategy("custom", () -> strategy, () -> {}, true);
  }

  public static NamedStrategy plugin(String name, WaitStrategy strategy, Runnable release) {
    return new NamedStrategy(name, () -> strategy, release, false);
  }

  /** It is made when the loop first waits, which a loop on a pool never does. */
  @SuppressWarnings("EnumOrdinal")
  public static NamedStrategy builtIn(BuiltInStrategy builtIn) {
    return BUILT_IN.get(builtIn.ordinal());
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

  public String name() {
    return name;
  }

  public WaitStrategy strategy() {
    return source.get();
  }

  /** Gives back what the strategy holds, such as its plugin's class loader. Call it once. */
  public void release() {
    release.run();
  }

  boolean isCustom() {
    return custom;
  }
}
