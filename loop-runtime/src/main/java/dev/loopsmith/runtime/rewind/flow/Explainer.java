package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Guesses which lines made a field differ: the suspects that a write of that field follows most
 * closely, in their own method, in what that calls, or where its result is used. It changes
 * nothing, so any thread may ask.
 */
public final class Explainer {
  // Distances are in lines.
  private static final int PER_CALL = 3;
  private static final int FARTHEST = 200;
  private static final int AS_LIKELY = 12;

  private static final int MOST_CALLS_DOWN = 16;
  private static final int MOST_CALLS_UP = 6;
  private static final int MOST_NAMED = 3;

  private final Program program;
  private final Reach reach;
  private final Map<Op, Suspect> suspects;
  private boolean isPrepared;

  Explainer(Program program, Reach reach, Map<Op, Suspect> ofChance) {
    this.program = program;
    this.reach = reach;
    suspects = ofChance;
  }

  /** Finds the other suspects, which only verifying needs. It may read more class files. */
  void prepare() {
    if (!isPrepared) {
      isPrepared = true;
      reach.addFrames();
      Readings.in(program, reach).forEach(suspects::putIfAbsent);
    }
  }

  /**
   * Returns the likeliest first.
   *
   * @param way the fields on the way to what differs, with the last first
   */
  public List<Suspect> explainInTick(List<Field> way, Predicate<Suspect> counts) {
    Map<Op, Integer> writes = new Writes(reach, Stage.TICK).of(way);
    Map<Routine, Integer> toWrite = distancesTo(writes.keySet());
    Map<Suspect, Integer> distances = new LinkedHashMap<>();
    suspects.forEach(
        (op, suspect) -> {
          // Most unsaved and static fields are read for the sake of sounds and settings.
          boolean isLessLikely =
              suspect.kind == Suspect.Kind.UNSAVED || suspect.kind == Suspect.Kind.STATIC;
          int distance = distanceFrom(op, writes, toWrite, MOST_CALLS_UP, new HashSet<>());
          if (distance < FARTHEST && counts.test(suspect)) {
            distances.put(suspect, 2 * distance + (isLessLikely ? 1 : 0));
          }
        });
    int least = distances.isEmpty() ? 0 : Collections.min(distances.values());
    List<Suspect> nearest = new ArrayList<>(distances.keySet());
    nearest.removeIf(
        each -> distances.getOrDefault(each, 0) > Math.min(2 * least, least + AS_LIKELY));
    nearest.sort(Comparator.comparing(distances::get));
    return distinct(nearest);
  }

  /** Returns the lines of frames and tasks that write the field. */
  public List<Suspect> explainOutsideTicks(List<Field> way) {
    Map<Op, Integer> writes = new Writes(reach, Stage.FRAME).of(way);
    List<Op> ops = new ArrayList<>(writes.keySet());
    ops.sort(Comparator.comparing(writes::get));
    List<Suspect> writers = new ArrayList<>();
    for (Op op : ops) {
      reach.wayTo(op, Stage.FRAME).stream()
          .limit(1)
          .forEach(
              line -> writers.add(new Suspect(Suspect.Kind.OUTSIDE, line, "", "", Stage.FRAME)));
    }
    return distinct(writers);
  }

  private static List<Suspect> distinct(List<Suspect> all) {
    Set<String> met = new HashSet<>();
    return all.stream()
        .filter(each -> met.add(each.toString()))
        .limit(MOST_NAMED)
        .collect(Collectors.toList());
  }

  private static Map<Routine, Integer> distancesTo(Set<Op> writes) {
    Map<Routine, Integer> distances = new HashMap<>();
    List<Op> level = new ArrayList<>(writes);
    for (int calls = 1; calls <= MOST_CALLS_DOWN; calls++) {
      List<Op> callers = new ArrayList<>();
      for (Op op : level) {
        if (distances.putIfAbsent(op.routine, calls * PER_CALL) == null) {
          callers.addAll(op.routine.callers);
        }
      }
      level = callers;
    }
    return distances;
  }

  private int distanceFrom(
      Op suspect,
      Map<Op, Integer> writes,
      Map<Routine, Integer> toWrite,
      int callsUp,
      Set<Op> met) {
    int least = FARTHEST;
    List<Op> ops = suspect.routine.ops;
    for (Op op : ops.subList(ops.indexOf(suspect), ops.size())) {
      int beyond = writes.getOrDefault(op, FARTHEST);
      for (Routine callee : op == suspect ? Collections.<Routine>emptyList() : op.callees) {
        beyond = Math.min(beyond, toWrite.getOrDefault(callee, FARTHEST));
      }
      least = Math.min(least, Math.max(0, op.line - suspect.line) + beyond);
    }
    MethodInfo method = suspect.routine.method;
    if (callsUp > 0 && (method == null || !method.descriptor.endsWith(")V"))) {
      for (Op caller : suspect.routine.callers) {
        if (reach.has(Stage.TICK, caller) && met.add(caller)) {
          least = Math.min(least, distanceFrom(caller, writes, toWrite, callsUp - 1, met));
        }
      }
    }
    return least;
  }
}
