package dev.loopsmith.runtime.rewind.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes values back into their objects. */
final class Restorer {
  /** Keys that are collections of collections need a round for each level. */
  private static final int MOST_ROUNDS = 8;

  private final SlotBuffer slots = new SlotBuffer();
  private final List<Values> keyed = new ArrayList<>();
  private @Nullable RuntimeException failure;

  void restore(Roots roots, Values[] all, int count) {
    slots.mayHaveCalledGame = false;
    keyed.clear();
    for (int index = 0; index < count; index++) {
      Values values = all[index];
      writeFields(values);
      if (values.layout.isKeyed) {
        keyed.add(values);
      } else if (values.layout.contents != null) {
        values.layout.contents.transfer(values.object, contentsOf(values));
      }
    }
    if (!keyed.isEmpty()) {
      writeKeyed();
    }
    // An override of add or put may have counted what it was given.
    for (int index = 0; slots.mayHaveCalledGame && index < count; index++) {
      writeFields(all[index]);
    }
  }

  private static void writeFields(Values values) {
    values.layout.fields.write(values);
    if (values.elements != null) {
      System.arraycopy(values.elements, 0, values.object, 0, Primitive.lengthOf(values.object));
    }
  }

  /** A hash or a comparison may read a collection that is yet to come, so this takes rounds. */
  private void writeKeyed() {
    boolean anyWritten = true;
    for (int round = 0; anyWritten && round < MOST_ROUNDS; round++) {
      failure = null;
      anyWritten = writeKeyed(round == 0, false);
      anyWritten |= writeKeyed(round == 0, true);
    }
    keyed.clear();
    if (failure != null) {
      throw new IllegalStateException(
          "A collection could not be given back its elements, so the state is only partly restored. A comparator, hashCode() or equals() must read nothing but the game's state",
          failure);
    }
  }

  /** The deepest come first, since they may be the keys of the others. */
  private boolean writeKeyed(boolean isFirstRound, boolean sorted) {
    boolean anyWritten = false;
    for (int index = keyed.size() - 1; index >= 0; index--) {
      Values values = keyed.get(index);
      Contents contents = Objects.requireNonNull(values.layout.contents);
      try {
        if ((contents.order() == Contents.Order.SORTED) != sorted) {
          continue;
        } else if (isFirstRound) {
          contents.transfer(values.object, contentsOf(values));
        }
        anyWritten |= isFirstRound || contents.mend(values.object, contentsOf(values));
      } catch (RuntimeException thrown) {
        failure = thrown;
        anyWritten = true;
      }
    }
    return anyWritten;
  }

  private SlotBuffer contentsOf(Values values) {
    return values.layout.fields.skip(slots.beginRestoring(values));
  }
}
