package dev.loopsmith.runtime.core.played;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** What each source of inputs has told the game of its devices so far. It never changes. */
public final class Told {
  public static final Told NOTHING = new Told(Collections.emptyMap());

  private final Map<Object, Object> bySource;

  private Told(Map<Object, Object> bySource) {
    this.bySource = bySource;
  }

  public Object getOrDefault(Object source, Object otherwise) {
    return bySource.getOrDefault(source, otherwise);
  }

  public Told with(Object source, Object news) {
    Map<Object, Object> changed = new HashMap<>(bySource);
    changed.put(source, news);
    return new Told(changed);
  }
}
