package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.played.Slots;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The slots of one object, on their way out or back in.
 *
 * <p>Every primitive is kept as a {@code double}, and a {@code long} as two, since a browser is far
 * slower with any other way to its bits.
 */
public final class SlotBuffer implements Slots {
  private static final double[] NO_NUMBERS = {};
  private static final Object[] NO_REFERENCES = {};

  public double[] numbers = new double[16];
  public int numberCount;
  public @Nullable Object[] references = new Object[16];
  public int referenceCount;

  /** A bit for each of the first references that is not to be followed. */
  public int kept;

  /** Whether restoring has gone through methods that a subclass may have overridden. */
  public boolean mayHaveCalledGame;

  /** Whether restoring has changed something that a hash, a comparison or a view may read. */
  public boolean hasWritten;

  /** Why the object that has just been restored is not as it was, with the fix. */
  public @Nullable String fault;

  /** The same, for a difference that is not certain, which must not stop the game. */
  public @Nullable String doubt;

  private boolean isRestoring;

  // In restoring, how many slots were saved.
  private int savedNumbers;
  private int savedReferences;

  /** Room to see what a collection holds now. */
  private @Nullable SlotBuffer spare;

  public SlotBuffer beginSaving() {
    numberCount = 0;
    referenceCount = 0;
    kept = 0;
    return this;
  }

  /** From now on these slots only restore. */
  public SlotBuffer beginRestoring(
      double[] numbers, int numberCount, @Nullable Object[] references, int referenceCount) {
    isRestoring = true;
    fault = null;
    doubt = null;
    this.numbers = numbers;
    savedNumbers = numberCount;
    this.references = references;
    savedReferences = referenceCount;
    return beginSaving();
  }

  /** Lets go of all that restoring has met. One object may be linked to all that came after it. */
  public void endRestoring() {
    isRestoring = false;
    numbers = NO_NUMBERS;
    references = NO_REFERENCES;
    for (SlotBuffer room = spare; room != null; room = room.spare) {
      Arrays.fill(room.references, null);
    }
  }

  @Override
  public boolean isRestoring() {
    return isRestoring;
  }

  public SlotBuffer spare() {
    if (spare == null) {
      spare = new SlotBuffer();
    }
    return spare.beginSaving();
  }

  /** In restoring, returns how many numbers are still to come. */
  int numbersLeft() {
    return savedNumbers - numberCount;
  }

  int referencesLeft() {
    return savedReferences - referenceCount;
  }

  /** In saving, makes room for so many more. */
  public void reserve(int moreNumbers, int moreReferences) {
    if (numberCount + moreNumbers > numbers.length) {
      numbers = Arrays.copyOf(numbers, (numberCount + moreNumbers) * 3 / 2 + 1);
    }
    if (referenceCount + moreReferences > references.length) {
      references = Arrays.copyOf(references, (referenceCount + moreReferences) * 3 / 2 + 1);
    }
  }

  @Override
  public double real(double value) {
    if (!isRestoring) {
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
    if (!isRestoring) {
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

  public static double upperHalf(long value) {
    return (int) (value >> Integer.SIZE);
  }

  public static double lowerHalf(long value) {
    return (int) value;
  }

  public static long join(double upper, double lower) {
    return ((long) (int) upper << Integer.SIZE) | ((int) lower & 0xFFFF_FFFFL);
  }
}
