package dev.loopsmith.runtime.rewind.contents;

import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.ToIntFunction;

/** The capacity of a table that can be measured and not set, so that its growth is an error. */
final class FixedBuckets implements Buckets {
  private final ToIntFunction<Object> gauge;
  private final TableShape.Pool shapes;

  private FixedBuckets(ToIntFunction<Object> gauge, TableShape.Pool shapes) {
    this.gauge = gauge;
    this.shapes = shapes;
  }

  static Buckets bySplitting(TableShape.Pool shapes) {
    return new FixedBuckets(map -> splitsOf(((Map<?, ?>) map).keySet()), shapes);
  }

  static Buckets bySerializing(TableShape.Pool shapes) {
    return new FixedBuckets(SerialStreams.open(FirstNumber::new), shapes);
  }

  /** A map's spliterator halves its buckets, whatever they hold. */
  static int splitsOf(Set<?> keys) {
    Spliterator<?> rest = keys.spliterator();
    int capacity = 1;
    while (rest.trySplit() != null) {
      capacity *= 2;
    }
    return capacity;
  }

  @Override
  public TableShape shapeOf(Object table, int size) {
    return shapes.of(gauge.applyAsInt(table), true);
  }

  @Override
  public boolean canShrink() {
    return false;
  }

  @Override
  public void resize(Object table, int capacity, boolean hasBuckets) {}

  /** A table's serial form starts with its capacity, also before it has made its buckets. */
  private static final class FirstNumber extends SerialStreams.Discarding
      implements ToIntFunction<Object> {
    private final SerialStreams.Enough enough = new SerialStreams.Enough();
    private int number;

    FirstNumber() throws IOException {}

    @Override
    public int applyAsInt(Object table) {
      number = 0;
      writeUntilEnough(table);
      return number;
    }

    @Override
    public void defaultWriteObject() {}

    @Override
    public void writeInt(int value) {
      number = value;
      throw enough;
    }
  }
}
