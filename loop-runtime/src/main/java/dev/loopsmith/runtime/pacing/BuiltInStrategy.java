package dev.loopsmith.runtime.pacing;

import dev.loopsmith.internal.StrategyNames;
import dev.loopsmith.spi.WaitStrategy;

/** The strategies that are always there. They need no service file, which a fat jar could lose. */
public enum BuiltInStrategy {
  ADAPTIVE("Parks until a learnt margin before the deadline, then spins"),
  PARK("Parks for the whole wait: the least CPU"),
  SLEEP("Thread.sleep in short slices"),
  YIELD("A busy Thread.yield loop"),
  HYBRID("Yields, with a 1 ms sleep at intervals"),
  SPIN("Spins: the most precise, for a whole core");

  private final String description;

  @SuppressWarnings("ImmutableEnumChecker") // It holds no strategy, only the way to make one.
  private final NamedStrategy named =
      new NamedStrategy(StrategyNames.normalize(name()), this::create, () -> {});

  BuiltInStrategy(String description) {
    this.description = description;
  }

  public String id() {
    return named.name();
  }

  public NamedStrategy named() {
    return named;
  }

  public String description() {
    return description;
  }

  private WaitStrategy create() {
    return switch (this) {
      case ADAPTIVE -> new AdaptiveWait();
      case PARK -> new ParkWait();
      case SLEEP -> new SleepWait();
      case YIELD -> new YieldWait();
      case HYBRID -> new HybridWait();
      case SPIN -> new SpinWait();
    };
  }
}
