package dev.loopsmith.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The strategies that are always there. They need no service file, which a fat jar could lose. */
public enum BuiltInStrategy {
  ADAPTIVE("Parks until a learnt margin before the deadline, then spins"),
  PARK("Parks for the whole wait: the least CPU"),
  SLEEP("Thread.sleep in short slices"),
  YIELD("A busy Thread.yield loop"),
  HYBRID("Yields, with a 1 ms sleep at intervals"),
  SPIN("Spins: the most precise, for a whole core");

  private final String id = name().toLowerCase(Locale.ROOT);
  private final String description;

  BuiltInStrategy(String description) {
    this.description = description;
  }

  public String id() {
    return id;
  }

  public String description() {
    return description;
  }

  public static List<String> ids() {
    List<String> ids = new ArrayList<>();
    for (BuiltInStrategy strategy : values()) {
      ids.add(strategy.id);
    }
    return Collections.unmodifiableList(ids);
  }
}
