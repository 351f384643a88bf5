package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.contents.JdkContents;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shows a library's hash table as one of the JDK's, so that two can be compared by their keys. */
final class ArrayTables {
  private static final Layout AS_MAP =
      Layout.of(Layout.Kind.ENTERED, Fields.NONE, JdkContents.of(HashMap.class, new HashMap<>()));

  private ArrayTables() {}

  static Values asMap(Values table, HashPlan plan, Map<Object, Values> state) {
    Values keys = state.get(table.references[plan.keys]);
    Values held = plan.values == HashPlan.NOWHERE ? null : state.get(table.references[plan.values]);
    List<@Nullable Object> entries = new ArrayList<>();
    while (entries.size() < Objects.requireNonNull(AS_MAP.contents).headLength()) {
      entries.add(null);
    }
    for (int place = 0; keys != null && place < keys.referenceCount; place++) {
      if (keys.references[place] != null) {
        entries.add(keys.references[place]);
        entries.add(held == null ? null : valueAt(held, place));
      }
    }
    Values map = new Values(table.object, AS_MAP);
    map.references = entries.toArray();
    map.referenceCount = entries.size();
    return map;
  }

  private static @Nullable Object valueAt(Values array, int place) {
    return array.elements == null ? array.references[place] : Array.get(array.elements, place);
  }
}
