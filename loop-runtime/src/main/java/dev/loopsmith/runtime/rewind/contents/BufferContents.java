package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.platform.ClosedField;
import java.lang.reflect.InvocationTargetException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.InvalidMarkException;
import java.nio.LongBuffer;
import java.nio.MappedByteBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A buffer's position, limit, mark, byte order and memory. The memory is followed as an array: the
 * buffer's own, or else a mirror that is filled each time the buffer is read.
 */
final class BufferContents extends Contents {
  private static final int NO_MARK = -1;

  private static final String READ_ONLY =
      "It is read-only, and its memory has been changed through a buffer that is not in the state. Keep that buffer in a field too, or mark this one's field @Unsaved";

  private static final String MAPPED =
      "It is a mapped file whose bytes have changed, and going back writes to no file. Copy it into ByteBuffer.allocate(), or mark its field @Unsaved";

  /** The methods that each type of buffer has, but that no supertype declares. */
  private static final class Kind<B extends Buffer, A> {
    final Class<B> type;
    final Class<A> arrayType;
    final int bytes;
    final IntFunction<A> newArray;
    final UnaryOperator<B> duplicate;
    final BiConsumer<B, A> get;
    final BiConsumer<B, A> put;

    Kind(
        Class<B> type,
        Class<A> arrayType,
        int bytes,
        IntFunction<A> newArray,
        UnaryOperator<B> duplicate,
        BiConsumer<B, A> get,
        BiConsumer<B, A> put) {
      this.type = type;
      this.arrayType = arrayType;
      this.bytes = bytes;
      this.newArray = newArray;
      this.duplicate = duplicate;
      this.get = get;
      this.put = put;
    }

    Buffer duplicateOf(Buffer buffer) {
      return duplicate.apply(type.cast(buffer));
    }

    /** Copies all of a duplicate, whatever its position and limit are. */
    void copy(Buffer whole, Object array, boolean intoBuffer) {
      whole.clear();
      (intoBuffer ? put : get).accept(type.cast(whole), arrayType.cast(array));
    }
  }

  private static final List<Kind<?, ?>> KINDS =
      Arrays.asList(
          new Kind<>(
              ByteBuffer.class,
              byte[].class,
              Byte.BYTES,
              byte[]::new,
              ByteBuffer::duplicate,
              ByteBuffer::get,
              ByteBuffer::put),
          new Kind<>(
              CharBuffer.class,
              char[].class,
              Character.BYTES,
              char[]::new,
              CharBuffer::duplicate,
              CharBuffer::get,
              CharBuffer::put),
          new Kind<>(
              ShortBuffer.class,
              short[].class,
              Short.BYTES,
              short[]::new,
              ShortBuffer::duplicate,
              ShortBuffer::get,
              ShortBuffer::put),
          new Kind<>(
              IntBuffer.class,
              int[].class,
              Integer.BYTES,
              int[]::new,
              IntBuffer::duplicate,
              IntBuffer::get,
              IntBuffer::put),
          new Kind<>(
              LongBuffer.class,
              long[].class,
              Long.BYTES,
              long[]::new,
              LongBuffer::duplicate,
              LongBuffer::get,
              LongBuffer::put),
          new Kind<>(
              FloatBuffer.class,
              float[].class,
              Float.BYTES,
              float[]::new,
              FloatBuffer::duplicate,
              FloatBuffer::get,
              FloatBuffer::put),
          new Kind<>(
              DoubleBuffer.class,
              double[].class,
              Double.BYTES,
              double[]::new,
              DoubleBuffer::duplicate,
              DoubleBuffer::get,
              DoubleBuffer::put));

  private final Kind<?, ?> kind;
  private final Memo<Object> mirrors = new Memo<>();
  private final Memo<Buffer> duplicates = new Memo<>();

  /** Null where reading the field would draw a warning. */
  private final @Nullable ClosedField marks = markField();

  private BufferContents(Kind<?, ?> kind) {
    this.kind = kind;
  }

  static @Nullable Contents of(Class<?> type) {
    return KINDS.stream()
        .filter(kind -> kind.type.isAssignableFrom(type))
        .findFirst()
        .map(BufferContents::new)
        .orElse(null);
  }

  @Override
  public Order order() {
    return Order.BORROWED;
  }

  @Override
  public void transfer(Object object, SlotBuffer slots) {
    Buffer buffer = (Buffer) object;
    boolean isRestoring = slots.isRestoring();
    int position = slots.count(buffer.position());
    int limit = slots.count(buffer.limit());
    int mark = slots.count(isRestoring ? NO_MARK : markOf(buffer));
    boolean isLittleEndian =
        slots.flag(
            buffer instanceof ByteBuffer
                && ((ByteBuffer) buffer).order() == ByteOrder.LITTLE_ENDIAN);
    if (!isRestoring) {
      slots.follow(buffer.hasArray() ? buffer.array() : mirrorOf(buffer));
      return;
    }
    buffer.clear();
    if (mark != NO_MARK) {
      buffer.position(mark).mark();
    }
    buffer.position(position).limit(limit);
    if (buffer instanceof ByteBuffer) {
      ((ByteBuffer) buffer).order(isLittleEndian ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    }
    if (!buffer.hasArray()) {
      restoreMemory(buffer, Objects.requireNonNull(slots.follow(null)), slots);
    }
  }

  /** One that can be written is done with. Another may have changed with one that came later. */
  @Override
  public void mend(Object object, SlotBuffer slots) {
    Buffer buffer = (Buffer) object;
    if (!buffer.hasArray() && !canWrite(buffer)) {
      transfer(buffer, slots);
    }
  }

  private static @Nullable ClosedField markField() {
    try {
      return ClosedField.isQuiet() ? new ClosedField(Buffer.class, "mark") : null;
    } catch (ReflectiveOperationException denied) {
      return null;
    }
  }

  /** Without the field, nothing but an exception tells that there is none, and that is garbage. */
  private int markOf(Buffer buffer) {
    if (marks != null) {
      return marks.getInt(buffer);
    }
    try {
      return kind.duplicateOf(buffer).reset().position();
    } catch (InvalidMarkException none) {
      return NO_MARK;
    }
  }

  private Buffer duplicateOf(Buffer buffer) {
    Buffer duplicate = duplicates.get(buffer);
    if (duplicate == null) {
      duplicate = kind.duplicateOf(buffer);
      duplicates.put(buffer, duplicate);
    }
    return duplicate;
  }

  private Object mirrorOf(Buffer buffer) {
    Object mirror = mirrors.get(buffer);
    if (mirror == null) {
      // The mirror is made before the state's size is known, so it must not fill the heap itself.
      if ((double) buffer.capacity() * kind.bytes > Runtime.getRuntime().maxMemory() / 4.0) {
        throw new IllegalStateException(
            "The game's state is beyond the limit, since it has a "
                + kind.type.getName()
                + " with a capacity of "
                + buffer.capacity()
                + ". If no tick changes it, mark its field @Unsaved");
      }
      mirror = kind.newArray.apply(buffer.capacity());
      mirrors.put(buffer, mirror);
    }
    kind.copy(duplicateOf(buffer), mirror, false);
    return mirror;
  }

  private void restoreMemory(Buffer buffer, Object mirror, SlotBuffer slots) {
    if (canWrite(buffer)) {
      kind.copy(duplicateOf(buffer), mirror, true);
      slots.hasWritten = true;
      return;
    }
    Object now = kind.newArray.apply(buffer.capacity());
    kind.copy(duplicateOf(buffer), now, false);
    if (!Objects.deepEquals(now, mirror)) {
      slots.fault = isMapped(buffer) ? MAPPED : READ_ONLY;
    }
  }

  private static boolean canWrite(Buffer buffer) {
    return !buffer.isReadOnly() && !isMapped(buffer);
  }

  /** Every direct buffer of bytes is a {@code MappedByteBuffer}, but only a file's acts as one. */
  private static boolean isMapped(Buffer buffer) {
    if (!(buffer instanceof MappedByteBuffer)) {
      return false;
    }
    try {
      // From Java 13, only a file's checks this range, and then does nothing.
      MappedByteBuffer.class.getMethod("force", int.class, int.class).invoke(buffer, -1, 0);
      return false;
    } catch (InvocationTargetException checked) {
      return true;
    } catch (ReflectiveOperationException older) {
      return isMappedBeforeJava13((MappedByteBuffer) buffer);
    }
  }

  /** Java 8 throws if there is no file. Later versions pretend, and there it cannot be told. */
  private static boolean isMappedBeforeJava13(MappedByteBuffer buffer) {
    return answersAsAFile(buffer)
        && !answersAsAFile((MappedByteBuffer) ByteBuffer.allocateDirect(1));
  }

  private static boolean answersAsAFile(MappedByteBuffer buffer) {
    try {
      buffer.isLoaded();
      return true;
    } catch (UnsupportedOperationException noFile) {
      return false;
    }
  }

  @Override
  public String text(double[] numbers, int place) {
    String[] names = {"position ", "limit ", "mark ", "little-endian "};
    return names[place] + super.text(numbers, place);
  }
}
