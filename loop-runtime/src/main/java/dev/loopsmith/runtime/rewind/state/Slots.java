package dev.loopsmith.runtime.rewind.state;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Passes one object's values out, or back in. In saving, each method notes its argument and returns
 * it; in restoring, it returns what was noted.
 *
 * <p>Every primitive is kept as a {@code double}, and a {@code long} as two, since a browser is far
 * slower with any other way to its bits.
 */
public final class Slots {
  double[] numbers = new double[16];
  int numberCount;
  @Nullable Object[] references = new Object[16];
  int referenceCount;

  /** A bit for each of the first references that is not to be followed. */
  int kept;

  /** Whether restoring has gone through methods that a subclass may have overridden. */
  boolean mayHaveCalledGame;

  private @Nullable Values source;

  /** Room to see what a collection holds now. */
  private @Nullable Slots spare;

  Slots beginSaving() {
    numberCount = 0;
    referenceCount = 0;
    kept = 0;
    return this;
  }

  /** From now on these slots only restore. */
  Slots beginRestoring(Values values) {
    source = values;
    numbers = values.numbers;
    references = values.references;
    return beginSaving();
  }

  public boolean isRestoring() {
    return source != null;
  }

  Slots spare() {
    if (spare == null) {
      spare = new Slots();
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

  public double real(double value) {
    if (source == null) {
      reserve(1, 0);
      numbers[numberCount] = value;
    }
    return numbers[numberCount++];
  }

  public int count(int value) {
    return (int) real(value);
  }

  public long whole(long value) {
    return join(real(upperHalf(value)), real(lowerHalf(value)));
  }

  public boolean flag(boolean value) {
    return real(value ? 1 : 0) != 0;
  }

  /** Passes a reference, whose object is state too. */
  @SuppressWarnings("unchecked") // It comes back to the place that it came from.
  public <T> @Nullable T follow(@Nullable T value) {
    if (source == null) {
      reserve(0, 1);
      references[referenceCount] = value;
    }
    return (T) references[referenceCount++];
  }

  /** Passes a reference, and leaves its object alone. It must be among the first 32. */
  public <T> @Nullable T keep(@Nullable T value) {
    kept |= 1 << referenceCount;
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

  /** Tells 0 from -0, and takes any NaN for any other. */
  static boolean isSame(double one, double other) {
    return one == other
        ? one != 0 || 1 / one == 1 / other
        : Double.isNaN(one) && Double.isNaN(other);
  }
}
