package dev.loopsmith.runtime.rewind.state;

import static dev.loopsmith.runtime.rewind.contents.Mixing.mix;

import dev.loopsmith.runtime.rewind.state.Item.Link;
import dev.loopsmith.runtime.rewind.state.Item.TableEntry;
import dev.loopsmith.runtime.rewind.types.Spelling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Ranks the entries that look alike by their places in the whole graph: by all that they lead to,
 * and all that leads to them.
 */
final class CanonicalOrder {
  private static final long KEY = -1;
  private static final long VALUE = -2;
  private static final long IN_ANY_PLACE = -3;
  private static final long FIRST_PLACE = -4;

  private final ItemLines lines;
  private final long[] colours;
  private final Partition partition = new Partition();

  CanonicalOrder(Items items) {
    lines = items.lines;
    int vertices = items.all.size();
    for (Item item : items.all) {
      for (TableEntry entry : item.entries) {
        entry.vertex = vertices++;
      }
    }
    colours = new long[vertices];
    partition.reset(vertices);
    items.all.forEach(this::add);
    items.roots.forEach(root -> paint(root.index, root.path));
    for (int vertex = 0; vertex < vertices; vertex++) {
      partition.paint(vertex, colours[vertex]);
    }
    partition.separateAll();
  }

  int rankOf(TableEntry entry) {
    return partition.placeOf(entry.vertex);
  }

  private void add(Item item) {
    paint(item.index, lines.headingOf(item));
    lines.listNumbers(item.values, (step, text) -> paint(item.index, text));
    for (int place = 0; place < item.links.size(); place++) {
      add(item.index, item.links.get(place), place);
    }
    List<TableEntry> entries = item.entries;
    for (int place = 0; place < entries.size(); place++) {
      TableEntry entry = entries.get(place);
      partition.connect(
          item.index, entry.vertex, item.hasUnorderedEntries ? IN_ANY_PLACE : FIRST_PLACE - place);
      add(entry.vertex, entry.key, KEY);
      add(entry.vertex, entry.value, VALUE);
    }
  }

  private void add(int vertex, @Nullable Link link, long label) {
    if (link != null && link.target != null) {
      paint(vertex, "&");
      partition.connect(vertex, link.target.index, label);
    } else if (link != null) {
      paint(vertex, lines.textOf(link));
    }
  }

  private void paint(int vertex, String text) {
    colours[vertex] = mix(colours[vertex], Spelling.hashOf(text));
  }
}
