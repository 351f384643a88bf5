package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.platform.Facilities;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The slots of one of the JDK's collections or maps: any comparator, the shape of any hash table,
 * and then the elements, or the keys and values. They go back only if they have changed.
 */
abstract class Elements extends Contents {
  final JdkMethods methods;
  private final Order order;
  private final boolean hasPromisedOrder;
  private final Row row = new Row();

  Elements(JdkMethods methods, Order order, boolean hasPromisedOrder) {
    this.methods = methods;
    this.order = order;
    this.hasPromisedOrder = hasPromisedOrder;
  }

  /**
   * Returns those of a class of the JDK's, or null if it has none that can be saved.
   *
   * @param sample an object of that class or a subclass
   */
  static @Nullable Elements of(Class<?> type, Object sample) {
    if (!areKnownIn(type)) {
      return null;
    }
    JdkMethods methods = new JdkMethods(type, sample);
    if (ViewElements.isViewOrConstant(type.getName())) {
      return new ViewElements(methods, sample);
    }
    return type.getName().contains(".concurrent.")
        ? new SharedElements(methods, sample)
        : new OwnElements(methods, sample);
  }

  static boolean areKnownIn(Class<?> type) {
    String name = type.getName();
    // A sublist fails once its list has been written to. An abstract class holds nothing itself.
    // Another library's collection, as JavaFX's are, may have listeners or other hidden state.
    return (Map.class.isAssignableFrom(type) || Collection.class.isAssignableFrom(type))
        && !Modifier.isAbstract(type.getModifiers())
        && Stream.of("java.util.", "j$.util.", "org.teavm.", "android.util.")
            .anyMatch(name::startsWith)
        && (!name.contains("SubList") || name.contains("Immutable"))
        && !name.contains("$SubAbstractList");
  }

  static Order orderOf(Object sample) {
    if (sample instanceof SortedSet || sample instanceof SortedMap || isHeap(sample)) {
      return Order.SORTED;
    } else if (sample instanceof LinkedHashSet || sample instanceof LinkedHashMap) {
      return Order.LINKED;
    }
    return sample instanceof Set || sample instanceof Map ? Order.HASHED : Order.GIVEN;
  }

  static boolean isHeap(Object sample) {
    return sample instanceof PriorityQueue
        || Facilities.either(() -> JvmContents.isConcurrentHeap(sample), () -> false);
  }

  /** Java's versions lay a heap out differently, and a plain collection may be a table's values. */
  static boolean promisesOrder(Object sample) {
    Order order = orderOf(sample);
    return order == Order.GIVEN
        ? sample instanceof List || sample instanceof Queue
        : order != Order.HASHED && !isHeap(sample);
  }

  /** Returns what it depends on besides its elements, which is mostly its comparator. */
  @Nullable Object headOf(Object object) {
    if (object instanceof PriorityQueue) {
      return ((PriorityQueue<?>) object).comparator();
    } else if (object instanceof SortedSet) {
      return ((SortedSet<?>) object).comparator();
    }
    return object instanceof SortedMap ? ((SortedMap<?, ?>) object).comparator() : null;
  }

  /** Adds its elements to the slots. */
  abstract TableShape read(Object object, SlotBuffer slots);

  /** Gives it these elements, and tells the slots how that went. */
  abstract void restore(Object object, Row saved, SlotBuffer slots);

  /** Returns whether restoring it again, once others have been written, can do any good. */
  boolean isWorthMending(Object object, Row saved) {
    return true;
  }

  @Override
  public final void transfer(Object object, SlotBuffer slots) {
    if (slots.isRestoring()) {
      restore(object, rowIn(slots), slots);
      row.release();
      return;
    }
    slots.follow(headOf(object));
    int place = slots.referenceCount;
    slots.keep(null);
    TableShape shape = read(object, slots);
    slots.references[place] = shape;
  }

  @Override
  public final void mend(Object object, SlotBuffer slots) {
    Row saved = rowIn(slots);
    if (isWorthMending(object, saved)) {
      restore(object, saved, slots);
    }
    row.release();
  }

  private Row rowIn(SlotBuffer slots) {
    slots.follow(null);
    TableShape shape = Objects.requireNonNull(slots.<TableShape>follow(null));
    return row.set(slots.references, slots.referenceCount, slots.referencesLeft(), shape);
  }

  /** Empties it, and adds the elements from the first to the last. */
  final void refill(Object object, Row saved) {
    methods.clear(object);
    for (int place = 0; place < saved.length; place += stride()) {
      add(object, saved, place);
    }
  }

  final void add(Object object, Row saved, int place) {
    methods.add(object, saved.at(place), saved.at(place + stride() - 1));
  }

  @Override
  public final Order order() {
    return order;
  }

  @Override
  public final boolean hasPromisedOrder() {
    return hasPromisedOrder;
  }

  @Override
  public final int headLength() {
    return 2;
  }

  @Override
  public final int stride() {
    return methods.isMap ? 2 : 1;
  }

  @Override
  public final boolean isIndexed() {
    return true;
  }
}
