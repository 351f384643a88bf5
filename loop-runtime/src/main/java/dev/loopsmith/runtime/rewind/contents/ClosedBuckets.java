package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.platform.ClosedField;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;
import java.util.Properties;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The capacity of a {@code WeakHashMap}, or from Java 9 on of a {@code Properties}, which can be
 * set only through the JDK's own fields.
 */
final class ClosedBuckets implements Buckets {
  private static final int DEFAULT_CAPACITY = 16;

  private final JdkMethods methods;
  private final TableShape.Pool shapes;

  ClosedBuckets(JdkMethods methods, TableShape.Pool shapes) {
    this.methods = methods;
    this.shapes = shapes;
  }

  /** Before Java 9, a {@code Properties} is the {@code Hashtable} that it extends. */
  static boolean areOf(Class<?> base) {
    return base == WeakHashMap.class
        || (base == Properties.class
            && Arrays.stream(base.getDeclaredFields())
                .anyMatch(field -> field.getType() == ConcurrentHashMap.class));
  }

  @Override
  public TableShape shapeOf(Object table, int size) {
    return shapes.of(FixedBuckets.splitsOf(methods.keysOf(table)), true);
  }

  @Override
  public boolean canShrink() {
    return false;
  }

  @Override
  public void resize(Object table, int capacity, boolean hasBuckets) {
    if (shapeOf(table, 0).capacity == capacity) {
      return;
    } else if (table instanceof Properties) {
      resizeProperties(table, capacity);
    } else {
      resizeEmpty(table, WeakHashMap.class, capacity);
    }
  }

  /** For a {@code WeakHashMap} or a {@code Hashtable}, whose fields have the same names. */
  static void resizeEmpty(Object table, Class<?> base, int capacity) {
    try {
      ClosedField buckets = new ClosedField(base, "table");
      ClosedField threshold = new ClosedField(base, "threshold");
      Object loadFactor = new ClosedField(base, "loadFactor").get(table);
      threshold.set(table, (int) (capacity * (Float) Objects.requireNonNull(loadFactor)));
      buckets.set(table, Array.newInstance(buckets.type().getComponentType(), capacity));
    } catch (ReflectiveOperationException denied) {
      // Reading it back will tell.
    }
  }

  /** Whoever adds to its concurrent map holds its lock, as this does. A reader finds it empty. */
  private static void resizeProperties(Object properties, int capacity) {
    try {
      ClosedField buckets = new ClosedField(ConcurrentHashMap.class, "table");
      ClosedField threshold = new ClosedField(ConcurrentHashMap.class, "sizeCtl");
      Object map = Objects.requireNonNull(new ClosedField(Properties.class, "map").get(properties));
      if (capacity == 1) {
        // It had yet to make its buckets, and did not tell how many it would.
        buckets.set(map, null);
        threshold.set(map, DEFAULT_CAPACITY);
      } else {
        threshold.set(map, capacity - capacity / 4);
        buckets.set(map, Array.newInstance(buckets.type().getComponentType(), capacity));
      }
    } catch (ReflectiveOperationException denied) {
      // Reading it back will tell.
    }
  }
}
