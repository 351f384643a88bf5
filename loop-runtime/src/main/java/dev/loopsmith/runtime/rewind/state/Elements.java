package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.core.platform.Facilities;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.RandomAccess;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The elements of one of the JDK's collections, or the keys and values of a map, after any
 * comparator. They go back through its own methods, and only if they have changed.
 */
final class Elements extends Contents {
  private static final Predicate<Object> IS_VIEW_OF_KEYS =
      Facilities.<Predicate<Object>>either(() -> JvmContents::isViewOfKeys, () -> object -> false);

  /** TeaVM's {@code toArray} clears all the rest of the array, however long. */
  private static final boolean COPIES_CHEAPLY = Facilities.either(() -> true, () -> false);

  private final boolean isMap;
  private final boolean writable;
  private final boolean isWrapper;
  private final boolean isPlatformsOwn;
  private final Order order;
  private final boolean hasPromisedOrder;

  /** A map's {@code forEach} makes no garbage if it is always given the same object. */
  private @Nullable SlotBuffer filling;

  private final BiConsumer<Object, Object> addEntry = this::addEntry;

  private Elements(boolean isMap, String name, Object sample) {
    this.isMap = isMap;
    writable = isWritable(name);
    isWrapper = name.contains("$Synchronized") || name.contains("$Checked");
    isPlatformsOwn = sample.getClass().getName().equals(name);
    order = orderOf(sample);
    // A plain collection may be the values of a hash table.
    hasPromisedOrder =
        order == Order.GIVEN
            ? sample instanceof List || sample instanceof Queue
            : order != Order.HASHED;
  }

  /**
   * Returns those of a class of the JDK's, or null if it has none that can be saved.
   *
   * @param sample an object of that class or a subclass
   */
  static @Nullable Elements of(Class<?> type, Object sample) {
    boolean isMap = Map.class.isAssignableFrom(type);
    String name = type.getName();
    // A sublist fails once its list has been written to. An abstract class holds nothing itself.
    if ((!isMap && !Collection.class.isAssignableFrom(type))
        || Modifier.isAbstract(type.getModifiers())
        || (name.contains("SubList") && !name.contains("Immutable"))
        || name.contains("$SubAbstractList")) {
      return null;
    }
    return new Elements(isMap, name, sample);
  }

  /**
   * Any other nested class cannot change, or is a view that changes with what it is of. So are a
   * few of TeaVM's that are not nested.
   */
  private static boolean isWritable(String name) {
    if (!name.contains("$")) {
      return Stream.of("MapKeySet", "MapValues", "MapEntrySet", ".Reversed")
          .noneMatch(name::contains);
    }
    return Stream.of(
            "Arrays$", "$Synchronized", "$Checked", "SetFromMap", "$AsLIFOQueue", "$KeySetView")
        .anyMatch(name::contains);
  }

  private static Order orderOf(Object sample) {
    if (sample instanceof SortedSet || sample instanceof SortedMap) {
      return Order.SORTED;
    } else if (sample instanceof LinkedHashSet || sample instanceof LinkedHashMap) {
      return Order.LINKED;
    } else if (sample instanceof Set || sample instanceof Map) {
      return Order.HASHED;
    }
    return sample instanceof Queue && !(sample instanceof Deque) ? Order.SORTED : Order.GIVEN;
  }

  @Override
  Order order() {
    return order;
  }

  @Override
  boolean hasPromisedOrder() {
    return hasPromisedOrder;
  }

  @Override
  int headLength() {
    return 1;
  }

  @Override
  int stride() {
    return isMap ? 2 : 1;
  }

  @Override
  boolean isIndexed() {
    return true;
  }

  @Override
  void transfer(Object object, SlotBuffer slots) {
    slots.follow(comparatorOf(object));
    if (!slots.isRestoring()) {
      read(object, slots);
    } else if (canWrite(object) && !(holdsAlready(object, slots) && findsKeys(object, slots))) {
      write(object, slots);
    }
  }

  @Override
  boolean mend(Object object, SlotBuffer slots) {
    slots.follow(null);
    if (!canWrite(object)
        || (order == Order.SORTED ? holdsAlready(object, slots) : findsKeys(object, slots))) {
      return false;
    }
    write(object, slots);
    return true;
  }

  /** One class is both a set of its own and a view of a concurrent map's keys. */
  private boolean canWrite(Object object) {
    return writable && !IS_VIEW_OF_KEYS.test(object);
  }

  private static @Nullable Object comparatorOf(Object object) {
    if (object instanceof PriorityQueue) {
      return ((PriorityQueue<?>) object).comparator();
    } else if (object instanceof SortedSet) {
      return ((SortedSet<?>) object).comparator();
    }
    return object instanceof SortedMap ? ((SortedMap<?, ?>) object).comparator() : null;
  }

  private void read(Object object, SlotBuffer slots) {
    if (isMap) {
      filling = slots;
      ((Map<?, ?>) object).forEach(addEntry);
      return;
    }
    Collection<?> collection = (Collection<?>) object;
    if (!COPIES_CHEAPLY) {
      for (Object element : collection) {
        slots.follow(element);
      }
      return;
    }
    int size = collection.size();
    SlotBuffer room = slots.spare();
    room.reserve(0, size);
    // Unlike an iterator, this makes no garbage.
    Object[] all = collection.toArray(room.references);
    slots.reserve(0, size);
    System.arraycopy(all, 0, slots.references, slots.referenceCount, size);
    slots.referenceCount += size;
  }

  private void addEntry(Object key, Object value) {
    SlotBuffer slots = Objects.requireNonNull(filling);
    slots.follow(key);
    slots.follow(value);
  }

  private boolean holdsAlready(Object object, SlotBuffer saved) {
    SlotBuffer now = saved.spare();
    read(object, now);
    if (now.referenceCount != saved.referencesLeft()) {
      return false;
    }
    for (int place = 0; place < now.referenceCount; place++) {
      if (now.references[place] != saved.references[saved.referenceCount + place]) {
        return false;
      }
    }
    return true;
  }

  /** A key whose fields have gone back may lie in the wrong bucket. */
  private boolean findsKeys(Object object, SlotBuffer saved) {
    if (order == Order.GIVEN || order == Order.SORTED) {
      return true;
    }
    int end = saved.referenceCount + saved.referencesLeft();
    for (int place = saved.referenceCount; place < end; place += stride()) {
      Object key = saved.references[place];
      if (!(isMap ? ((Map<?, ?>) object).containsKey(key) : ((Set<?>) object).contains(key))) {
        return false;
      }
    }
    int size = isMap ? ((Map<?, ?>) object).size() : ((Set<?>) object).size();
    return size * stride() == saved.referencesLeft();
  }

  @SuppressWarnings("unchecked") // It gets only what it held.
  private void write(Object object, SlotBuffer saved) {
    saved.mayHaveCalledGame |= !isPlatformsOwn;
    if (!isWrapper) {
      fill(object, saved);
      return;
    }
    try {
      if (!isMap && !(object instanceof List) && saved.referencesLeft() > 0) {
        // A view of a map refuses this, but would let clear() empty the map.
        ((Collection<@Nullable Object>) object).add(saved.references[saved.referenceCount]);
      }
      fill(object, saved);
    } catch (UnsupportedOperationException ofAView) {
      // It changes with what it is a view of.
    }
  }

  @SuppressWarnings("unchecked")
  private void fill(Object object, SlotBuffer saved) {
    if (isMap) {
      Map<@Nullable Object, @Nullable Object> map =
          (Map<@Nullable Object, @Nullable Object>) object;
      map.clear();
      while (saved.referencesLeft() > 0) {
        map.put(saved.follow(null), saved.follow(null));
      }
      return;
    }
    Collection<@Nullable Object> collection = (Collection<@Nullable Object>) object;
    if (object instanceof RandomAccess
        && object instanceof List
        && collection.size() == saved.referencesLeft()) {
      // A list round an array can change in no other way.
      for (int index = 0; saved.referencesLeft() > 0; index++) {
        ((List<@Nullable Object>) object).set(index, saved.follow(null));
      }
    } else if (object.getClass().getName().endsWith("$AsLIFOQueue")) {
      collection.clear();
      for (int left = saved.referencesLeft(); left > 0; left--) {
        collection.add(saved.references[saved.referenceCount + left - 1]);
      }
    } else {
      collection.clear();
      while (saved.referencesLeft() > 0) {
        collection.add(saved.follow(null));
      }
    }
  }
}
