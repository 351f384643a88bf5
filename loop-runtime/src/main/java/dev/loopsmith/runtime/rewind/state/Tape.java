package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.contents.Primitive;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The overwritten elements of arrays of one primitive type, at their own width, in slabs that are
 * used again. {@link Changes} says which are whose.
 */
final class Tape {
  static final int SLAB_BYTES = 8192;

  private static final class Slab {
    final Object elements;
    int length;

    // The readings that wrote to it.
    double firstReading;
    double lastReading;

    @Nullable Slab nextSpare;

    Slab(Object elements) {
      this.elements = elements;
    }
  }

  private final Primitive primitive;
  private final Object scratch;
  private final int room;

  /** A ring, whose length is a power of two. A slab's number may overflow. */
  private @Nullable Slab[] slabs = new Slab[4];

  private int firstNumber;
  private int count;
  private @Nullable Slab spare;
  private int spareCount;

  Tape(Primitive primitive) {
    this.primitive = primitive;
    room = primitive.lengthIn(SLAB_BYTES);
    scratch = primitive.newArray(room);
  }

  double bytes() {
    return (double) count * SLAB_BYTES;
  }

  int lastNumber() {
    return firstNumber + count - 1;
  }

  /** Returns how many elements the last slab holds. */
  int lastLength() {
    return at(lastNumber()).length;
  }

  /** Adds as many of these elements as fit into one slab, the last, and returns how many. */
  int add(Object array, int from, int to, double reading) {
    if (count == 0 || lastLength() == room) {
      addSlab(reading);
    }
    Slab slab = at(lastNumber());
    int length = Math.min(to - from, room - slab.length);
    System.arraycopy(array, from, slab.elements, slab.length, length);
    slab.length += length;
    slab.lastReading = reading;
    return length;
  }

  private void addSlab(double reading) {
    if (count == slabs.length) {
      Slab[] more = new Slab[2 * count];
      for (int index = 0; index < count; index++) {
        more[(firstNumber + index) & (more.length - 1)] = at(firstNumber + index);
      }
      slabs = more;
    }
    Slab slab = spare == null ? new Slab(primitive.newArray(room)) : takeSpare();
    slab.length = 0;
    slab.firstReading = reading;
    slabs[(firstNumber + count++) & (slabs.length - 1)] = slab;
  }

  void swap(int number, int offset, Object array, int from, int length) {
    Object kept = at(number).elements;
    System.arraycopy(array, from, scratch, 0, length);
    System.arraycopy(kept, offset, array, from, length);
    System.arraycopy(scratch, 0, kept, offset, length);
  }

  void dropFrom(double reading) {
    for (; count > 0 && at(lastNumber()).firstReading >= reading; count--) {
      release(lastNumber());
    }
  }

  void dropBefore(double reading) {
    for (; count > 0 && at(firstNumber).lastReading < reading; count--) {
      release(firstNumber++);
    }
  }

  /** Keeps spare slabs of at most so much memory, and returns how much they take. */
  double limitSpare(double bytes) {
    while (spareCount > 0 && (double) spareCount * SLAB_BYTES > bytes) {
      takeSpare();
    }
    return (double) spareCount * SLAB_BYTES;
  }

  private void release(int number) {
    Slab slab = at(number);
    slabs[number & (slabs.length - 1)] = null;
    slab.nextSpare = spare;
    spare = slab;
    spareCount++;
  }

  private Slab takeSpare() {
    Slab slab = Objects.requireNonNull(spare);
    spare = slab.nextSpare;
    slab.nextSpare = null;
    spareCount--;
    return slab;
  }

  private Slab at(int number) {
    return Objects.requireNonNull(slabs[number & (slabs.length - 1)]);
  }
}
