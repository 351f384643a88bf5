package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.state.Item.Link;
import dev.loopsmith.runtime.rewind.state.Item.TableEntry;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import dev.loopsmith.runtime.rewind.types.Spelling;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives each item the one path under which it is written. It prefers the ways that seldom change,
 * so that an enemy stays {@code enemies[3]} when it becomes somebody's {@code target}.
 */
final class Paths {
  static final String GAME = "this";

  /** A way to an item. */
  private static final class Way {
    final Item item;
    final @Nullable Way from;
    final @Nullable Link link;

    /** Whether only final fields lead along it. */
    final boolean isFixed;

    /** Until the way is taken, this is right only for a root. */
    PathText path;

    Way(Item item, @Nullable Way from, @Nullable Link link) {
      this.item = item;
      this.from = from;
      this.link = link;
      path = new PathText(item.path);
      isFixed = from == null || (from.isFixed && link != null && isFinal(link));
    }
  }

  private final ItemLines lines;
  private final EntryOrder order;

  // By item.
  private final boolean[] isElement;
  private final boolean[] isInFinalField;

  // Each of these waits until those before it are empty.
  private final ArrayDeque<Way> direct = new ArrayDeque<>();
  private final ArrayDeque<Way> besideFinalFields = new ArrayDeque<>();
  private final ArrayDeque<Way> besideCollections = new ArrayDeque<>();
  private final ArrayDeque<Way> tablesWithUnnamedEntries = new ArrayDeque<>();

  private Paths(Items items) {
    lines = items.lines;
    order = new EntryOrder(items);
    isElement = new boolean[items.all.size()];
    isInFinalField = new boolean[items.all.size()];
    items.all.forEach(this::noteHeldBy);
  }

  /** Gives the items their paths, and the entries of tables their order and their steps. */
  static void assign(Items items) {
    Paths paths = new Paths(items);
    for (Item root : items.roots) {
      paths.goOnFrom(new Way(root, null, null));
      paths.drain();
    }
  }

  static boolean isAbridged(Item item) {
    return item.path.startsWith("@") && item.path.length() == 1 + Spelling.ofHash(0).length();
  }

  private static boolean isFinal(Link link) {
    return link.field != null && FieldLists.isFinal(link.field);
  }

  private static boolean isInRow(Link link) {
    return link.step.startsWith("[");
  }

  private void noteHeldBy(Item item) {
    for (Link link : item.links) {
      if (link.target != null) {
        isElement[link.target.index] |= isInRow(link);
        isInFinalField[link.target.index] |= isFinal(link);
      }
    }
    for (TableEntry entry : item.entries) {
      if (entry.key.target == null && entry.value != null && entry.value.target != null) {
        isElement[entry.value.target.index] = true;
      }
    }
  }

  private void drain() {
    while (true) {
      Way way = direct.poll();
      way = way == null ? besideFinalFields.poll() : way;
      way = way == null ? besideCollections.poll() : way;
      if (way != null) {
        take(way);
      } else if (!tablesWithUnnamedEntries.isEmpty()) {
        labelEntries(tablesWithUnnamedEntries.remove());
      } else {
        return;
      }
    }
  }

  private void take(Way way) {
    Way from = way.from;
    Link link = way.link;
    Item item = way.item;
    if (item.hasPath() || from == null || link == null) {
      return;
    }
    way.path = from.path.then(link.step);
    item.home = link;
    item.path = way.path.text;
    goOnFrom(way);
  }

  private void goOnFrom(Way way) {
    way.item.links.forEach(link -> offer(way, link));
    List<TableEntry> entries = way.item.entries;
    if (entries.isEmpty()) {
      return;
    }
    nameEntries(way, false);
    if (entries.stream().anyMatch(entry -> entry.name == null)) {
      tablesWithUnnamedEntries.add(way);
    }
  }

  private void offer(Way from, @Nullable Link link) {
    if (link == null || link.target == null || link.target.hasPath()) {
      return;
    }
    Way way = new Way(link.target, from, link);
    if (link.field == null || way.isFixed) {
      direct.add(way);
    } else if (isElement[way.item.index]) {
      besideCollections.add(way);
    } else {
      (isInFinalField[way.item.index] && !isFinal(link) ? besideFinalFields : direct).add(way);
    }
  }

  /** Names entries by their keys: by values, or by the paths of objects that are held elsewhere. */
  private void nameEntries(Way table, boolean byPaths) {
    List<TableEntry> entries = table.item.entries;
    Map<String, TableEntry> byName = new HashMap<>();
    for (TableEntry entry : entries) {
      Item key = entry.key.target;
      if (byPaths ? key != null && key.hasPath() : key == null) {
        String name = lines.textOf(entry.key);
        entry.name = name;
        entry.key.step = "[" + name + "]";
        TableEntry twin = byName.put(name, entry);
        if (twin != null && entry.value != null) {
          // As with equal strings in an IdentityHashMap.
          twin.name = null;
          entry.name = null;
        }
      }
    }
    if (table.item.hasUnorderedEntries) {
      entries.sort(EntryOrder.BY_NAME);
    }
    for (TableEntry entry : entries) {
      if (entry.name != null && entry.value != null && byPaths == (entry.key.target != null)) {
        entry.value.step = entry.key.step;
        offer(table, entry.value);
      }
    }
  }

  private String identityOf(TableEntry entry) {
    return entry.name != null || entry.key.target == null ? "" : lines.identityOf(entry.key.target);
  }

  /** Labels the entries whose keys have no path yet: by their final fields, or else by number. */
  private void labelEntries(Way table) {
    nameEntries(table, true);
    if (table.item.hasUnorderedEntries) {
      order.sortUnnamed(table.item.entries);
    }
    Map<String, Integer> uses = new HashMap<>();
    table.item.entries.forEach(entry -> uses.merge(identityOf(entry), 1, Integer::sum));
    int number = 0;
    for (TableEntry entry : table.item.entries) {
      if (entry.name == null) {
        String identity = identityOf(entry);
        boolean isTelling = !identity.isEmpty() && uses.getOrDefault(identity, 0) == 1;
        String step = "{" + (isTelling ? identity : String.valueOf(number++)) + "}";
        entry.key.step = entry.value == null ? step : step + ".key";
        offer(table, entry.key);
        if (entry.value != null) {
          entry.value.step = step + ".value";
          offer(table, entry.value);
        }
      }
    }
  }
}
