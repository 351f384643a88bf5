package dev.loopsmith.runtime.core.played;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** What each source of inputs has told the game of its devices so far. It never changes. */
public final class ReportedDevices {
  public static final ReportedDevices NOTHING = new ReportedDevices(Collections.emptyMap());

  private final Map<Object, Object> bySource;

  private ReportedDevices(Map<Object, Object> bySource) {
    this.bySource = bySource;
  }

  public Object getOrDefault(Object source, Object otherwise) {
    return bySource.getOrDefault(source, otherwise);
  }

  public ReportedDevices with(Object source, Object news) {
    Map<Object, Object> changed = new HashMap<>(bySource);
    changed.put(source, news);
    return new ReportedDevices(changed);
  }
}
