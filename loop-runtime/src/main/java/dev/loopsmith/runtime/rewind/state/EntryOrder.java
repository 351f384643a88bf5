package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.state.Item.Link;
import dev.loopsmith.runtime.rewind.state.Item.TableEntry;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts the entries of a table that has no order, by what they hold and never by an address. */
final class EntryOrder {
  /** Puts numbers in their order, and the entries with no name last. */
  static final Comparator<TableEntry> BY_NAME =
      Comparator.comparing((TableEntry entry) -> entry.name == null)
          .thenComparingInt(entry -> digitsOf(entry.name))
          .thenComparing(entry -> entry.name == null ? "" : entry.name);

  // How far a sketch looks.
  private static final int MOST_ITEMS = 8;
  private static final int MOST_VALUES = 16;

  private final Items items;
  private @Nullable CanonicalOrder canonical;

  EntryOrder(Items items) {
    this.items = items;
  }

  private static int digitsOf(@Nullable String name) {
    int count = 0;
    while (name != null && count < name.length() && Character.isDigit(name.charAt(count))) {
      count++;
    }
    return count;
  }

  /** Sorts those that have no name, which must be the last. */
  void sortUnnamed(List<TableEntry> entries) {
    int named = (int) entries.stream().filter(entry -> entry.name != null).count();
    List<TableEntry> unnamed = entries.subList(named, entries.size());
    IdentityHashMap<TableEntry, String> sketches = new IdentityHashMap<>();
    unnamed.forEach(entry -> sketches.put(entry, sketchOf(entry)));
    unnamed.sort(
        Comparator.comparing((TableEntry entry) -> String.valueOf(sketches.get(entry)))
            .thenComparingInt(this::rankOf));
  }

  private int rankOf(TableEntry entry) {
    if (canonical == null) {
      canonical = new CanonicalOrder(items);
    }
    return canonical.rankOf(entry);
  }

  /**
   * Spells the values near an entry, those of final fields first. In that order an entry mostly
   * keeps its place as it changes, which in the order of hashes it would not.
   */
  private String sketchOf(TableEntry entry) {
    StringBuilder fixed = new StringBuilder();
    StringBuilder rest = new StringBuilder();
    List<Item> near = new ArrayList<>();
    sketch(entry.key, fixed, near);
    if (entry.value != null) {
      sketch(entry.value, rest, near);
    }
    for (int index = 0; index < near.size(); index++) {
      Item item = near.get(index);
      boolean isKey = item == entry.key.target;
      StringBuilder ofFinals = isKey ? fixed : rest;
      ofFinals.append(items.lines.headingOf(item)).append(' ');
      items.lines.listFields(
          item.values, FieldLists::isFinal, (step, text) -> ofFinals.append(text).append(' '));
      items.lines.listFields(
          item.values,
          field -> !FieldLists.isFinal(field),
          (step, text) -> rest.append(text).append(' '));
      for (Link link : item.links.subList(0, Math.min(MOST_VALUES, item.links.size()))) {
        sketch(link, link.field != null && FieldLists.isFinal(link.field) ? ofFinals : rest, near);
      }
    }
    return fixed + " " + rest;
  }

  private void sketch(Link link, StringBuilder text, List<Item> near) {
    if (link.target == null || link.target.hasPath()) {
      text.append(items.lines.textOf(link)).append(' ');
    } else if (near.size() < MOST_ITEMS) {
      near.add(link.target);
    }
  }
}
