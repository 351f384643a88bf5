package dev.loopsmith.runtime.rewind.contents;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutput;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Streams that carry no bytes, through which the JDK's classes show and take their own state. */
final class SerialStreams {
  /** Ends a method that has shown or taken all that is wanted. To throw it makes no garbage. */
  static final class Enough extends RuntimeException {
    private static final long serialVersionUID = 1;

    Enough() {
      super(null, null, false, false);
    }
  }

  interface Opener<T> {
    T open() throws IOException;
  }

  private SerialStreams() {}

  static <T> T open(Opener<T> opener) {
    try {
      return opener.open();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /** Keeps only the last eight bytes. */
  private static final class Tail extends OutputStream {
    long bytes;

    @Override
    public void write(int value) {
      bytes = bytes << Byte.SIZE | (value & 0xFF);
    }

    @Override
    public void write(byte[] values, int from, int count) {
      for (int index = from; index < from + count; index++) {
        write(values[index]);
      }
    }
  }

  /** A real stream, to nowhere. */
  static class Discarding extends ObjectOutputStream {
    private final Tail tail;

    Discarding() throws IOException {
      this(new Tail());
    }

    private Discarding(Tail tail) throws IOException {
      super(tail);
      this.tail = tail;
    }

    /** Writes an object until a method of this stream ends that, and then forgets it. */
    final void writeUntilEnough(Object object) {
      try {
        try {
          writeObject(object);
        } catch (Enough expected) {
          // The rest is of no interest.
        }
        reset();
      } catch (IOException unwritable) {
        throw new UncheckedIOException(unwritable);
      }
    }

    final long lastEightBytes() throws IOException {
      flush();
      return tail.bytes;
    }

    @Override
    protected void writeClassDescriptor(ObjectStreamClass type) {}
  }

  /** The fields that a {@code readObject} asks for. Each has its default, unless overridden. */
  static class Defaults extends ObjectInputStream.GetField {
    @Override
    public ObjectStreamClass getObjectStreamClass() {
      throw new UnsupportedOperationException();
    }

    @Override
    public boolean defaulted(String name) {
      return false;
    }

    @Override
    public boolean get(String name, boolean absent) {
      return absent;
    }

    @Override
    public byte get(String name, byte absent) {
      return absent;
    }

    @Override
    public char get(String name, char absent) {
      return absent;
    }

    @Override
    public short get(String name, short absent) {
      return absent;
    }

    @Override
    public int get(String name, int absent) {
      return absent;
    }

    @Override
    public long get(String name, long absent) {
      return absent;
    }

    @Override
    public float get(String name, float absent) {
      return absent;
    }

    @Override
    public double get(String name, double absent) {
      return absent;
    }

    @Override
    public @Nullable Object get(String name, @Nullable Object absent) {
      return absent;
    }
  }

  /** Takes the fields that a {@code writeObject} gives. Each is dropped, unless overridden. */
  static class Dropped extends ObjectOutputStream.PutField {
    @Override
    public void put(String name, boolean value) {}

    @Override
    public void put(String name, byte value) {}

    @Override
    public void put(String name, char value) {}

    @Override
    public void put(String name, short value) {}

    @Override
    public void put(String name, int value) {}

    @Override
    public void put(String name, long value) {}

    @Override
    public void put(String name, float value) {}

    @Override
    public void put(String name, double value) {}

    @Override
    public void put(String name, @Nullable Object value) {}

    @Override
    @SuppressWarnings("deprecation") // It is abstract.
    public void write(ObjectOutput stream) {}
  }
}
