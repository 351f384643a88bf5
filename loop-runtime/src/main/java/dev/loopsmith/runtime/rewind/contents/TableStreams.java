package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.platform.SerialMethods;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The serial form of the JDK's hash tables: a capacity, a load factor, a size, and the entries. */
final class TableStreams {
  private TableStreams() {}

  /** Hears the capacity that a table writes, with no garbage. */
  static final class Gauge extends ObjectOutputStream {
    private final SerialStreams.Enough enough = new SerialStreams.Enough();
    private int capacity;
    private boolean stopsEarly;

    /** Only a set tells it. */
    float loadFactor;

    Gauge() throws IOException {}

    /** To stop early costs an exception, which is slower than to pass over a few entries. */
    int capacityOf(Object table, SerialMethods methods, boolean stopEarly) {
      capacity = -1;
      stopsEarly = stopEarly;
      try {
        methods.write(table, this);
      } catch (SerialStreams.Enough expected) {
        // The entries are of no interest.
      }
      return capacity;
    }

    @Override
    public void defaultWriteObject() {}

    @Override
    public void writeFloat(float value) {
      loadFactor = value;
    }

    @Override
    public void writeInt(int value) {
      if (capacity < 0) {
        capacity = value;
      } else if (stopsEarly) {
        throw enough;
      }
    }

    @Override
    protected void writeObjectOverride(@Nullable Object entry) {}
  }

  /** A map's load factor and threshold, which it shows only to a real stream. */
  static final class Settings extends SerialStreams.Discarding {
    private final Object map;
    float loadFactor = Float.NaN;
    int threshold;

    private Settings(Object map) throws IOException {
      this.map = map;
      enableReplaceObject(true);
    }

    /** Its load factor is NaN if a subclass writes itself in some other way. */
    static Settings of(Object map) {
      Settings settings = SerialStreams.open(() -> new Settings(map));
      try {
        settings.writeObject(map);
      } catch (IOException | RuntimeException ended) {
        // It has told what it will.
      }
      return settings;
    }

    @Override
    protected @Nullable Object replaceObject(Object object) {
      return object == map ? object : null;
    }

    @Override
    public void defaultWriteObject() throws IOException {
      super.defaultWriteObject();
      long both = lastEightBytes();
      loadFactor = Float.intBitsToFloat((int) (both >> Integer.SIZE));
      threshold = (int) both;
      throw new SerialStreams.Enough();
    }
  }

  /** Has a table make itself anew, in place. */
  static final class Feed extends ObjectInputStream {
    private final int capacity;
    private final float loadFactor;
    private final int size;
    private final IntFunction<@Nullable Object> entries;
    private boolean hasGivenCapacity;
    private int given;

    private Feed(int capacity, float loadFactor, int size, IntFunction<@Nullable Object> entries)
        throws IOException {
      this.capacity = capacity;
      this.loadFactor = loadFactor;
      this.size = size;
      this.entries = entries;
    }

    static Feed of(
        int capacity, float loadFactor, int size, IntFunction<@Nullable Object> entries) {
      return SerialStreams.open(() -> new Feed(capacity, loadFactor, size, entries));
    }

    @Override
    public void defaultReadObject() {}

    @Override
    public GetField readFields() {
      return new SerialStreams.Defaults() {
        @Override
        public float get(String name, float absent) {
          return loadFactor;
        }
      };
    }

    @Override
    public float readFloat() {
      return loadFactor;
    }

    @Override
    public int readInt() {
      int value = hasGivenCapacity ? size : capacity;
      hasGivenCapacity = true;
      return value;
    }

    @Override
    protected @Nullable Object readObjectOverride() {
      return entries.apply(given++);
    }
  }
}
