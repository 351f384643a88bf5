package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.Author;
import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** An op's call of whatever callbacks a value may be. */
final class Invocation {
  private final Op op;
  private final ClassInfo called;
  private final List<List<Origin>> arguments;

  Invocation(Op op, ClassInfo called, List<List<Origin>> arguments) {
    this.op = op;
    this.called = called;
    this.arguments = arguments;
  }

  void of(List<Origin> value) {
    for (Origin origin : value) {
      if (origin.depth.isPart() && !(origin.source instanceof Routine.Parameter)) {
        enterEachIn(origin);
      } else if (origin.depth.isPart() && !origin.isFartherThanAFieldIn(value)) {
        leaveToCallers(origin);
      }
    }
  }

  private void leaveToCallers(Origin parameter) {
    op.routine.noteDeed(new Deed(parameter, Deed.Kind.CALL, called, null, 0));
    for (int position = 0; position < arguments.size(); position++) {
      for (Origin argument : arguments.get(position)) {
        if (!argument.isOfInstanceField()) {
          op.routine.noteDeed(new Deed(parameter, Deed.Kind.CALL, called, argument, position));
        }
      }
    }
  }

  private void enterEachIn(Origin holder) {
    FieldSlot slot = holder.field();
    if (slot != null
        && slot.field.isStatic()
        && slot.field.owner.author == Author.GAME
        && Functions.isGenericInterface(called)) {
      op.program.calledStatics.add(slot);
    }
    for (Origin held : op.callbacksIn(holder)) {
      Callback callback = (Callback) held.source;
      if (held.depth == Depth.ITSELF && callback.type.supertypes().contains(called)) {
        for (Routine entry : callback.entries) {
          List<List<Origin>> all = boundBy(callback, entry, holder);
          all.addAll(arguments);
          op.enterOnce(entry, all);
        }
      }
    }
  }

  /** Returns what a callback brings along: itself, or what it has captured. */
  private List<List<Origin>> boundBy(Callback callback, Routine entry, Origin holder) {
    Op maker = callback.maker;
    if (maker != null && maker.routine == op.routine && holder.source == callback) {
      maker.shareOperandsWith(op);
      return maker.operandsFrom(0);
    }
    List<List<Origin>> bound = new ArrayList<>();
    List<Origin> ofHolder = Collections.singletonList(holder);
    if (maker == null) {
      bound.add(ofHolder);
    }
    for (int index = 0; maker != null && index < maker.operands.length; index++) {
      List<Origin> captured = new ArrayList<>(entry.parameters.get(index).callbacksFor(op));
      if (!holder.isOfInstanceField() && !capturesState(maker, index)) {
        captured.addAll(Origin.after(Depth.WITHIN, ofHolder));
      }
      bound.add(captured);
    }
    return bound;
  }

  /** A static list of listeners does not own an object of the state that made one of them. */
  private boolean capturesState(Op maker, int index) {
    MethodInfo method = maker.routine.method;
    return method != null
        && !method.isStatic()
        && maker.isFromArgument(index, 0)
        && op.program.isInState(method.owner);
  }
}
