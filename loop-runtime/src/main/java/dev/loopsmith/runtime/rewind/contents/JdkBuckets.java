package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.platform.SerialMethods;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The capacity of a {@code HashMap}, {@code HashSet} or {@code Hashtable}, on which its order
 * depends. No public method tells it or makes it smaller, but the class's serial methods do both.
 */
final class JdkBuckets implements Buckets {
  private static final int DEFAULT_CAPACITY = 16;
  private static final float DEFAULT_LOAD_FACTOR = 0.75f;

  /** A table's {@code readObject} puts any other load factor within these. */
  private static final float LEAST_LOAD_FACTOR = 0.25f;

  private static final float MOST_LOAD_FACTOR = 4;
  private static final int MOST_PASSED_OVER = 200;

  private final JdkMethods methods;
  private final SerialMethods serial;
  private final TableShape.Pool shapes;
  private final TableStreams.Gauge gauge = SerialStreams.open(TableStreams.Gauge::new);
  private final Memo<TableShape> beforeBuckets = new Memo<>();
  private final Memo<Boolean> actsAsTwo = new Memo<>();
  private final @Nullable TreeBins trees;
  private final Probe probe = new Probe();

  /** Newer versions hash a key only if there are buckets to look in. */
  private final boolean canProbe = !new HashMap<>().containsKey(probe) && !probe.isHashed;

  private JdkBuckets(JdkMethods methods, SerialMethods serial, TableShape.Pool shapes, Keys keys) {
    this.methods = methods;
    this.serial = serial;
    this.shapes = shapes;
    trees = Hashtable.class.isAssignableFrom(methods.base) ? null : new TreeBins(methods, keys);
  }

  /** Returns those of any class of table, or null if its order does not depend on them. */
  static @Nullable Buckets of(JdkMethods methods, TableShape.Pool shapes, Keys keys) {
    Class<?> base = methods.base == Properties.class ? Hashtable.class : methods.base;
    if (base == IdentityHashMap.class) {
      return IdentityBuckets.of(methods, shapes);
    } else if (ClosedBuckets.areOf(methods.base)) {
      return new ClosedBuckets(methods, shapes);
    } else if (base != HashMap.class && base != HashSet.class && base != Hashtable.class) {
      return null;
    }
    SerialMethods serial = SerialMethods.of(base);
    return serial == null
        ? FixedBuckets.bySerializing(shapes)
        : new JdkBuckets(methods, serial, shapes, keys);
  }

  /** Returns what fills a subclass of {@code LinkedHashMap} with no {@code removeEldestEntry}. */
  static @Nullable BiConsumer<Object, Row> fillerOfCache(JdkMethods methods) {
    SerialMethods serial =
        methods.base == LinkedHashMap.class && methods.type != methods.base
            ? SerialMethods.of(HashMap.class)
            : null;
    return serial == null
        ? null
        : (map, row) ->
            serial.read(map, TableStreams.Feed.of(0, DEFAULT_LOAD_FACTOR, row.length / 2, row::at));
  }

  @Override
  public TableShape shapeOf(Object table, int size) {
    int capacity = Math.max(1, capacityOf(table, size));
    if (capacity == 1 && methods.base == HashMap.class && actsAsTwo(table)) {
      capacity = 2;
    }
    if (size > 0 || hasBuckets(table)) {
      return shapes.of(capacity, true);
    } else if (capacity != DEFAULT_CAPACITY) {
      return shapes.of(capacity, false);
    }
    // One that was asked for 16 buckets keeps them in putAll, and one that was asked for none not.
    TableShape shape = beforeBuckets.get(table);
    if (shape == null) {
      shape = shapes.of(TableStreams.Settings.of(table).threshold, false);
      beforeBuckets.put(table, shape);
    }
    return shape;
  }

  /** Only the last resort gives a map one bucket again. Mostly, its first key makes that two. */
  private boolean actsAsTwo(Object map) {
    Boolean known = actsAsTwo.get(map);
    if (known == null) {
      known = (int) (2 * TableStreams.Settings.of(map).loadFactor) == 1;
      actsAsTwo.put(map, known);
    }
    return known;
  }

  @Override
  public int[] treesOf(Object table, int capacity, SlotBuffer slots, int from) {
    return trees == null ? TableShape.NO_TREES : trees.of(table, capacity, slots, from);
  }

  @Override
  public void rebuild(Object table, Row saved) {
    if (trees != null) {
      trees.rebuild(table, saved);
    }
  }

  private int capacityOf(Object table, int size) {
    // Only a HashMap goes over its entries with no garbage.
    return gauge.capacityOf(
        table, serial, methods.base != HashMap.class || size > MOST_PASSED_OVER);
  }

  /** Of an empty table. For the other classes it makes no difference. */
  private boolean hasBuckets(Object table) {
    if (methods.base != HashMap.class) {
      return true;
    } else if (!canProbe) {
      return methods.keysOf(table).spliterator().trySplit() != null;
    }
    probe.isHashed = false;
    return methods.contains(table, probe) || probe.isHashed;
  }

  @Override
  public void resize(Object table, int capacity, boolean hasBuckets) {
    if (trees != null) {
      trees.forget(table);
    }
    TableShape now = shapeOf(table, 0);
    if (now.capacity == capacity && now.hasBuckets == hasBuckets) {
      return;
    } else if (table instanceof Hashtable) {
      remakeHashtable(table, capacity);
      return;
    }
    if (!hasBuckets || !now.hasBuckets || now.capacity > capacity) {
      float loadFactor =
          methods.isMap ? TableStreams.Settings.of(table).loadFactor : gauge.loadFactor;
      if (!canKeep(loadFactor)) {
        return;
      }
      int first = hasBuckets ? Math.min(capacity, firstCapacityOf(table, loadFactor)) : capacity;
      if (methods.isMap) {
        remakeMap(table, first, loadFactor);
      } else {
        // It chooses a capacity for so many, and then takes the same one over and over.
        int size = (int) (first * loadFactor * 3 / 4);
        serial.read(table, TableStreams.Feed.of(first, loadFactor, size, place -> null));
      }
    }
    if (hasBuckets) {
      growTo(table, capacity);
    }
  }

  private static boolean canKeep(float loadFactor) {
    return loadFactor >= LEAST_LOAD_FACTOR && loadFactor <= MOST_LOAD_FACTOR;
  }

  /**
   * From 16 buckets on, a threshold is doubled and not worked out anew. So if it was rounded, it
   * depends on the capacity that the table started from, which this finds.
   */
  private int firstCapacityOf(Object table, float loadFactor) {
    if (DEFAULT_CAPACITY * loadFactor % 1 == 0) {
      return Integer.MAX_VALUE;
    }
    int capacity = capacityOf(table, 0);
    int threshold = growTo(table, 2 * capacity) - 1;
    int first = DEFAULT_CAPACITY;
    while (first < capacity && ((int) (first * loadFactor)) * (capacity / first) != threshold) {
      first *= 2;
    }
    return first;
  }

  /** Fills it until it has grown so far, empties it again, and returns how many keys that took. */
  private int growTo(Object table, int capacity) {
    methods.clear(table);
    int count = 0;
    // One bucket is outgrown by the first key.
    while (capacity > 1 && (count == 0 || capacityOf(table, count) < capacity)) {
      methods.add(table, count++, true);
    }
    methods.clear(table);
    return count;
  }

  /** Leaves it with no buckets, and set to start with so many. */
  private void remakeMap(Object map, int capacity, float loadFactor) {
    serial.read(map, TableStreams.Feed.of(0, loadFactor, 0, place -> null));
    boolean isReady = capacity == 0;
    for (int size = 1; !isReady; size += 1 + size / 4) {
      methods.addAll(map, new Promise(size));
      isReady = capacityOf(map, 0) >= capacity;
    }
  }

  private void remakeHashtable(Object table, int capacity) {
    float loadFactor = TableStreams.Settings.of(table).loadFactor;
    if (canKeep(loadFactor)) {
      // It takes the capacity that it is told only if that suits the number of entries.
      int size = (int) (capacity * loadFactor);
      while (size > 0 && (int) (size / loadFactor) >= capacity) {
        size--;
      }
      serial.read(table, TableStreams.Feed.of(capacity, loadFactor, size, place -> place));
      methods.clear(table);
    } else {
      ClosedBuckets.resizeEmpty(table, Hashtable.class, capacity);
    }
  }

  /** A key that notices when it is hashed. */
  private static final class Probe {
    boolean isHashed;

    @Override
    public boolean equals(@Nullable Object other) {
      return other == this;
    }

    @Override
    public int hashCode() {
      isHashed = true;
      return 0;
    }
  }

  /** Makes {@code putAll} plan for entries that never come. */
  private static final class Promise extends AbstractMap<Object, Object> {
    private final int size;

    Promise(int size) {
      this.size = size;
    }

    @Override
    public int size() {
      return size;
    }

    @Override
    public Set<Map.Entry<Object, Object>> entrySet() {
      return Collections.emptySet();
    }
  }
}
