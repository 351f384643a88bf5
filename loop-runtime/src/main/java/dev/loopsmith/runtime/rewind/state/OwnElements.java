package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.core.platform.Facilities;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.RandomAccess;
import java.util.Vector;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The elements of a collection or map that is for one thread at a time. Each write is read back.
 */
final class OwnElements extends Elements {
  /** Up to this capacity, a crowded bucket makes a {@code HashMap} grow, and is not made a tree. */
  private static final int LARGEST_GROWN_BY_CROWDING = 64;

  private static final int DEFAULT_CAPACITY = 16;

  /** More keys than lie side by side in a table that is a third empty. */
  private static final int LONGEST_RUN = 256;

  private final @Nullable Buckets buckets;
  private final @Nullable BiConsumer<Object, Row> fillerWithoutEviction;
  private final boolean isByIdentity;

  /** Another thread may use such a one, and must wait until it has been read back. */
  private final boolean locksItself;

  private final TableShape.Pool shapes = new TableShape.Pool();
  private final Keys keys = new Keys();
  private final NextValue nextValue = new NextValue();

  OwnElements(JdkMethods methods, Object sample) {
    super(methods, orderOf(sample), promisesOrder(sample));
    buckets = Facilities.getIfPresent(() -> JdkBuckets.of(methods, shapes));
    fillerWithoutEviction = Facilities.getIfPresent(() -> JdkBuckets.fillerOfCache(methods));
    isByIdentity = sample instanceof IdentityHashMap;
    locksItself = sample instanceof Vector || sample instanceof Hashtable;
  }

  @Override
  TableShape read(Object object, SlotBuffer slots) {
    if (!locksItself) {
      return readLocked(object, slots);
    }
    synchronized (object) {
      return readLocked(object, slots);
    }
  }

  private TableShape readLocked(Object object, SlotBuffer slots) {
    int from = slots.referenceCount;
    methods.read(object, slots);
    if (order() != Order.HASHED && order() != Order.LINKED) {
      return TableShape.NONE;
    }
    int lostKeys = 0;
    for (int place = from; !isByIdentity && place < slots.referenceCount; place += stride()) {
      Object key = slots.references[place];
      lostKeys += keys.mayChange(key) && !finds(object, key) ? 1 : 0;
    }
    return buckets == null
        ? shapes.of(0, true, lostKeys)
        : buckets.shapeOf(object, (slots.referenceCount - from) / stride(), lostKeys);
  }

  private boolean finds(Object object, @Nullable Object key) {
    try {
      return methods.contains(object, key);
    } catch (RuntimeException hasNoHashNow) {
      return false;
    }
  }

  @Override
  void restore(Object object, Row saved, SlotBuffer slots) {
    if (!locksItself) {
      restoreLocked(object, saved, slots);
      return;
    }
    synchronized (object) {
      restoreLocked(object, saved, slots);
    }
  }

  private void restoreLocked(Object object, Row saved, SlotBuffer slots) {
    SlotBuffer now = slots.spare();
    boolean hasShape = read(object, now) == saved.shape;
    if (hasShape && saved.matches(now, 1)) {
      return;
    }
    slots.hasWritten = true;
    slots.mayHaveCalledGame |= methods.type != methods.base;
    if (methods.isMap && hasShape && saved.matches(now, 2)) {
      nextValue.replaceAllOf(object, saved);
    } else if (order() == Order.HASHED) {
      refillTable(object, saved, slots);
    } else if (fillerWithoutEviction != null) {
      fillerWithoutEviction.accept(object, saved);
    } else if (object instanceof List
        && object instanceof RandomAccess
        && now.referenceCount == saved.length) {
      // A list round an array can change in no other way.
      for (int index = 0; index < saved.length; index++) {
        methods.set(object, index, saved.at(index));
      }
    } else {
      refill(object, saved);
    }
    if (!holds(object, saved, slots)) {
      slots.fault = faultOf(object, saved, slots.spare());
    }
  }

  private boolean holds(Object object, Row saved, SlotBuffer slots) {
    SlotBuffer now = slots.spare();
    return read(object, now) == saved.shape && saved.matches(now, 1);
  }

  /** Tries each way in which the table may have come by its order. */
  private void refillTable(Object table, Row saved, SlotBuffer slots) {
    int capacity = saved.shape.capacity;
    fill(table, saved, capacity, 0);
    if (holds(table, saved, slots) || saved.length == 0) {
      return;
    } else if (isByIdentity) {
      refillRotated(table, saved, slots);
      return;
    } else if (buckets == null || !(table instanceof HashMap)) {
      // Some tables put the newest first in its bucket.
      empty(table, saved, capacity);
      for (int place = saved.length - stride(); place >= 0; place -= stride()) {
        add(table, saved, place);
      }
    } else {
      // Unlike put, this can leave a map one beyond its threshold. It goes first in its bucket.
      fill(table, saved, capacity, stride());
      methods.computeIfAbsent(table, saved.at(0), key -> saved);
      add(table, saved, 0);
    }
    for (int start = capacity / 2;
        capacity <= LARGEST_GROWN_BY_CROWDING
            && start >= DEFAULT_CAPACITY / 4
            && !holds(table, saved, slots);
        start /= 2) {
      fill(table, saved, start, 0);
    }
  }

  /** A run of keys may have gone past the end of the table, so that the first went in last. */
  private void refillRotated(Object table, Row saved, SlotBuffer slots) {
    int end = Math.min(saved.length, LONGEST_RUN * stride());
    for (int from = stride(); from < end && !holds(table, saved, slots); from += stride()) {
      fill(table, saved, saved.shape.capacity, from);
      for (int place = 0; place < from; place += stride()) {
        add(table, saved, place);
      }
    }
  }

  private void fill(Object table, Row saved, int capacity, int from) {
    empty(table, saved, capacity);
    for (int place = from; place < saved.length; place += stride()) {
      add(table, saved, place);
    }
  }

  private void empty(Object table, Row saved, int capacity) {
    methods.clear(table);
    if (buckets != null) {
      buckets.resize(table, capacity, saved.shape.hasBuckets);
    }
  }

  private String faultOf(Object object, Row saved, SlotBuffer now) {
    TableShape shape = read(object, now);
    boolean hasAll = saved.matchesInAnyOrder(now, 1);
    if (shape.lostKeys != saved.shape.lostKeys) {
      return Faults.CHANGED_KEYS;
    } else if (hasAll && order() == Order.HASHED) {
      return buckets != null && (buckets.canShrink() || shape == saved.shape)
          ? Faults.CROWDED_TABLE
          : Faults.GROWN_TABLE;
    } else if (methods.type == methods.base) {
      return order() == Order.GIVEN ? Faults.OTHER_THREAD : Faults.CHANGED_KEYS;
    }
    return order() == Order.GIVEN
        ? Faults.OVERRIDES
        : Faults.CHANGED_KEYS + ". Or: " + Faults.OVERRIDES;
  }

  /** Gives a map its values without touching its keys, so that its structure stays as it is. */
  private final class NextValue implements BiFunction<Object, Object, @Nullable Object> {
    private Row saved = new Row();
    private int place;

    void replaceAllOf(Object map, Row values) {
      saved = values;
      place = -1;
      methods.replaceAll(map, this);
    }

    @Override
    public @Nullable Object apply(Object key, Object value) {
      place += 2;
      return saved.at(place);
    }
  }
}
