package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.platform.Browser;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.rewind.types.Types;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The elements of a concurrent collection or map. Another thread may change it at any moment, so
 * what is read back of it is no error. Whether it can take its keys is tried on a private one of
 * the same kind.
 */
public final class SharedElements extends Elements {
  private static final class Measure {
    final int size;
    final TableShape shape;

    Measure(int size, TableShape shape) {
      this.size = size;
      this.shape = shape;
    }
  }

  private final boolean isHeap;
  private final boolean copiesOnWrite;
  private final boolean mayCallOverrides;
  private final boolean showsCapacity;
  private final TableShape.Pool shapes = new TableShape.Pool();
  private final Memo<Measure> measures = new Memo<>();
  private final Keys keys = new Keys();

  SharedElements(JdkMethods methods, Object sample) {
    super(methods, orderOf(sample), promisesOrder(sample));
    isHeap = isHeap(sample);
    copiesOnWrite = methods.base.getName().contains("CopyOnWriteArray");
    mayCallOverrides = methods.mayCallOverrides();
    showsCapacity = Facilities.either(() -> sample instanceof ConcurrentHashMap, () -> false);
  }

  @Override
  public boolean isThreadSafe() {
    return true;
  }

  @Override
  @Nullable Object headOf(Object object) {
    return isHeap ? comparatorOfHeap(object) : super.headOf(object);
  }

  private static @Nullable Object comparatorOfHeap(Object heap) {
    return Browser.isTarget() ? null : JvmContents.comparatorOf(heap);
  }

  @Override
  TableShape read(Object object, SlotBuffer slots) {
    methods.readAtOnce(object, slots);
    return showsCapacity ? shapeOf(object, false) : TableShape.NONE;
  }

  /** To measure makes garbage, so a reading does it only if the size has changed. */
  private TableShape shapeOf(Object map, boolean afresh) {
    int size = methods.size(map);
    Measure last = measures.get(map);
    if (afresh || last == null || last.size != size) {
      last = new Measure(size, shapes.of(FixedBuckets.splitsOf(methods.keysOf(map)), true));
      measures.put(map, last);
    }
    return last.shape;
  }

  @Override
  boolean isWorthMending(Object object, Row saved) {
    return order() != Order.GIVEN
        && !copiesOnWrite
        && (headOf(object) != null || hasKeysThatChange(saved));
  }

  private boolean hasKeysThatChange(Row saved) {
    for (int place = 0; place < saved.length; place += stride()) {
      Object key = saved.at(place);
      if (order() == Order.SORTED
          ? key != null && !Types.isPlainValue(key.getClass())
          : keys.mayChange(key)) {
        return true;
      }
    }
    return false;
  }

  @Override
  void restore(Object object, Row saved, SlotBuffer slots) {
    SlotBuffer now = slots.spare();
    read(object, now);
    if (showsCapacity && !shapeOf(object, true).isSameAs(saved.shape)) {
      slots.doubt = Faults.GROWN_SHARED_TABLE;
    }
    if (saved.matches(now, 1) && findsKeys(object, saved)) {
      return;
    }
    slots.hasWritten = true;
    slots.mayHaveCalledGame |= mayCallOverrides;
    if (copiesOnWrite) {
      refillAtOnce(object, saved);
    } else {
      refill(object, saved);
      if (order() != Order.GIVEN && !canTakeKeys(object, saved)) {
        slots.fault = Faults.CHANGED_KEYS;
      } else if (order() == Order.HASHED && isReordered(object, saved, slots.spare())) {
        slots.doubt = Faults.GROWN_SHARED_TABLE;
      }
    }
  }

  private boolean isReordered(Object object, Row saved, SlotBuffer now) {
    read(object, now);
    return !saved.matches(now, 1) && saved.matchesInAnyOrder(now, 1);
  }

  /** A key whose fields have gone back may lie in the wrong bucket. */
  private boolean findsKeys(Object object, Row saved) {
    if (order() == Order.HASHED && !copiesOnWrite) {
      for (int place = 0; place < saved.length; place += stride()) {
        if (keys.isLost(saved.at(place), object, methods)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Each {@code add} would copy all the rest, and a set would also search them. */
  @SuppressWarnings("unchecked") // It gets only what it held.
  private void refillAtOnce(Object object, Row saved) {
    Object list =
        object instanceof Set ? Facilities.getIfPresent(() -> Sources.listBehind(object)) : null;
    if (list == null) {
      methods.clear(object);
      methods.addAll(object, saved.asList());
    } else {
      ((List<?>) list).clear();
      ((List<@Nullable Object>) list).addAll(saved.asList());
    }
  }

  @SuppressWarnings("unchecked") // It is the collection's own.
  private boolean canTakeKeys(Object object, Row saved) {
    Comparator<Object> comparator = (Comparator<Object>) headOf(object);
    Collection<@Nullable Object> trial =
        order() == Order.HASHED
            ? new LinkedHashSet<>()
            : isHeap ? new PriorityQueue<>(1, comparator) : new TreeSet<>(comparator);
    for (int place = 0; place < saved.length; place += stride()) {
      trial.add(saved.at(place));
    }
    int place = 0;
    for (Object key : trial) {
      if (key != saved.at(place)) {
        return false;
      }
      place += stride();
    }
    return place == saved.length;
  }
}
