package dev.loopsmith.runtime.rewind.contents;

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
public final class OwnElements extends Elements {
  /** More keys than lie side by side in a table that is a third empty. */
  private static final int LONGEST_RUN = 256;

  private final @Nullable Buckets buckets;
  private final @Nullable BiConsumer<Object, Row> fillerWithoutEviction;
  private final boolean mayCallOverrides;
  private final boolean isByIdentity;

  /** Another thread may use such a one, and must wait until it has been read back. */
  private final boolean locksItself;

  private final TableShape.Pool shapes = new TableShape.Pool();
  private final Keys keys = new Keys();
  private final NextValue nextValue = new NextValue();

  OwnElements(JdkMethods methods, Object sample) {
    super(methods, orderOf(sample), promisesOrder(sample));
    buckets = Facilities.getIfPresent(() -> JdkBuckets.of(methods, shapes, keys));
    fillerWithoutEviction = Facilities.getIfPresent(() -> JdkBuckets.fillerOfCache(methods));
    mayCallOverrides =
        fillerWithoutEviction == null
            ? methods.mayCallOverrides()
            : methods.mayCallOverrides("removeEldestEntry");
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
      lostKeys += keys.isLost(slots.references[place], object, methods) ? 1 : 0;
    }
    if (buckets == null) {
      return shapes.of(object, TableShape.NONE, lostKeys, TableShape.NO_TREES);
    }
    TableShape plain = buckets.shapeOf(object, (slots.referenceCount - from) / stride());
    return shapes.of(object, plain, lostKeys, buckets.treesOf(object, plain.capacity, slots, from));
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
    boolean hasShape = read(object, now).isSameAs(saved.shape);
    if (hasShape && saved.matches(now, 1)) {
      return;
    }
    slots.hasWritten = true;
    slots.mayHaveCalledGame |= mayCallOverrides;
    if (methods.isMap && hasShape && saved.matches(now, 2)) {
      nextValue.replaceAllOf(object, saved);
    } else if (order() == Order.HASHED) {
      refillTable(object, saved, slots);
      if (saved.shape.trees == TableShape.HIDDEN_TREES) {
        // Even if its order is right, its future may not be.
        slots.doubt = Faults.CROWDED_TABLE;
      }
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
    return read(object, now).isSameAs(saved.shape) && saved.matches(now, 1);
  }

  private void refillTable(Object table, Row saved, SlotBuffer slots) {
    fill(table, saved, 0);
    if (saved.shape.trees.length == 0 && saved.length > 0) {
      if (holds(table, saved, slots)) {
        return;
      }
      refillOtherwise(table, saved, slots);
    }
    if (buckets != null && !holds(table, saved, slots)) {
      buckets.rebuild(table, saved);
    }
  }

  /** Tries the other way in which such a table may have come by its order. */
  private void refillOtherwise(Object table, Row saved, SlotBuffer slots) {
    if (isByIdentity) {
      refillRotated(table, saved, slots);
    } else if (buckets == null || !(table instanceof HashMap)) {
      // Some tables put the newest first in its bucket.
      empty(table, saved);
      for (int place = saved.length - stride(); place >= 0; place -= stride()) {
        add(table, saved, place);
      }
    } else {
      // Unlike put, this can leave a map one beyond its threshold. It goes first in its bucket.
      fill(table, saved, stride());
      methods.computeIfAbsent(table, saved.at(0), key -> saved);
      add(table, saved, 0);
    }
  }

  /** A run of keys may have gone past the end of the table, so that the first went in last. */
  private void refillRotated(Object table, Row saved, SlotBuffer slots) {
    int end = Math.min(saved.length, LONGEST_RUN * stride());
    for (int from = stride(); from < end && !holds(table, saved, slots); from += stride()) {
      fill(table, saved, from);
      for (int place = 0; place < from; place += stride()) {
        add(table, saved, place);
      }
    }
  }

  private void fill(Object table, Row saved, int from) {
    empty(table, saved);
    for (int place = from; place < saved.length; place += stride()) {
      add(table, saved, place);
    }
  }

  private void empty(Object table, Row saved) {
    methods.clear(table);
    if (buckets != null) {
      buckets.resize(table, saved.shape.capacity, saved.shape.hasBuckets);
    }
  }

  private String faultOf(Object object, Row saved, SlotBuffer now) {
    TableShape shape = read(object, now);
    boolean hasAll = saved.matchesInAnyOrder(now, 1);
    if (shape.lostKeys != saved.shape.lostKeys) {
      return Faults.CHANGED_KEYS;
    } else if (hasAll && order() == Order.HASHED) {
      return buckets != null && (buckets.canShrink() || shape.isSameAs(saved.shape))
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
