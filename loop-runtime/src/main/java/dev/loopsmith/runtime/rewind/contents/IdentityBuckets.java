package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.platform.SerialMethods;
import java.util.IdentityHashMap;

/** The capacity of an {@code IdentityHashMap}, which only its spliterator gives away. */
final class IdentityBuckets implements Buckets {
  private final JdkMethods methods;
  private final SerialMethods serial;
  private final TableShape.Pool shapes;

  private IdentityBuckets(JdkMethods methods, SerialMethods serial, TableShape.Pool shapes) {
    this.methods = methods;
    this.serial = serial;
    this.shapes = shapes;
  }

  static Buckets of(JdkMethods methods, TableShape.Pool shapes) {
    SerialMethods serial = SerialMethods.of(IdentityHashMap.class);
    return serial == null
        ? FixedBuckets.bySplitting(shapes)
        : new IdentityBuckets(methods, serial, shapes);
  }

  @Override
  public TableShape shapeOf(Object table, int size) {
    return shapes.of(FixedBuckets.splitsOf(methods.keysOf(table)), true);
  }

  @Override
  public void resize(Object table, int capacity, boolean hasBuckets) {
    if (FixedBuckets.splitsOf(methods.keysOf(table)) != capacity) {
      // The first number that it reads is its size, from which it works out a capacity.
      int size = capacity / 2;
      serial.read(table, TableStreams.Feed.of(size, 1, size, place -> new Object()));
      methods.clear(table);
    }
  }
}
