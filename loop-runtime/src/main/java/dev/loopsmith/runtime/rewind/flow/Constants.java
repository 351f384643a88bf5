package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.LoopPart;
import dev.loopsmith.runtime.rewind.bytecode.Author;
import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.FieldInfo;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Rules out the changes of a static field's object that only seem possible, or do not matter. */
final class Constants {
  private final Program program;
  private final Reach reach;
  private final Map<FieldSlot, Set<ClassInfo>> contents = new HashMap<>();

  Constants(Program program, Reach reach) {
    this.program = program;
    this.reach = reach;
  }

  /**
   * Judges an op that changes what may have come from a static field.
   *
   * @param isDirect whether it came through no instance field that a tick has filled
   */
  boolean mayBeChangedBy(Op op, FieldSlot slot, boolean isDirect) {
    return holdsState(slot.field)
        && !slot.isEmpty
        && !isFieldless(slot.exactType)
        && !(isDirect && isSentinelIn(op, slot))
        && !changesOnlyOtherClasses(op, slot);
  }

  /** A part goes back with the loop, and a map of assets is a cache. */
  private boolean holdsState(FieldInfo field) {
    ClassInfo type = field.type();
    ClassInfo ofValues = field.valueType();
    return !field.has(LoopPart.class)
        && (type == null || !program.rules.standsApart(type))
        && (type == null
            || ofValues == null
            || !type.name.endsWith("Map")
            || !program.rules.isLeftOut(ofValues));
  }

  /** A call through an interface may seem to change an object that has no field to change. */
  private static boolean isFieldless(@Nullable ClassInfo type) {
    return type != null
        && type.supertypes().stream()
            .allMatch(
                each ->
                    each.author == Author.PLATFORM
                        ? each.isInterface() || each.name.matches("java/lang/(Object|Enum|Record)")
                        : each.fields().stream()
                            .allMatch(
                                field ->
                                    field.isStatic()
                                        || (field.isFinal() && Rules.isValue(field.descriptor))));
  }

  /** As in {@code if (target != NONE) target.hit()}. */
  private static boolean isSentinelIn(Op op, FieldSlot slot) {
    boolean isCompared = false;
    for (Op other : op.routine.ops) {
      isCompared |= other.fieldRead() == slot && ((FieldAccess) other).isCompared;
      for (Op[] sources : other instanceof Routine.Return ? new Op[0][] : other.operands) {
        if (sources.length == 1 && sources[0].fieldRead() == slot) {
          return false;
        }
      }
    }
    return isCompared;
  }

  /** A table of tiles with no state may share a superclass with doors, which open themselves. */
  private boolean changesOnlyOtherClasses(Op op, FieldSlot slot) {
    Routine choice = op instanceof Call ? ((Call) op).callee : null;
    if (choice == null || choice.method != null || !slot.field.isFinal()) {
      return false;
    }
    Call call = (Call) op;
    for (List<Origin> argument : call.operandsFrom(1)) {
      if (argument.stream().anyMatch(origin -> origin.source == slot)) {
        return false;
      }
    }
    boolean isKnown = false;
    for (ClassInfo type : contents.computeIfAbsent(slot, this::classesMadeFor)) {
      MethodInfo method =
          type.isA(call.owner.name) ? type.resolve(call.name, call.descriptor) : null;
      if (method != null
          && choice.ops.stream()
              .flatMap(each -> each.callees.stream())
              .anyMatch(target -> target.method == method && changesItself(target))) {
        return false;
      }
      isKnown |= method != null;
    }
    return isKnown;
  }

  private static boolean changesItself(Routine routine) {
    return routine.deeds.stream()
        .anyMatch(
            deed ->
                deed.kind == Deed.Kind.CHANGE && deed.origin.source == routine.parameters.get(0));
  }

  /** Returns those that the set-up of a final field makes. */
  private Set<ClassInfo> classesMadeFor(FieldSlot slot) {
    Set<Routine> met = new LinkedHashSet<>();
    slot.writes.forEach(write -> met.add(write.routine));
    for (Op op : reach.opsOf(Stage.SET_UP)) {
      for (Deed deed : op.deeds) {
        if (deed.origin.source == slot) {
          met.add(op.routine);
          // A helper that registers what it is given.
          op.routine.callers.forEach(caller -> met.add(caller.routine));
        }
      }
    }
    Set<ClassInfo> made = new HashSet<>();
    for (ArrayDeque<Routine> work = new ArrayDeque<>(met); !work.isEmpty(); ) {
      for (Op op : work.remove().ops) {
        if (op instanceof Creation && ((Creation) op).type != null) {
          made.add(((Creation) op).type);
        } else if (op instanceof Lambda) {
          made.add(((Lambda) op).callback().type);
        }
        addNew(op.callees, met, work);
        if (op.initialized != null) {
          addNew(program.initialize(op.initialized), met, work);
        }
      }
    }
    return made;
  }

  private static void addNew(List<Routine> routines, Set<Routine> met, ArrayDeque<Routine> work) {
    for (Routine routine : routines) {
      if (met.add(routine)) {
        work.add(routine);
      }
    }
  }
}
