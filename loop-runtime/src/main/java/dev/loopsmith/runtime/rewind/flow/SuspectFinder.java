package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.Author;
import dev.loopsmith.runtime.rewind.bytecode.Line;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import dev.loopsmith.state.Unsaved;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Lists the lines that use chance or a clock, or dispose of something. */
final class SuspectFinder {
  /** Those of chance in ticks, which may explain a difference. */
  final Map<Op, Suspect> inTicks = new LinkedHashMap<>();

  final List<Suspect> ofChance = new ArrayList<>();
  final List<Suspect> disposals = new ArrayList<>();

  private final Program program;

  /** For each routine of a library's that leads to chance, the op where it does. */
  private final Map<Routine, Op> leads = new HashMap<>();

  private final Set<String> listed = new HashSet<>();

  SuspectFinder(Program program, Reach reach) {
    this.program = program;
    List<Op> ofTicks = reach.opsOf(Stage.TICK);
    List<Op> ofSetUp = reach.opsOf(Stage.SET_UP);
    ofTicks.forEach(this::noteLead);
    ofSetUp.forEach(this::noteLead);
    for (Op op : ofTicks) {
      if (op.routine.isOf(Author.GAME)) {
        noteChance(op, Stage.TICK);
        noteDisposal(op);
      }
    }
    for (Op op : ofSetUp) {
      if (op.routine.isOf(Author.GAME)) {
        noteChance(op, Stage.SET_UP);
      }
    }
  }

  private void noteLead(Op source) {
    MethodInfo method = source.routine.method;
    if (method != null && method.owner.author == Author.LIBRARY && Chance.of(source) != null) {
      ArrayDeque<Op> work = new ArrayDeque<>(Collections.singleton(source));
      while (!work.isEmpty()) {
        Op op = work.remove();
        if (passesOnChance(op) && leads.putIfAbsent(op.routine, source) == null) {
          op.routine.callers.stream()
              .filter(caller -> isClose(caller, op.routine))
              .forEach(work::add);
        }
      }
    }
  }

  private static boolean passesOnChance(Op op) {
    MethodInfo method = op.routine.method;
    return method == null
        || (method.owner.author == Author.LIBRARY
            && !op.isLazySetUp
            && !Chance.isPassedOverIn(method.owner));
  }

  /**
   * In a framework, nearly every method leads to some listener's clock. So there only a method's
   * own use counts, with that of the static helpers and constructors that it calls.
   */
  private static boolean isClose(Op caller, Routine callee) {
    MethodInfo from = caller.routine.method;
    MethodInfo to = callee.method;
    return from == null
        || !from.owner.isOfKnownLibrary()
        || (to != null && (to.isStatic() || to.name.equals("<init>")));
  }

  private void noteChance(Op op, Stage stage) {
    Op source = Chance.of(op) == null ? null : op;
    for (Routine callee : op.callees) {
      source = source == null && op instanceof Call ? leads.get(callee) : source;
    }
    if (source == null || isKeptUnsaved(op)) {
      return;
    }
    Suspect.Kind kind =
        Chance.of(source) == Chance.CLOCK ? Suspect.Kind.CLOCK : Suspect.Kind.RANDOM;
    boolean isPlain = source == op || source.toString().startsWith(op.toString().replace("()", ""));
    String subject = isPlain ? op.toString() : op + ", which can reach " + source + ",";
    String owner = source instanceof FieldAccess ? ((FieldAccess) source).owner.javaName() : "";
    Suspect suspect = new Suspect(kind, lineOf(op), subject, owner, stage);
    if (stage == Stage.TICK) {
      inTicks.put(op, suspect);
    }
    addOnce(ofChance, suspect);
  }

  /** Returns whether the result goes straight into an unsaved field. */
  private static boolean isKeptUnsaved(Op op) {
    List<Op> ops = op.routine.ops;
    int next = ops.indexOf(op) + 1;
    FieldSlot slot = next == ops.size() ? null : ops.get(next).fieldAssigned();
    return slot != null && ops.get(next).line == op.line && slot.field.has(Unsaved.class);
  }

  private void noteDisposal(Op op) {
    for (Deed deed : op.deeds) {
      FieldSlot slot = Objects.requireNonNull(deed.origin.field());
      if (deed.kind == Deed.Kind.CLOSE
          && slot.field.owner.author == Author.GAME
          && !slot.field.isStatic()
          && !slot.isLeftOut
          && !program.rules.isLeftOut(slot.field.owner)) {
        addOnce(
            disposals,
            new Suspect(Suspect.Kind.DISPOSAL, lineOf(op), slot.field.toString(), "", Stage.TICK));
      }
    }
  }

  private void addOnce(List<Suspect> list, Suspect suspect) {
    if (listed.add(suspect.toString())) {
      list.add(suspect);
    }
  }

  static Line lineOf(Op op) {
    return new Line(Objects.requireNonNull(op.routine.method), op.line);
  }
}
