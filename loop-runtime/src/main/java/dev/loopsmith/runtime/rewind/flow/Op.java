package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An instruction that makes or uses a reference, or writes a field. It is run again whenever more
 * is known of its operands or of what it calls, and only ever adds to what is known.
 */
class Op {
  private static final Op[][] NO_OPERANDS = {};

  final Routine routine;
  final Program program;
  int line;

  /** Whether it is part of making something on first use, which counts as set-up. */
  boolean isLazySetUp;

  /** For each operand, the ops that may have made it. */
  Op[][] operands = NO_OPERANDS;

  final List<Origin> result = new ArrayList<>(0);
  final List<Routine> callees = new ArrayList<>(0);

  /** The class that it may be the first to use. */
  @Nullable ClassInfo initialized;

  /** What it does to objects that came from fields. */
  final List<Deed> deeds = new ArrayList<>(0);

  private final List<Op> users = new ArrayList<>(0);
  boolean isScheduled;

  Op(Routine routine) {
    this.routine = routine;
    program = routine.program;
  }

  void run() {}

  /** Returns the field that it reads, if it reads one that is not the platform's. */
  @Nullable FieldSlot fieldRead() {
    return null;
  }

  /** Returns the field that it assigns, if it assigns one that is not the platform's. */
  @Nullable FieldSlot fieldAssigned() {
    return null;
  }

  final void schedule() {
    program.schedule(this);
  }

  final void takes(Op[][] sources) {
    operands = sources;
    for (Op[] ofOne : sources) {
      for (Op source : ofOne) {
        source.users.add(this);
      }
    }
  }

  final List<Origin> operand(int index) {
    List<Origin> origins = new ArrayList<>();
    for (Op source : operands[index]) {
      origins.addAll(source.result);
    }
    return origins;
  }

  final List<List<Origin>> operandsFrom(int first) {
    List<List<Origin>> all = new ArrayList<>(operands.length);
    for (int index = first; index < operands.length; index++) {
      all.add(operand(index));
    }
    return all;
  }

  final void give(Origin origin) {
    if (!result.contains(origin)) {
      result.add(origin);
      users.forEach(Op::schedule);
    }
  }

  final void give(List<Origin> origins) {
    for (Origin origin : origins) {
      give(origin);
    }
  }

  final void initialize(ClassInfo type) {
    initialized = type;
    program.initialize(type);
  }

  final void change(List<Origin> value) {
    affect(value, Deed.Kind.CHANGE);
  }

  /** Changes or closes a value. A deed to a parameter is left for the callers to place. */
  final void affect(List<Origin> value, Deed.Kind kind) {
    for (Origin origin : value) {
      if (origin.depth.isPart() && origin.field() != null) {
        new Deed(origin, kind).addTo(deeds);
      } else if (origin.depth.isPart()
          && origin.source instanceof Routine.Parameter
          && (kind == Deed.Kind.CHANGE || !origin.isFartherThanAFieldIn(value))) {
        routine.noteDeed(new Deed(origin, kind));
      }
    }
  }

  /** Calls a value through an interface. */
  final void callBack(List<Origin> value, ClassInfo called, List<List<Origin>> arguments) {
    new Invocation(this, called, arguments).of(value);
  }

  /** Returns whether an operand is always one parameter of its routine. */
  final boolean isFromArgument(int operand, int parameter) {
    return operands[operand].length == 1
        && routine.indexOfArgument(operands[operand][0]) == parameter;
  }

  /** Has another op run again whenever this one would for its operands. */
  final void shareOperandsWith(Op other) {
    for (Op[] ofOne : operands) {
      for (Op source : ofOne) {
        if (!source.users.contains(other)) {
          source.users.add(other);
        }
      }
    }
  }

  final List<Origin> callbacksIn(Origin origin) {
    if (origin.source instanceof Callback) {
      return Collections.singletonList(origin);
    }
    List<Origin> held = ((Slot) origin.source).callbacksFor(this);
    return held.isEmpty()
        ? Collections.emptyList()
        : Origin.after(origin.depth, new ArrayList<>(held));
  }

  /** Puts the callbacks among a value's origins into a slot. */
  final void put(Slot slot, List<Origin> value, Depth depth) {
    for (Origin origin : value) {
      for (Origin callback : Origin.after(depth, callbacksIn(origin))) {
        slot.add(callback);
      }
    }
  }

  /** Puts a value into the array or the collection that is an operand. */
  final void putInto(int container, List<Origin> value) {
    for (Op source : operands[container]) {
      if (source instanceof Creation) {
        source.give(Origin.after(Depth.AROUND, value));
      }
    }
    for (Origin origin : operand(container)) {
      FieldSlot slot = origin.field();
      if (slot != null && origin.depth.isPart()) {
        put(slot, value, Depth.AROUND);
      }
    }
  }

  /** Calls a routine. Arguments that are not known may be missing at the end. */
  final void enter(Routine callee, List<List<Origin>> arguments) {
    if (!callees.contains(callee)) {
      callees.add(callee);
      callee.callers.add(this);
    }
    for (int index = 0; index < Math.min(arguments.size(), callee.parameters.size()); index++) {
      put(callee.parameters.get(index), arguments.get(index), Depth.ITSELF);
    }
    // By index, since a routine that calls itself adds to these.
    for (int index = 0; index < callee.deeds.size(); index++) {
      Deed deed = callee.deeds.get(index);
      if (deed.called == null) {
        affect(atCaller(deed.origin, arguments), deed.kind);
      } else {
        List<List<Origin>> passed =
            new ArrayList<>(Collections.nCopies(deed.position, Collections.emptyList()));
        passed.add(
            deed.argument == null ? Collections.emptyList() : atCaller(deed.argument, arguments));
        callBack(atCaller(deed.origin, arguments), deed.called, passed);
      }
    }
    for (int index = 0; takesResultOf(callee) && index < callee.returned.size(); index++) {
      give(atCaller(callee.returned.get(index), arguments));
    }
  }

  /**
   * Callbacks can wrap each other in any order, so a run enters each once with the same arguments.
   */
  final void enterOnce(Routine callee, List<List<Origin>> arguments) {
    List<Object> entry = new ArrayList<>();
    entry.add(callee);
    for (List<Origin> argument : arguments) {
      entry.add(new HashSet<>(argument));
    }
    if (program.enteredInThisRun.add(entry)) {
      enter(callee, arguments);
    }
  }

  /** Returns whether what a routine that it calls returns is its own result. */
  boolean takesResultOf(Routine callee) {
    return false;
  }

  private static List<Origin> atCaller(Origin origin, List<List<Origin>> arguments) {
    if (!(origin.source instanceof Routine.Parameter)) {
      return Collections.singletonList(origin);
    }
    int index = ((Routine.Parameter) origin.source).index;
    return index < arguments.size()
        ? Origin.after(origin.depth, arguments.get(index))
        : Collections.emptyList();
  }
}
