package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.core.played.Slots;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The slots of one object, on their way out or back in.
 *
 * <p>Every primitive is kept as a {@code double}, and a {@code long} as two, since a browser is far
 * slower with any other way to its bits.
 */
final class SlotBuffer implements Slots {
  private static final double[] NO_NUMBERS = {};
  private static final Object[] NO_REFERENCES = {};

  double[] numbers = new double[16];
  int numberCount;
  @Nullable Object[] references = new Object[16];
  int referenceCount;

  /** A bit for each of the first references that is not to be followed. */
  int kept;

  /** Whether restoring has gone through methods that a subclass may have overridden. */
  boolean mayHaveCalledGame;

  /** Whether restoring has changed something that a hash, a comparison or a view may read. */
  boolean hasWritten;

  /** Why the object that has just been restored is not as it was, with the fix. */
  @Nullable String fault;

  /** The same, for a difference that is not certain, which must not stop the game. */
  @Nullable String doubt;

  private @Nullable Values source;

  /** Room to see what a collection holds now. */
  private @Nullable SlotBuffer spare;

  SlotBuffer beginSaving() {
    numberCount = 0;
    referenceCount = 0;
    kept = 0;
    return this;
  }

  /** From now on these slots only restore. */
  SlotBuffer beginRestoring(Values values) {
    source = values;
    fault = null;
    doubt = null;
    numbers = values.numbers;
    references = values.references;
    return beginSaving();
  }

  /** Lets go of all that restoring has met. One object may be linked to all that came after it. */
  void endRestoring() {
    source = null;
    numbers = NO_NUMBERS;
    references = NO_REFERENCES;
    for (SlotBuffer room = spare; room != null; room = room.spare) {
      Arrays.fill(room.references, null);
    }
  }

  @Override
  public boolean isRestoring() {
    return source != null;
  }

  SlotBuffer spare() {
    if (spare == null) {
      spare = new SlotBuffer();
    }
    return spare.beginSaving();
  }

  /** In restoring, returns how many numbers are still to come. */
  int numbersLeft() {
    return Objects.requireNonNull(source).numberCount - numberCount;
  }

  int referencesLeft() {
    return Objects.requireNonNull(source).referenceCount - referenceCount;
  }

  /** In saving, makes room for so many more. */
  void reserve(int moreNumbers, int moreReferences) {
    if (numberCount + moreNumbers > numbers.length) {
      numbers = Arrays.copyOf(numbers, (numberCount + moreNumbers) * 3 / 2 + 1);
    }
    if (referenceCount + moreReferences > references.length) {
      references = Arrays.copyOf(references, (referenceCount + moreReferences) * 3 / 2 + 1);
    }
  }

  @Override
  public double real(double value) {
    if (source == null) {
      reserve(1, 0);
      numbers[numberCount] = value;
    }
    return numbers[numberCount++];
  }

  @Override
  public int count(int value) {
    return (int) real(value);
  }

  @Override
  public long whole(long value) {
    return join(real(upperHalf(value)), real(lowerHalf(value)));
  }

  @Override
  public boolean flag(boolean value) {
    return real(value ? 1 : 0) != 0;
  }

  @SuppressWarnings("unchecked") // It comes back to the place that it came from.
  @Override
  public <T> @Nullable T follow(@Nullable T value) {
    if (source == null) {
      reserve(0, 1);
      references[referenceCount] = value;
    }
    return (T) references[referenceCount++];
  }

  @Override
  public <T> @Nullable T keep(@Nullable T value) {
    // Past the last bit it is followed, so what contents keep is of a class that is unsaved.
    kept |= referenceCount < Integer.SIZE ? 1 << referenceCount : 0;
    return follow(value);
  }

  static double upperHalf(long value) {
    return (int) (value >> Integer.SIZE);
  }

  static double lowerHalf(long value) {
    return (int) value;
  }

  static long join(double upper, double lower) {
    return ((long) (int) upper << Integer.SIZE) | ((int) lower & 0xFFFF_FFFFL);
  }
}
