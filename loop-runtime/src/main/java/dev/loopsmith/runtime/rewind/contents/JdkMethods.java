package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.platform.SuperCall;
import dev.loopsmith.runtime.rewind.types.Types;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.Vector;
import java.util.concurrent.BlockingQueue;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Calls the JDK's own methods of one class of collection or map, past a subclass's overrides, which
 * may refuse an element, move it, or tell someone. Where that cannot be done, as in a browser, it
 * calls the override.
 */
@SuppressWarnings("unchecked") // A collection gets only what it held.
final class JdkMethods {
  /** TeaVM's {@code toArray} clears all the rest of the array, however long. */
  private static final boolean COPIES_CHEAPLY = Facilities.either(() -> true, () -> false);

  final Class<?> type;
  final Class<?> base;
  final boolean isMap;

  /** Whether the {@code HashMap} that was read last has a bucket that is a tree. */
  boolean hasListedTree;

  /** The subclass's overrides that are passed by. */
  private final Set<String> passed = new HashSet<>();

  /** For a {@code HashMap}, the class of an entry that is in no tree. */
  private final @Nullable Class<?> plainEntry;

  private final @Nullable SuperCall keySet;
  private final @Nullable SuperCall entrySet;
  private final @Nullable SuperCall size;
  private final @Nullable SuperCall toArray;
  private final @Nullable SuperCall iterator;
  private final @Nullable SuperCall forEach;
  private final @Nullable SuperCall contains;
  private final @Nullable SuperCall clear;
  private final @Nullable SuperCall add;
  private final @Nullable SuperCall addAll;
  private final @Nullable SuperCall set;
  private final @Nullable SuperCall replaceAll;
  private final @Nullable SuperCall computeIfAbsent;

  /** A map's {@code forEach} makes no garbage if it is always given the same object. */
  private final BiConsumer<Object, Object> addEntry = this::addEntry;

  private final Consumer<Map.Entry<?, ?>> addNode = this::addNode;

  private @Nullable SlotBuffer filling;

  JdkMethods(Class<?> base, Object sample) {
    this.base = base;
    type = sample.getClass();
    isMap = sample instanceof Map;
    plainEntry = base == HashMap.class ? Facilities.getIfPresent(JdkMethods::plainEntry) : null;
    keySet = past("keySet");
    entrySet = past("entrySet");
    size = past("size");
    toArray = past("toArray", Object[].class);
    iterator = past("iterator");
    forEach = past("forEach", BiConsumer.class);
    contains = past(isMap ? "containsKey" : "contains", Object.class);
    clear = past(sample instanceof Vector ? "removeAllElements" : "clear");
    add = isMap ? past("put", Object.class, Object.class) : past(adderOf(sample), Object.class);
    addAll = isMap ? past("putAll", Map.class) : past("addAll", Collection.class);
    set = past("set", int.class, Object.class);
    replaceAll = past("replaceAll", BiFunction.class);
    computeIfAbsent = past("computeIfAbsent", Object.class, Function.class);
  }

  /** Names the method that the others are built on, which therefore calls no override. */
  private static String adderOf(Object sample) {
    if (sample instanceof Deque) {
      return sample instanceof BlockingQueue ? "offerLast" : "addLast";
    }
    return sample instanceof Queue ? "offer" : "add";
  }

  private @Nullable SuperCall past(String name, Class<?>... parameters) {
    SuperCall call =
        type == base
            ? null
            : Facilities.getIfPresent(() -> SuperCall.Finder.find(type, base, name, parameters));
    if (call != null) {
      passed.add(name + Arrays.toString(parameters));
    }
    return call;
  }

  private static Class<?> plainEntry() {
    return new HashMap<>(Collections.singletonMap(0, 0)).entrySet().iterator().next().getClass();
  }

  /** Returns whether writing may run an override, other than those of the given names. */
  boolean mayCallOverrides(String... neverCalled) {
    return type != base
        && Facilities.either(() -> hasUnpassedOverride(Arrays.asList(neverCalled)), () -> true);
  }

  private boolean hasUnpassedOverride(List<String> neverCalled) {
    Set<String> open = new HashSet<>();
    try {
      for (Class<?> each : Types.withSupertypes(base)) {
        open.addAll(signaturesIn(each, neverCalled));
      }
      open.removeAll(passed);
      // The game's interfaces count too, since they may have default methods.
      return Types.withSupertypes(type).stream()
          .filter(each -> !each.isAssignableFrom(base))
          .anyMatch(each -> !Collections.disjoint(open, signaturesIn(each, neverCalled)));
    } catch (LinkageError namesAMissingClass) {
      return true;
    }
  }

  private static List<String> signaturesIn(Class<?> type, List<String> except) {
    List<String> signatures = new ArrayList<>();
    for (Method method : type.getDeclaredMethods()) {
      if (!except.contains(method.getName())) {
        signatures.add(method.getName() + Arrays.toString(method.getParameterTypes()));
      }
    }
    return signatures;
  }

  Set<?> keysOf(Object map) {
    return keySet == null
        ? ((Map<?, ?>) map).keySet()
        : (Set<?>) Objects.requireNonNull(keySet.call(map, null, null));
  }

  private Set<? extends Map.Entry<?, ?>> entriesOf(Object map) {
    return entrySet == null
        ? ((Map<?, ?>) map).entrySet()
        : (Set<Map.Entry<?, ?>>) Objects.requireNonNull(entrySet.call(map, null, null));
  }

  int size(Object object) {
    if (size != null) {
      return (Integer) Objects.requireNonNull(size.call(object, null, null));
    }
    return isMap ? ((Map<?, ?>) object).size() : ((Collection<?>) object).size();
  }

  /** Adds its elements to the slots, or its keys and values. */
  void read(Object object, SlotBuffer slots) {
    if (isMap) {
      filling = slots;
      if (plainEntry != null) {
        hasListedTree = false;
        entriesOf(object).forEach(addNode);
      } else if (forEach == null) {
        ((Map<?, ?>) object).forEach(addEntry);
      } else {
        forEach.call(object, addEntry, null);
      }
    } else if (!COPIES_CHEAPLY || (type != base && object instanceof Set)) {
      // A set's toArray is built on methods that may be overridden.
      Iterator<?> elements =
          iterator == null
              ? ((Collection<?>) object).iterator()
              : (Iterator<?>) Objects.requireNonNull(iterator.call(object, null, null));
      while (elements.hasNext()) {
        slots.follow(elements.next());
      }
    } else {
      copy(object, slots);
    }
  }

  /** Unlike an iterator, this makes no garbage. */
  private void copy(Object object, SlotBuffer slots) {
    int count = size(object);
    SlotBuffer room = slots.spare();
    room.reserve(0, count);
    append(toArray(object, room.references), count, slots);
  }

  /** Reads one whose size another thread may change between two calls. */
  void readAtOnce(Object object, SlotBuffer slots) {
    if (isMap || !COPIES_CHEAPLY) {
      read(object, slots);
      return;
    }
    SlotBuffer room = slots.spare();
    int size = size(object);
    room.reserve(0, size + 1);
    @Nullable Object[] all = toArray(object, room.references);
    // The null that toArray puts after the last tells how many there were, unless one is an
    // element.
    int count = 0;
    while (count < all.length && all[count] != null) {
      count++;
    }
    if (count != size) {
      all = toArray(object, new Object[0]);
      count = all.length;
    }
    append(all, count, slots);
  }

  private @Nullable Object[] toArray(Object object, @Nullable Object[] room) {
    return toArray == null
        ? ((Collection<?>) object).toArray(room)
        : (Object[]) Objects.requireNonNull(toArray.call(object, room, null));
  }

  private static void append(@Nullable Object[] all, int count, SlotBuffer slots) {
    slots.reserve(0, count);
    System.arraycopy(all, 0, slots.references, slots.referenceCount, count);
    slots.referenceCount += count;
  }

  private void addNode(Map.Entry<?, ?> entry) {
    hasListedTree |= entry.getClass() != plainEntry;
    addEntry(entry.getKey(), entry.getValue());
  }

  private void addEntry(@Nullable Object key, @Nullable Object value) {
    SlotBuffer slots = Objects.requireNonNull(filling);
    slots.follow(key);
    slots.follow(value);
  }

  boolean contains(Object object, @Nullable Object key) {
    if (contains != null) {
      return Objects.equals(contains.call(object, key, null), true);
    }
    return isMap ? ((Map<?, ?>) object).containsKey(key) : ((Collection<?>) object).contains(key);
  }

  void clear(Object object) {
    if (clear != null) {
      clear.call(object, null, null);
    } else if (isMap) {
      ((Map<?, ?>) object).clear();
    } else if (object instanceof Vector) {
      ((Vector<?>) object).removeAllElements();
    } else {
      ((Collection<?>) object).clear();
    }
  }

  /** Adds an element at the end, or a key with its value. */
  @SuppressWarnings("NullAway") // It gets a null only if it has held one.
  void add(Object object, @Nullable Object key, @Nullable Object value) {
    if (add != null) {
      add.call(object, key, value);
    } else if (isMap) {
      ((Map<@Nullable Object, @Nullable Object>) object).put(key, value);
    } else if (object instanceof Deque && object instanceof BlockingQueue) {
      ((Deque<@Nullable Object>) object).offerLast(key);
    } else if (object instanceof Deque) {
      ((Deque<@Nullable Object>) object).addLast(key);
    } else if (object instanceof Queue) {
      ((Queue<@Nullable Object>) object).offer(key);
    } else {
      ((Collection<@Nullable Object>) object).add(key);
    }
  }

  /** Takes a collection, or for a map, a map. */
  void addAll(Object object, Object all) {
    if (addAll != null) {
      addAll.call(object, all, null);
    } else if (isMap) {
      ((Map<Object, Object>) object).putAll((Map<?, ?>) all);
    } else {
      ((Collection<Object>) object).addAll((Collection<?>) all);
    }
  }

  void set(Object list, int index, @Nullable Object element) {
    if (set == null) {
      ((List<@Nullable Object>) list).set(index, element);
    } else {
      set.call(list, index, element);
    }
  }

  void replaceAll(Object map, BiFunction<Object, Object, @Nullable Object> values) {
    if (replaceAll == null) {
      ((Map<Object, @Nullable Object>) map).replaceAll(values);
    } else {
      replaceAll.call(map, values, null);
    }
  }

  void computeIfAbsent(Object map, @Nullable Object key, Function<Object, Object> value) {
    if (computeIfAbsent == null) {
      ((Map<@Nullable Object, Object>) map).computeIfAbsent(key, value);
    } else {
      computeIfAbsent.call(map, key, value);
    }
  }
}
