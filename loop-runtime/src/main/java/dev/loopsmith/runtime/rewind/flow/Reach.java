package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.Author;
import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.Line;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The routines that can run in each stage, and the shortest way to each. */
final class Reach {
  private static final int MOST_CALLERS = 3;

  private final Program program;
  private final ClassInfo loop;
  private final Map<Stage, Map<Routine, Op>> callers = new EnumMap<>(Stage.class);

  private final Map<Stage, List<Op>> ops = new EnumMap<>(Stage.class);

  Reach(Program program, ClassInfo loop) {
    this.program = program;
    this.loop = loop;
    for (Stage stage : Stage.values()) {
      callers.put(stage, new HashMap<>());
      ops.put(stage, new ArrayList<>());
    }
    // Ticks lead to set-up, so they come first.
    ArrayDeque<Routine> ofSetUp = new ArrayDeque<>();
    walk(Stage.TICK, new ArrayDeque<>(), ofSetUp);
    walk(Stage.SET_UP, ofSetUp, ofSetUp);
  }

  /** Only verifying asks what frames do. */
  void addFrames() {
    walk(Stage.FRAME, new ArrayDeque<>(), new ArrayDeque<>());
  }

  private void walk(Stage stage, ArrayDeque<Routine> work, ArrayDeque<Routine> ofSetUp) {
    work.addFirst(program.entranceOf(stage).routine);
    while (!work.isEmpty()) {
      for (Op op : work.remove().ops) {
        if (op.initialized != null && stage != Stage.FRAME) {
          reach(Stage.SET_UP, program.initialize(op.initialized), op, ofSetUp);
        }
        Stage own = op.isLazySetUp && stage == Stage.TICK ? Stage.SET_UP : stage;
        opsOf(own).add(op);
        reach(own, op.callees, op, own == stage ? work : ofSetUp);
      }
    }
  }

  private void reach(Stage stage, List<Routine> routines, Op caller, ArrayDeque<Routine> work) {
    for (Routine routine : routines) {
      if (!callersIn(stage).containsKey(routine) && counts(stage, routine)) {
        callersIn(stage).put(routine, caller);
        work.add(routine);
      }
    }
  }

  /** How something that is left out was set up does not matter. */
  private boolean counts(Stage stage, Routine routine) {
    MethodInfo method = routine.method;
    if (method == null || stage == Stage.TICK) {
      return true;
    }
    return stage == Stage.SET_UP
        ? !program.rules.isLeftOut(method.owner)
        : !program.entranceOf(Stage.TICK).callees.contains(routine);
  }

  private Map<Routine, Op> callersIn(Stage stage) {
    return Objects.requireNonNull(callers.get(stage));
  }

  boolean has(Stage stage, Op op) {
    return callersIn(stage).containsKey(op.routine) && (stage != Stage.TICK || !op.isLazySetUp);
  }

  /** Returns the nearest first. What fills a field on first use is set-up, wherever it stands. */
  List<Op> opsOf(Stage stage) {
    return Objects.requireNonNull(ops.get(stage));
  }

  /**
   * Returns the game's own line of an op, or that leads to it, and then the lines that call that.
   */
  List<Line> wayTo(Op end, Stage stage) {
    List<Line> way = new ArrayList<>();
    for (Op op = end;
        op != null && way.size() <= MOST_CALLERS;
        op = callersIn(stage).get(op.routine)) {
      MethodInfo method = op.routine.method;
      if (method != null
          && method.owner.author == Author.GAME
          && !method.isAccessor()
          && (method.owner != loop || way.isEmpty())) {
        Line line = new Line(method, op.line);
        if (way.stream().noneMatch(other -> other.toString().equals(line.toString()))) {
          way.add(line);
        }
      }
    }
    return way;
  }
}
