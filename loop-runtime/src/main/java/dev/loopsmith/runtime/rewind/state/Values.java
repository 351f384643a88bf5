package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.contents.SlotBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** What one object held at some moment. */
public class Values {
  private static final double[] NO_NUMBERS = {};
  private static final Object[] NO_REFERENCES = {};

  /** This and its arrays, with no elements. */
  private static final int OVERHEAD_BYTES = 112;

  /** What a linked list, a hash table or a tree takes for an element. */
  private static final int ENTRY_BYTES = 48;

  /** It changes only in a past that is only read: see {@link ReadOnlyPast}. */
  public Object object;

  public final Layout layout;
  public double[] numbers = NO_NUMBERS;
  public int numberCount;
  public @Nullable Object[] references = NO_REFERENCES;
  public int referenceCount;

  /** As in {@link SlotBuffer#kept}. */
  int kept;

  /** For an array of primitives, a copy of it. */
  public @Nullable Object elements;

  Values(Object object, Layout layout) {
    this.object = object;
    this.layout = layout;
  }

  /** Reads an object that is in no state, since it cannot change. */
  public static Values ofConstant(Object object, Layout layout) {
    SlotBuffer slots = new SlotBuffer();
    layout.read(object, slots);
    Values values = new Values(object, layout);
    values.numbers = slots.numbers;
    values.numberCount = slots.numberCount;
    values.references = slots.references;
    values.referenceCount = slots.referenceCount;
    values.kept = slots.kept;
    return values;
  }

  public final boolean isKept(int place) {
    return place < Integer.SIZE && (kept >>> place & 1) != 0;
  }

  final Values copy() {
    return copyWith(
        referenceCount == 0 ? NO_REFERENCES : Arrays.copyOf(references, referenceCount));
  }

  /** Takes a copy of the references that will never change. */
  final Values copyWith(@Nullable Object[] sameReferences) {
    Values copy = new Values(object, layout);
    copy.numbers = numberCount == 0 ? NO_NUMBERS : Arrays.copyOf(numbers, numberCount);
    copy.numberCount = numberCount;
    copy.references = sameReferences;
    copy.referenceCount = referenceCount;
    copy.kept = kept;
    // A tracker that takes images replaces this, and never writes to it.
    copy.elements = elements;
    return copy;
  }

  /** Returns roughly the memory of a copy, which has no room to spare. */
  final int copyBytes() {
    int bytes = OVERHEAD_BYTES + 8 * (numberCount + referenceCount);
    return elements == null ? bytes : bytes + (int) layout.primitive().bytesOf(elements);
  }

  /** Returns roughly the memory of the game's object, less what that refers to. */
  final double objectBytes() {
    return bytes() + (double) ENTRY_BYTES * nodeCount();
  }

  /** Returns roughly how many nodes a linked list, a hash table or a tree has; for others, 0. */
  public final int nodeCount() {
    if (object instanceof Map) {
      return object instanceof EnumMap || object instanceof IdentityHashMap
          ? 0
          : referenceCount / 2;
    }
    boolean isInArray =
        object instanceof RandomAccess
            || object instanceof ArrayDeque
            || object instanceof PriorityQueue
            || object instanceof EnumSet;
    return object instanceof Collection && !isInArray ? referenceCount : 0;
  }

  /** Returns roughly the memory that it takes. */
  final double bytes() {
    return OVERHEAD_BYTES
        + 8.0 * (numbers.length + references.length)
        + (elements == null ? 0 : layout.primitive().bytesOf(elements));
  }
}
