package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.core.played.Saved;
import dev.loopsmith.runtime.rewind.contents.Contents;
import dev.loopsmith.runtime.rewind.contents.Mixing;
import dev.loopsmith.runtime.rewind.state.Item.Link;
import dev.loopsmith.runtime.rewind.state.Item.TableEntry;
import dev.loopsmith.runtime.rewind.types.Spelling;
import dev.loopsmith.runtime.rewind.types.StandIn;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the objects and references of an image that {@link Fingerprint} counts, and no others. */
final class Items {
  final List<Item> all = new ArrayList<>();

  /** Those that have a path of their own: the roots, and the enum constants that can change. */
  final List<Item> roots = new ArrayList<>();

  final ItemLines lines = new ItemLines(this);

  private final Roots rules;
  private final IdentityHashMap<Object, Values> state;
  private final IdentityHashMap<Object, Item> byObject = new IdentityHashMap<>();

  Items(Image image) {
    rules = image.roots;
    state = image.byObject();
    for (int root = 0; root < rules.count(); root++) {
      Item item = itemOf(image.all[root].object);
      if (item != null) {
        addRoot(item, root == 0 ? Paths.GAME : rules.name(root));
      }
    }
    List<Item> constants = new ArrayList<>();
    for (int index = 0; index < all.size(); index++) {
      Item item = all.get(index);
      link(item);
      if (item.values.object instanceof Enum && !item.hasPath()) {
        item.path = ItemLines.nameOf((Enum<?>) item.values.object);
        constants.add(item);
      }
    }
    constants.sort(Comparator.comparing(item -> item.path));
    roots.addAll(constants);
  }

  /** A game's field may have the root's name, as one that holds the loop often has. */
  private void addRoot(Item item, String name) {
    item.path = Spelling.inAscii(name);
    while (isTaken(item.path)) {
      item.path += "'";
    }
    roots.add(item);
  }

  private boolean isTaken(String name) {
    return roots.stream().anyMatch(root -> root.path.equals(name))
        || (!roots.isEmpty() && lines.hasField(roots.get(0).values, name));
  }

  private @Nullable Item itemOf(@Nullable Object object) {
    Values values = state.get(object);
    if (values == null || isUnhashed(values)) {
      return null;
    }
    Contents contents = values.layout.contents;
    Object original =
        contents != null && contents.isView() ? contents.originalOf(values.object) : values.object;
    Item item = byObject.get(original);
    if (item == null) {
      item = new Item(values);
      item.index = all.size();
      all.add(item);
      byObject.put(original, item);
    }
    return item;
  }

  private boolean isUnhashed(Values values) {
    Values each = values;
    for (int depth = 0; each != null && depth < HashPlan.MOST_OWNERS; depth++) {
      HashPlan plan = each.layout.plan;
      if (plan == null || plan.isUnhashed || plan.owner == HashPlan.NOWHERE) {
        return plan != null && plan.isUnhashed;
      }
      each = state.get(each.references[plan.owner]);
    }
    return false;
  }

  /** Returns an item for a value that is known by its fields, such as a record of numbers. */
  Item ofConstant(Object value) {
    Item item = new Item(Values.ofConstant(value, rules.layoutOfClass(value)));
    link(item);
    return item;
  }

  private Link linkAt(Values holder, int place, String step) {
    Link link = new Link(step);
    Object object = holder.isKept(place) ? null : holder.references[place];
    link.target = itemOf(object);
    if (object != null && !state.containsKey(object) && isCountedValue(object)) {
      link.value = object;
    }
    return link;
  }

  private boolean isCountedValue(Object object) {
    if (object instanceof StandIn) {
      return false;
    }
    Layout layout = rules.layoutOfClass(object);
    return layout.kind == Layout.Kind.VALUE && (layout.plan == null || !layout.plan.isUnhashed);
  }

  private void link(Item item) {
    Values values = item.values;
    HashPlan plan = values.layout.plan;
    Field[] fields = values.layout.fields.ofReferences;
    for (int place = 0; place < fields.length; place++) {
      if (plan == null || !plan.skipsReference(place)) {
        Link link = linkAt(values, place, lines.stepOf(values, fields[place]));
        link.field = fields[place];
        item.links.add(link);
      }
    }
    if (plan != null && plan.keys != HashPlan.NOWHERE) {
      linkArrayTable(item, plan);
    }
    Contents contents = values.layout.contents;
    if (contents != null && contents.isHashed()) {
      linkContents(item, contents, fields.length);
    }
  }

  private void linkArrayTable(Item item, HashPlan plan) {
    Values keys = state.get(item.values.references[plan.keys]);
    Values held =
        plan.values == HashPlan.NOWHERE ? null : state.get(item.values.references[plan.values]);
    item.hasUnorderedEntries = true;
    for (int place = 0; keys != null && place < keys.referenceCount; place++) {
      if (keys.references[place] == null) {
        continue;
      }
      Link value = null;
      if (held != null && held.elements != null) {
        value = new Link("");
        value.text = NumberLines.textAt(held.layout.primitive(), held.elements, place);
      } else if (held != null) {
        value = linkAt(held, place, "");
      }
      item.entries.add(new TableEntry(linkAt(keys, place, ""), value));
    }
  }

  private void linkContents(Item item, Contents contents, int from) {
    Values values = item.values;
    int end = values.referenceCount;
    if (!contents.isIndexed()) {
      for (int place = from; place < end; place++) {
        Link link = linkAt(values, place, stepInHolder(values, place, from));
        // A constant leads to its siblings, which need no line to say so.
        if (!(contents instanceof EnumConstants)) {
          item.links.add(link);
        }
      }
      return;
    }
    int first = from + contents.headLength();
    for (int place = from; place < first; place++) {
      linkHead(item, place);
    }
    item.hasUnorderedEntries |= values.layout.orderedReferences(end) < end;
    if (contents.stride() == 1 && values.layout.orderedReferences(end) == end) {
      linkElements(item, first, end - first);
      return;
    }
    for (int place = first; place < end; place += contents.stride()) {
      Link value = contents.stride() == 1 ? null : linkAt(values, place + 1, "");
      item.entries.add(new TableEntry(linkAt(values, place, ""), value));
    }
  }

  private static String stepInHolder(Values holder, int place, int from) {
    String name =
        holder.object instanceof Saved ? ((Saved) holder.object).nameOfReference(place) : "";
    return name.isEmpty() ? ".held[" + (place - from) + "]" : name;
  }

  private void linkHead(Item item, int place) {
    Link link = linkAt(item.values, place, ".comparator()");
    if (link.target != null) {
      Class<?> type = StandIn.classOf(link.target.values.object);
      if (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type)) {
        link.step = ".source()";
      }
    }
    if (link.target != null || link.value != null) {
      item.links.add(link);
    }
  }

  private void linkElements(Item item, int first, int length) {
    int range = length <= NumberLines.MOST_SPELT ? 1 : NumberLines.rangeOf(length);
    List<Link> links = new ArrayList<>();
    for (int from = 0; from < length; from += range) {
      int to = Math.min(length, from + range);
      boolean areValues = range > 1;
      links.clear();
      for (int index = from; index < to; index++) {
        Link link = linkAt(item.values, first + index, NumberLines.stepOf(index, index + 1));
        areValues &= link.target == null;
        links.add(link);
      }
      if (areValues) {
        item.links.add(summarize(links, NumberLines.stepOf(from, to)));
      } else {
        item.links.addAll(links);
      }
    }
  }

  private Link summarize(List<Link> links, String step) {
    String first = lines.textOf(links.get(0));
    long hash = 0;
    boolean areAlike = true;
    for (Link link : links) {
      String text = lines.textOf(link);
      hash = Mixing.mix(hash, Spelling.hashOf(text));
      areAlike &= text.equals(first);
    }
    Link summary = new Link(step);
    summary.text = areAlike ? "all " + first : "hash " + Spelling.ofHash(hash);
    return summary;
  }
}
