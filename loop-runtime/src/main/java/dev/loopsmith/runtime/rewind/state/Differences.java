package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.core.played.Saved;
import dev.loopsmith.runtime.rewind.contents.Contents;
import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.types.Spelling;
import dev.loopsmith.runtime.rewind.types.Types;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Compares two states of one game. Objects that are in only one of them, as when a tick has made
 * them twice, are paired by the way to them.
 */
public final class Differences {
  /** Hears of each slot that differs. */
  public interface Listener {
    /** Returns whether it wants to hear of this field, which spares the spelling if not. */
    boolean wants(Object field);

    /** The fields are those on the way to the slot, with the last first. */
    void differs(String path, List<Field> fields, String expected, String actual);
  }

  private static final class Pair {
    final Trace trace;
    final Values first;
    final Values second;

    Pair(Trace trace, Values first, Values second) {
      this.trace = trace;
      this.first = first;
      this.second = second;
    }
  }

  private final Roots roots;
  private final IdentityHashMap<Object, Values> inFirst;
  private final IdentityHashMap<Object, Values> inSecond;
  private final boolean isOutsideTicks;
  private final Listener listener;
  private final IdentityHashMap<Object, Object> partners = new IdentityHashMap<>();
  private final IdentityHashMap<Object, Object> taken = new IdentityHashMap<>();
  private final ArrayDeque<Pair> work = new ArrayDeque<>();

  private Differences(Image first, Image second, boolean isOutsideTicks, Listener listener) {
    roots = first.roots;
    inFirst = first.byObject();
    inSecond = second.byObject();
    this.isOutsideTicks = isOutsideTicks;
    this.listener = listener;
  }

  /**
   * Tells a listener where two states differ.
   *
   * @param isOutsideTicks whether the second came of the first with no tick between
   */
  public static void find(Image first, Image second, boolean isOutsideTicks, Listener listener) {
    if (Arrays.equals(first.all, second.all)) {
      return;
    }
    Differences differences = new Differences(first, second, isOutsideTicks, listener);
    // One root at a time, so that a path starts at the game if it can.
    for (int root = 0; root < first.roots.count(); root++) {
      HashPlan plan = first.all[root].layout.plan;
      if (plan != null && plan.isUnhashed) {
        continue;
      }
      differences.pair(Trace.ofRoot(first.roots.name(root)), first.all[root], second.all[root]);
      while (!differences.work.isEmpty()) {
        differences.compare(differences.work.remove());
      }
    }
  }

  private void pair(Trace trace, Values first, Values second) {
    partners.put(first.object, second.object);
    taken.put(second.object, first.object);
    work.add(new Pair(trace, first, second));
  }

  private void compare(Pair pair) {
    Object object = pair.first.object;
    if (isOutsideTicks && object instanceof Saved && ((Saved) object).mayChangeOutsideTicks()) {
      return;
    } else if (pair.first.elements != null && pair.second.elements != null) {
      compareElements(
          pair.trace, pair.first.layout.primitive(), pair.first.elements, pair.second.elements);
      return;
    }
    Fields fields = pair.first.layout.fields;
    compareNumbers(pair, fields);
    HashPlan plan = pair.first.layout.plan;
    for (int place = 0; place < fields.ofReferences.length; place++) {
      if (plan == null || !plan.skipsReference(place)) {
        compareReferences(pair, place, place);
      }
    }
    if (plan != null && plan.keys != HashPlan.NOWHERE) {
      compare(
          new Pair(
              pair.trace,
              ArrayTables.asMap(pair.first, plan, inFirst),
              ArrayTables.asMap(pair.second, plan, inSecond)));
    }
    Contents contents = pair.first.layout.contents;
    if (contents != null) {
      compareContents(pair, fields, contents);
    }
  }

  private void compareElements(Trace trace, Primitive primitive, Object first, Object second) {
    int length = Primitive.lengthOf(first);
    if (length != Primitive.lengthOf(second)) {
      reportSizes(trace, length, Primitive.lengthOf(second));
    } else if (!primitive.areEqual(first, second)) {
      for (int slot = 0; slot < length * primitive.width(); slot++) {
        if (!Primitive.isSame(primitive.get(first, slot), primitive.get(second, slot))) {
          int from = slot - slot % primitive.width();
          int to = from + primitive.width() - 1;
          report(
              trace.toElement(slot / primitive.width()),
              primitive.text(primitive.get(first, from), primitive.get(first, to)),
              primitive.text(primitive.get(second, from), primitive.get(second, to)));
          return;
        }
      }
    }
  }

  private void compareNumbers(Pair pair, Fields fields) {
    double[] first = pair.first.numbers;
    double[] second = pair.second.numbers;
    HashPlan plan = pair.first.layout.plan;
    for (int slot = 0; slot < fields.ofNumbers.length; slot += fields.primitives[slot].width()) {
      Primitive primitive = fields.primitives[slot];
      int last = slot + primitive.width() - 1;
      if (plan != null && plan.skipsNumber(slot)) {
        continue;
      }
      if (!Primitive.isSame(first[slot], second[slot])
          || !Primitive.isSame(first[last], second[last])) {
        report(
            pair.trace.toNumber(fields.ofNumbers[slot]),
            primitive.text(first[slot], first[last]),
            primitive.text(second[slot], second[last]));
      }
    }
  }

  private void compareContents(Pair pair, Fields fields, Contents contents) {
    double[] first =
        Arrays.copyOfRange(pair.first.numbers, fields.ofNumbers.length, pair.first.numberCount);
    double[] second =
        Arrays.copyOfRange(pair.second.numbers, fields.ofNumbers.length, pair.second.numberCount);
    int slot = 0;
    while (slot < first.length
        && slot < second.length
        && Primitive.isSame(first[slot], second[slot])) {
      slot++;
    }
    if (slot < first.length || slot < second.length) {
      report(pair.trace, contents.text(first, slot), contents.text(second, slot));
    }

    int from = fields.ofReferences.length + contents.headLength();
    if (pair.first.referenceCount != pair.second.referenceCount) {
      reportSizes(
          pair.trace,
          (pair.first.referenceCount - from) / contents.stride(),
          (pair.second.referenceCount - from) / contents.stride());
      return;
    }
    boolean isHashed = contents.order() == Contents.Order.HASHED;
    for (int place = fields.ofReferences.length;
        place < (isHashed ? from : pair.first.referenceCount);
        place++) {
      compareReferences(pair, place, place);
    }
    if (isHashed) {
      compareByKeys(pair, from, contents.stride());
    }
  }

  /** Keys that are new objects in both cannot be told apart, unless there is only one. */
  private void compareByKeys(Pair pair, int from, int stride) {
    Map<Object, Integer> unmatched = new LinkedHashMap<>();
    for (int place = from; place < pair.second.referenceCount; place += stride) {
      unmatched.put(keyOf(pair.second.references[place]), place);
    }
    List<Integer> lacking = new ArrayList<>();
    for (int place = from; place < pair.first.referenceCount; place += stride) {
      Integer match = unmatched.remove(keyOf(pair.first.references[place]));
      if (match == null) {
        lacking.add(place);
      } else {
        compareEntries(pair, place, match, stride);
      }
    }
    for (int place : lacking) {
      Object key = pair.first.references[place];
      if (lacking.size() == 1 && unmatched.size() == 1) {
        compareEntries(pair, place, unmatched.values().iterator().next(), stride);
      } else if (key == null || Types.isValue(key.getClass()) || inSecond.containsKey(key)) {
        report(pair.trace, "has " + Spelling.ofReference(key), "lacks it");
      }
    }
  }

  private void compareEntries(Pair pair, int firstPlace, int secondPlace, int stride) {
    for (int part = 0; part < stride; part++) {
      compareReferences(pair, firstPlace + part, secondPlace + part);
    }
  }

  /** Returns what is equal for one key in both states, with no call of the game's own methods. */
  private Object keyOf(@Nullable Object key) {
    if (key == null || Types.isValue(key.getClass())) {
      return Collections.singletonList(key);
    } else if (inFirst.containsKey(key) || inSecond.containsKey(key) || !roots.isValue(key)) {
      return Collections.singletonList(new Identity(key));
    }
    Values values = Values.ofConstant(key, roots.layoutOf(key));
    List<@Nullable Object> parts =
        new ArrayList<>(Arrays.asList(values.references).subList(0, values.referenceCount));
    for (int slot = 0; slot < values.numberCount; slot++) {
      parts.add(values.numbers[slot]);
    }
    return Arrays.asList(key.getClass(), parts);
  }

  private void compareReferences(Pair pair, int firstPlace, int secondPlace) {
    Object first = counted(pair.first.references[firstPlace], inFirst);
    Object second = counted(pair.second.references[secondPlace], inSecond);
    if (pair.first.isKept(firstPlace)
        || (first == second && (!inFirst.containsKey(first) || partners.containsKey(first)))) {
      return;
    }
    Trace trace = pair.trace.toReference(pair.first, firstPlace);
    if (first == null
        || second == null
        || first.getClass() != second.getClass()
        || (first instanceof Enum && first != second)) {
      report(trace, Spelling.ofReference(first), Spelling.ofReference(second));
      return;
    }
    Values ofFirst = inFirst.get(first);
    Values ofSecond = inSecond.get(second);
    if (ofFirst == null || ofSecond == null) {
      compareUnentered(trace, first, second);
    } else if (partners.get(first) == second) {
      return;
    } else if (first != second
        && (inSecond.containsKey(first)
            || inFirst.containsKey(second)
            || partners.containsKey(first)
            || taken.containsKey(second))) {
      report(trace, Spelling.ofReference(first), "another " + Spelling.ofType(second));
    } else {
      pair(trace, ofFirst, ofSecond);
    }
  }

  /** Returns null in place of an object that is not hashed. */
  private @Nullable Object counted(@Nullable Object object, Map<Object, Values> state) {
    Object each = object;
    for (int depth = 0; each != null && depth < HashPlan.MOST_OWNERS; depth++) {
      Values values = state.get(each);
      HashPlan plan = (values == null ? roots.layoutOfClass(each) : values.layout).plan;
      if (plan != null && plan.isUnhashed) {
        return null;
      }
      each =
          values == null || plan == null || plan.owner == HashPlan.NOWHERE
              ? null
              : values.references[plan.owner];
    }
    return object;
  }

  /** Two of a class that is left out count as the same, since a scene loads its images anew. */
  private void compareUnentered(Trace trace, Object first, Object second) {
    if (Types.isValue(first.getClass())) {
      if (!first.equals(second)) {
        report(trace, Spelling.ofValue(first), Spelling.ofValue(second));
      }
    } else if (roots.isValue(first)) {
      Layout layout = roots.layoutOf(first);
      work.add(
          new Pair(trace, Values.ofConstant(first, layout), Values.ofConstant(second, layout)));
    }
  }

  private void reportSizes(Trace trace, int first, int second) {
    report(trace, "of size " + first, "of size " + second);
  }

  private void report(Trace trace, String expected, String actual) {
    if (listener.wants(trace.field())) {
      listener.differs(trace.toString(), trace.fields(), expected, actual);
    }
  }

  private static final class Identity {
    private final Object object;

    Identity(Object object) {
      this.object = object;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Identity && ((Identity) other).object == object;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(object);
    }
  }
}
