package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.Author;
import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.FieldInfo;
import dev.loopsmith.runtime.rewind.bytecode.Line;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Lists the static fields that a program's ticks can change. */
final class StaticChanges {
  private static final int MOST_HANDOVERS = 6;

  private final Reach reach;
  private final ClassInfo game;
  private final Constants constants;
  private final Map<Object, StaticChange> found = new LinkedHashMap<>();
  private final Map<MethodInfo, Boolean> isSound = new HashMap<>();

  /** For an instance field, the static ones from which ticks fill it. */
  private final Map<FieldSlot, Set<FieldSlot>> fillers = new HashMap<>();

  private StaticChanges(Program program, Reach reach, ClassInfo game) {
    constants = new Constants(program, reach);
    this.reach = reach;
    this.game = game;
  }

  static List<StaticChange> in(Program program, Reach reach, ClassInfo game) {
    StaticChanges changes = new StaticChanges(program, reach, game);
    List<Op> ops = reach.opsOf(Stage.TICK);
    ops.forEach(changes::noteAssignment);
    ops.forEach(changes::noteChanges);
    return new ArrayList<>(changes.found.values());
  }

  private void noteAssignment(Op op) {
    FieldSlot slot = op.fieldAssigned();
    if (slot != null && (slot.field.isStatic() || slot.field.isInEnum())) {
      note(slot, op, true);
    }
  }

  private void noteChanges(Op op) {
    for (Deed deed : op.deeds) {
      FieldSlot slot = Objects.requireNonNull(deed.origin.field());
      if (deed.kind == Deed.Kind.CHANGE) {
        for (FieldSlot changed :
            slot.field.isStatic() || slot.field.isInEnum()
                ? Collections.singleton(slot)
                : fillersOf(slot)) {
          // Whatever lies deeper in a library's static is the library's affair.
          boolean isOwn =
              changed.field.owner.author == Author.GAME || deed.origin.depth == Depth.ITSELF;
          if (isOwn && constants.mayBeChangedBy(op, changed, changed == slot)) {
            note(changed, op, false);
          }
        }
      }
    }
  }

  private void note(FieldSlot slot, Op op, boolean assigns) {
    FieldInfo field = slot.field;
    if (slot.isLeftOut
        || (field.isSynthetic() && !field.isOfConstants())
        || (field.owner.author != Author.GAME && !op.routine.isOf(Author.GAME))) {
      return;
    }
    List<Line> way = reach.wayTo(op, Stage.TICK);
    Object key = field.isOfConstants() ? field.holder() : field;
    // A damaged file can seem to do anything.
    MethodInfo method = op.routine.method;
    if (!way.isEmpty()
        && (method == null || isSound.computeIfAbsent(method, MethodInfo::isSound))) {
      found
          .computeIfAbsent(key, each -> new StaticChange(field, game, assigns, way))
          .addLine(way.get(0));
    }
  }

  /**
   * A tick may keep a static's object in a field, and change it there. Going back to before that
   * leaves it changed. A field that can hold other objects too does not count, since mostly those
   * are the ones that change.
   */
  private Set<FieldSlot> fillersOf(FieldSlot slot) {
    Set<FieldSlot> statics = fillers.get(slot);
    if (statics == null) {
      statics = new LinkedHashSet<>();
      boolean isAlwaysStatic = slot.field.owner.author == Author.GAME && !slot.isLeftOut;
      for (Op write : slot.writes) {
        isAlwaysStatic =
            isAlwaysStatic && addStatics(write, write.operands.length - 1, MOST_HANDOVERS, statics);
      }
      if (!isAlwaysStatic) {
        statics.clear();
      }
      fillers.put(slot, statics);
    }
    return statics;
  }

  /** Adds those that a tick gives as an operand, and returns whether it can be nothing else. */
  private boolean addStatics(Op op, int operand, int handovers, Set<FieldSlot> statics) {
    for (Op source : op.operands[operand]) {
      int parameter = op.routine.indexOfArgument(source);
      if (parameter >= 0) {
        for (Op caller : op.routine.callers) {
          if (handovers == 0
              || !(caller instanceof Call && ((Call) caller).callee == op.routine)
              || !addStatics(caller, parameter, handovers - 1, statics)) {
            return false;
          }
        }
        if (op.routine.callers.isEmpty()) {
          return false;
        }
      } else if (!addStaticsOf(source, reach.has(Stage.TICK, op) ? statics : new HashSet<>())) {
        return false;
      }
    }
    return true;
  }

  private static boolean addStaticsOf(Op source, Set<FieldSlot> statics) {
    for (Origin origin : source.result) {
      FieldSlot slot = origin.field();
      if (slot == null || !slot.field.isStatic() || !origin.depth.isPart()) {
        return false;
      }
      statics.add(slot);
    }
    return !source.result.isEmpty();
  }
}
