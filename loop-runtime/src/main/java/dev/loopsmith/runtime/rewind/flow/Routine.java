package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.Author;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A method, a lambda or the choice among a method's overrides. What it does to its parameters, and
 * what it returns, is applied at each call to that call's own arguments.
 */
final class Routine {
  static final class Parameter extends Slot {
    final int index;

    Parameter(int index) {
      this.index = index;
    }
  }

  final Program program;

  /** The method that has its lines. A choice has none. */
  final @Nullable MethodInfo method;

  /** With the receiver first. */
  final List<Parameter> parameters = new ArrayList<>();

  final List<Op> ops = new ArrayList<>();
  final List<Op> callers = new ArrayList<>(1);
  final List<Deed> deeds = new ArrayList<>(0);
  final List<Origin> returned = new ArrayList<>(0);

  /** For each parameter, what gives it to the other ops. */
  private final Op[][] arguments;

  Routine(Program program, @Nullable MethodInfo method, int parameterCount) {
    this.program = program;
    this.method = method;
    arguments = new Op[parameterCount][];
    for (int index = 0; index < parameterCount; index++) {
      parameters.add(new Parameter(index));
      arguments[index] = new Op[] {new Op(this)};
      arguments[index][0].give(parameters.get(index).itself());
    }
  }

  Op argument(int index) {
    return arguments[index][0];
  }

  /** Returns -1 if the op gives no parameter. */
  int indexOfArgument(Op op) {
    int index = arguments.length - 1;
    while (index >= 0 && argument(index) != op) {
      index--;
    }
    return index;
  }

  /** Adds a call that takes all of its parameters, and returns what that returns. */
  void forwardTo(Op call, int line) {
    add(call, line).takes(arguments);
    add(new Return(this), line).takes(new Op[][] {{call}});
  }

  <T extends Op> T add(T op, int line) {
    op.line = line;
    ops.add(op);
    op.schedule();
    return op;
  }

  boolean isOf(Author author) {
    return method != null && method.owner.author == author;
  }

  void noteDeed(Deed deed) {
    if (deed.addTo(deeds)) {
      callers.forEach(Op::schedule);
    }
  }

  /** Returns a value. */
  static final class Return extends Op {
    Return(Routine routine) {
      super(routine);
    }

    @Override
    void run() {
      for (Origin origin : operand(0)) {
        if (!routine.returned.contains(origin) && !isLibrarysOwn(origin.field())) {
          routine.returned.add(origin);
          routine.callers.forEach(Op::schedule);
        }
      }
    }

    /** What a library hands out of its static pools and caches is the game's to change. */
    private boolean isLibrarysOwn(@Nullable FieldSlot slot) {
      return slot != null
          && slot.field.isStatic()
          && slot.field.owner.author == Author.LIBRARY
          && routine.isOf(Author.LIBRARY);
    }
  }
}
