package dev.loopsmith.inspector;

import dev.loopsmith.state.StateEntry;
import dev.loopsmith.state.StateView;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONObject;

/** The rows of the state that a page has in sight: its open branches, or what its search finds. */
final class TreeRows {
  private static final int PAGE = 100;
  private static final int MOST_ROWS = 1000;

  /** For the path of each open branch, the first child to show. */
  private final JSONObject open;

  private final JSONArray rows = new JSONArray();

  private TreeRows(JSONObject open) {
    this.open = open;
  }

  static JSONObject of(Reading reading, JSONObject request) {
    StateView view = reading.compared();
    if (view == null) {
      return new JSONObject().put("failure", reading.failure);
    }
    TreeRows tree = new TreeRows(request.getJSONObject("open"));
    String sought = request.optString("search").trim();
    boolean hasMore = false;
    if (sought.isEmpty()) {
      tree.addChildren(view.root(), 0);
    } else {
      hasMore = tree.addFound(view, sought);
    }
    return new JSONObject()
        .put("reading", reading.number)
        .put("tick", view.tick())
        .put("since", reading.before == null ? JSONObject.NULL : reading.before.tick())
        .put("objects", view.root().objects())
        .put("bytes", view.root().bytes())
        .put("rows", tree.rows)
        .put("isCut", hasMore || tree.rows.length() >= MOST_ROWS);
  }

  static JSONObject omissions(Reading reading) {
    JSONArray rows = new JSONArray();
    if (reading.view != null) {
      reading.view.omissions().stream().limit(MOST_ROWS).forEach(entry -> rows.put(rowOf(entry)));
    }
    return new JSONObject().put("rows", rows);
  }

  /** Returns whether there are more than it added. */
  private boolean addFound(StateView view, String sought) {
    StateEntry exact = view.find(sought);
    if (exact != null) {
      add(exact, exact.path(), 0);
    }
    List<StateEntry> found = view.search(sought, PAGE + 1);
    for (StateEntry entry : found.subList(0, Math.min(PAGE, found.size()))) {
      if (!entry.path().equals(sought)) {
        add(entry, entry.path(), 0);
      }
    }
    return found.size() > PAGE;
  }

  private void add(StateEntry entry, String label, int depth) {
    if (rows.length() < MOST_ROWS) {
      rows.put(rowOf(entry).put("label", label).put("depth", depth));
      if (open.has(entry.path())) {
        addChildren(entry, depth + 1);
      }
    }
  }

  private void addChildren(StateEntry parent, int depth) {
    List<StateEntry> children = parent.children();
    int from = Math.max(0, Math.min(open.optInt(parent.path()), children.size() - 1)) / PAGE * PAGE;
    int to = from + Math.min(PAGE, children.size() - from);
    if (from > 0) {
      addPager(parent, depth, from + " before", from - PAGE);
    }
    for (StateEntry child : children.subList(from, to)) {
      add(child, child.name(), depth);
    }
    if (to < children.size()) {
      addPager(parent, depth, (children.size() - to) + " more", to);
    }
  }

  private void addPager(StateEntry parent, int depth, String label, int from) {
    rows.put(
        new JSONObject()
            .put("kind", "PAGER")
            .put("path", parent.path())
            .put("label", label)
            .put("depth", depth)
            .put("from", from));
  }

  private static JSONObject rowOf(StateEntry entry) {
    return new JSONObject()
        .put("kind", entry.kind().name())
        .put("path", entry.path())
        .put("type", entry.type())
        .put("text", entry.text())
        .put("isChanged", entry.isChanged())
        .put("canOpen", !entry.children().isEmpty())
        .put("objects", entry.objects())
        .put("bytes", entry.bytes());
  }
}
