package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.rewind.contents.Contents;
import dev.loopsmith.runtime.rewind.contents.Faults;
import dev.loopsmith.runtime.rewind.contents.Memo;
import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.contents.SlotBuffer;
import dev.loopsmith.runtime.rewind.types.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes values back into their objects, and names any object that is then not as it was. */
final class Restorer {
  /** Keys that are collections of collections need a round for each level. */
  private static final int MOST_ROUNDS = 8;

  private static final int MOST_NAMED = 5;

  /** To find a path takes a walk through the state, and a game may make such objects for ever. */
  private static final int MOST_DOUBTED = 100;

  /** An object that is not as it was. */
  private static final class Fault {
    final Values values;
    final String reason;
    final @Nullable Throwable thrown;

    Fault(Values values, String reason, @Nullable Throwable thrown) {
      this.values = values;
      this.reason = reason;
      this.thrown = thrown;
    }
  }

  private final SlotBuffer slots = new SlotBuffer();
  private final List<Values> keyed = new ArrayList<>();
  private final List<Fault> faults = new ArrayList<>();
  private final List<Fault> newDoubts = new ArrayList<>();
  private final Memo<Boolean> doubted = new Memo<>();
  private final Set<String> warnings = new HashSet<>();
  private int doubtedCount;

  /**
   * Writes all that can be written.
   *
   * @throws IllegalStateException if an object is not as it was after that
   */
  void restore(Roots roots, Values[] all, int count) {
    try {
      slots.mayHaveCalledGame = false;
      writeAll(all, count);
      // An override that could not be passed by may have counted what it was given, or told others.
      if (slots.mayHaveCalledGame) {
        writeAll(all, count);
        for (int index = 0; index < count; index++) {
          writeFields(all[index]);
        }
      }
      for (int index = 0; index < newDoubts.size(); index++) {
        String warning = describe(newDoubts.get(index), roots, all, count);
        if (warnings.add(warning)) {
          Log.warn(warning);
        }
      }
      if (!faults.isEmpty()) {
        throw failure(roots, all, count);
      }
    } finally {
      slots.endRestoring();
      newDoubts.clear();
      keyed.clear();
      faults.clear();
    }
  }

  private void writeAll(Values[] all, int count) {
    keyed.clear();
    faults.clear();
    for (int index = 0; index < count; index++) {
      Values values = all[index];
      writeFields(values);
      if (values.layout.isKeyed) {
        keyed.add(values);
      } else if (values.layout.contents != null) {
        writeContents(values, true);
      }
    }
    writeKeyed();
  }

  private static void writeFields(Values values) {
    values.layout.fields.write(values);
    if (values.elements != null) {
      System.arraycopy(values.elements, 0, values.object, 0, Primitive.lengthOf(values.object));
    }
  }

  /**
   * A hash, a comparison or a view may read a collection that is yet to come, so this takes rounds.
   */
  private void writeKeyed() {
    int settled = faults.size();
    slots.hasWritten = !keyed.isEmpty();
    for (int round = 0; slots.hasWritten && round < MOST_ROUNDS; round++) {
      while (faults.size() > settled) {
        faults.remove(faults.size() - 1);
      }
      slots.hasWritten = false;
      writeKeyed(round == 0, false);
      writeKeyed(round == 0, true);
    }
  }

  /** The deepest come first, since they may be the keys of the others. */
  private void writeKeyed(boolean isFirstRound, boolean sorted) {
    for (int index = keyed.size() - 1; index >= 0; index--) {
      Values values = keyed.get(index);
      if ((Objects.requireNonNull(values.layout.contents).order() == Contents.Order.SORTED)
          == sorted) {
        writeContents(values, isFirstRound);
      }
    }
  }

  private void writeContents(Values values, boolean isFirstRound) {
    Contents contents = Objects.requireNonNull(values.layout.contents);
    slots.beginRestoring(
        values.numbers, values.numberCount, values.references, values.referenceCount);
    values.layout.fields.skip(slots);
    try {
      if (isFirstRound) {
        contents.transfer(values.object, slots);
      } else {
        contents.mend(values.object, slots);
      }
      if (slots.fault != null) {
        faults.add(new Fault(values, slots.fault, null));
      } else if (slots.doubt != null
          && doubtedCount < MOST_DOUBTED
          && doubted.get(values.object) == null) {
        newDoubts.add(new Fault(values, slots.doubt, null));
        doubted.put(values.object, true);
        doubtedCount++;
      }
    } catch (RuntimeException | StackOverflowError thrown) {
      faults.add(new Fault(values, Faults.THROWN, thrown));
      slots.hasWritten = true;
    }
  }

  private static String describe(Fault fault, Roots roots, Values[] all, int count) {
    Object object = fault.values.object;
    return Survey.pathTo(object, roots, all, count)
        + " is a "
        + Spelling.ofType(object)
        + " that is not as it was. "
        + fault.reason;
  }

  private IllegalStateException failure(Roots roots, Values[] all, int count) {
    StringBuilder message = new StringBuilder("The game's state is only partly restored:");
    Throwable cause = null;
    for (Fault fault : faults.subList(0, Math.min(MOST_NAMED, faults.size()))) {
      message.append("\n  ").append(describe(fault, roots, all, count));
      cause = cause == null ? fault.thrown : cause;
    }
    if (faults.size() > MOST_NAMED) {
      message.append("\n  There are ").append(faults.size() - MOST_NAMED).append(" more");
    }
    return new IllegalStateException(message.toString(), cause);
  }
}
