package dev.loopsmith.runtime.rewind.state;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One object in the text of a state, with those of its references that a checksum counts. */
final class Item {
  /** A reference, or a range of references to values. With no target, value or text, it is null. */
  static final class Link {
    /** What it adds to its holder's path. */
    String step;

    @Nullable Field field;
    @Nullable Item target;
    @Nullable Object value;
    @Nullable String text;

    Link(String step) {
      this.step = step;
    }
  }

  /** Of a map, or of a collection that has no order. */
  static final class TableEntry {
    final Link key;

    /** Null unless it is a map's. */
    final @Nullable Link value;

    /** What tells it from the others, if its key is a value or has a path elsewhere. */
    @Nullable String name;

    /** Its place in {@link CanonicalOrder}'s graph. */
    int vertex;

    TableEntry(Link key, @Nullable Link value) {
      this.key = key;
      this.value = value;
    }
  }

  final Values values;
  final List<Link> links = new ArrayList<>(0);
  final List<TableEntry> entries = new ArrayList<>(0);
  boolean hasUnorderedEntries;

  /** Its place among the items. That differs between JVMs, so it must not show. */
  int index;

  // The rest is set by Paths, but for a root's path.

  /** Empty until it is known. */
  String path = "";

  /** The link under which its own lines are written. A root has none. */
  @Nullable Link home;

  Item(Values values) {
    this.values = values;
  }

  boolean hasPath() {
    return !path.isEmpty();
  }
}
