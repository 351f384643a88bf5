package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.Author;
import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls a method. The operands are the receiver, if it has one, and the arguments. */
final class Call extends Op {
  enum Mode {
    STATIC,
    EXACT,
    VIRTUAL
  }

  final Mode mode;
  final ClassInfo owner;
  final String name;
  final String descriptor;

  /** Whether it copies an array whose elements are then replaced, as for a deep copy. */
  boolean isRefilled;

  // Worked out in the first run, since that reads more class files.
  private boolean isLinked;
  @Nullable Routine callee;
  private @Nullable Model model;

  /** The interface through which it calls its receiver, if that may be a callback. */
  private @Nullable ClassInfo function;

  /** Whether the callee's treatment of its receiver counts. */
  private boolean passesReceiver = true;

  Call(Routine routine, Mode mode, ClassInfo owner, String name, String descriptor) {
    super(routine);
    this.mode = mode;
    this.owner = owner;
    this.name = name;
    this.descriptor = descriptor;
  }

  @Override
  void run() {
    if (!isLinked) {
      isLinked = true;
      link();
    }
    if (model != null) {
      model.apply(this);
    }
    if (function != null) {
      callBack(operand(0), function, operandsFrom(1));
    }
    if (callee != null) {
      List<List<Origin>> arguments = operandsFrom(0);
      if (!passesReceiver && mode != Mode.STATIC) {
        arguments.set(0, Collections.emptyList());
      }
      enter(callee, arguments);
    }
    if (closes()) {
      affect(operand(0), Deed.Kind.CLOSE);
    }
  }

  @Override
  boolean takesResultOf(Routine other) {
    return model == null || !model.hasResult();
  }

  private void link() {
    ClassInfo exact = mode == Mode.VIRTUAL ? exactReceiver() : null;
    ClassInfo type = exact == null ? owner : exact;
    MethodInfo method = type.resolve(name, descriptor);
    if (mode == Mode.STATIC && method != null) {
      initialize(method.owner);
    }
    model = isRefilled ? null : Model.of(this, type, method);
    passesReceiver =
        model == null && !program.rules.standsApart(type) && !Rules.onlyReads(type, name);
    if (mode == Mode.VIRTUAL && exact == null) {
      MethodInfo only = Functions.onlyMethodOf(type);
      boolean isGeneric = Functions.isGenericInterface(type);
      if (only != null && only.name.equals(name) && (isGeneric || type.author != Author.PLATFORM)) {
        function = type;
      }
      if (isGeneric || type.name.equals("java/lang/Object") || !program.rules.isFollowed(type)) {
        return;
      } else if (method == null || method.canBeOverridden()) {
        callee = program.choiceOf(type, name, descriptor);
        return;
      }
    }
    if (method != null
        && !method.isAbstract()
        && program.rules.isFollowed(method.owner)
        && !Containers.isToldByName(method)) {
      callee = program.routineOf(method);
    }
  }

  /** Returns the receiver's class, if it is a new object or a constant. */
  private @Nullable ClassInfo exactReceiver() {
    Op source = operands[0].length == 1 ? operands[0][0] : null;
    if (source instanceof Creation) {
      return ((Creation) source).type;
    }
    FieldSlot slot = source instanceof FieldAccess ? ((FieldAccess) source).slot : null;
    if (slot == null || !slot.field.isStatic() || slot.field.owner.author != Author.GAME) {
      return null;
    }
    program.initialize(slot.field.owner);
    return slot.exactType;
  }

  private boolean closes() {
    return mode != Mode.STATIC
        && descriptor.equals("()V")
        && routine.isOf(Author.GAME)
        && (name.equals("close")
            ? owner.isA("java/lang/AutoCloseable")
            : name.equals("dispose")
                && (owner.author == Author.PLATFORM
                    || owner.isA("com/badlogic/gdx/utils/Disposable")));
  }

  @Override
  public String toString() {
    return name.equals("<init>")
        ? "new " + owner.shortName() + "()"
        : owner.shortName() + "." + name + "()";
  }
}
