package dev.loopsmith.runtime.core.played;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What each source of inputs has told the game of its devices so far. It never changes. */
public final class ReportedDevices {
  public static final ReportedDevices NOTHING = new ReportedDevices(Collections.emptyMap());

  private final Map<Object, Object> bySource;

  private ReportedDevices(Map<Object, Object> bySource) {
    this.bySource = bySource;
  }

  public @Nullable Object of(Object source) {
    return bySource.get(source);
  }

  public ReportedDevices with(Object source, Object news) {
    Map<Object, Object> changed = new HashMap<>(bySource);
    changed.put(source, news);
    return new ReportedDevices(changed);
  }
}
