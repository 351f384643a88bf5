package dev.loopsmith.inspector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.json.JSONArray;
import org.json.JSONObject;

/** The first of the loops that a page may choose from. A server has too many to send them all. */
final class LoopList {
  private static final int MOST = 50;

  /** Its figures stand still, as a sort needs. */
  private static final class Row {
    final Watch watch;
    final long workNanos;
    final long overruns;

    Row(Watch watch) {
      this.watch = watch;
      workNanos = watch.meanWorkNanos;
      overruns = watch.overruns.total();
    }
  }

  private LoopList() {}

  static JSONObject of(List<Watch> running, String filter, String order) {
    String sought = filter.trim().toLowerCase(Locale.ROOT);
    List<Row> rows = new ArrayList<>();
    for (Watch watch : running) {
      if (sought.isEmpty() || watch.name().toLowerCase(Locale.ROOT).contains(sought)) {
        rows.add(new Row(watch));
      }
    }
    if (order.equals("work")) {
      rows.sort(Comparator.comparingLong(row -> -row.workNanos));
    } else if (order.equals("overruns")) {
      rows.sort(Comparator.comparingLong(row -> -row.overruns));
    }
    JSONArray first = new JSONArray();
    for (Row row : rows.subList(0, Math.min(MOST, rows.size()))) {
      first.put(
          new JSONObject()
              .put("number", row.watch.number)
              .put("name", row.watch.name())
              .put("state", row.watch.loop.state().name())
              .put("isTimed", row.watch.loop.probe().timesFrames())
              .put("workNanos", row.workNanos)
              .put("overruns", row.overruns));
    }
    return new JSONObject()
        .put("running", running.size())
        .put("matching", rows.size())
        .put("rows", first);
  }
}
