package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.Author;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the ops of the game's own code that may have changed one place in a state. */
final class Writes {
  /** In lines, as {@link Explainer} counts. */
  private static final int OF_SOMETHING_WITHIN = 3;

  private final List<Op> ops;

  Writes(Reach reach, Stage stage) {
    ops = reach.opsOf(stage);
  }

  /**
   * Returns each with how indirect it is.
   *
   * @param way the fields on the way to the place, with the last first
   */
  Map<Op, Integer> of(List<Field> way) {
    Map<Op, Integer> writes = way.isEmpty() ? new LinkedHashMap<>() : of(way.get(0));
    if (way.size() > 1) {
      // Of all the lines that write some vector's x, those count that write this vector.
      Map<Op, Integer> ofHolder = of(way.get(1));
      if (writes.isEmpty()) {
        return ofHolder;
      } else if (!Collections.disjoint(writes.keySet(), ofHolder.keySet())) {
        writes.keySet().retainAll(ofHolder.keySet());
      }
    }
    return writes;
  }

  /** One in a library is put down to each of the game's calls that leads there. */
  private Map<Op, Integer> of(Field field) {
    Map<Op, Integer> writes = new LinkedHashMap<>();
    Set<Routine> ofLibraries = new HashSet<>();
    ArrayDeque<Op> work = new ArrayDeque<>();
    for (Op op : ops) {
      int distance = distanceOf(op, field);
      if (distance >= 0 && op.routine.isOf(Author.GAME)) {
        writes.put(op, distance);
      } else if (distance == 0) {
        work.add(op);
      }
    }
    while (!work.isEmpty()) {
      Routine routine = work.remove().routine;
      if (!routine.isOf(Author.GAME) && ofLibraries.add(routine)) {
        work.addAll(routine.callers);
      }
    }
    for (Op op : ops) {
      if (op.routine.isOf(Author.GAME) && !Collections.disjoint(ofLibraries, op.callees)) {
        writes.putIfAbsent(op, 0);
      }
    }
    return writes;
  }

  /** Returns -1 if it changes neither the field nor what that holds. */
  private static int distanceOf(Op op, Field field) {
    int distance = is(op.fieldAssigned(), field) ? 0 : -1;
    for (Deed deed : op.deeds) {
      if (distance != 0 && deed.kind == Deed.Kind.CHANGE && is(deed.origin.field(), field)) {
        distance = deed.origin.depth == Depth.ITSELF ? 0 : OF_SOMETHING_WITHIN;
      }
    }
    return distance;
  }

  private static boolean is(@Nullable FieldSlot slot, Field field) {
    return slot != null
        && slot.field.name.equals(field.getName())
        && slot.field.owner.javaName().equals(field.getDeclaringClass().getName());
  }
}
