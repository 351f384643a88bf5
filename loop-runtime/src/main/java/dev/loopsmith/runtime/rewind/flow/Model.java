package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import org.jspecify.annotations.Nullable;

/** What a call does, where that is known without reading its code. */
interface Model {
  void apply(Call call);

  /** Returns whether it says what the call returns, so that the code's answer is not needed. */
  default boolean hasResult() {
    return true;
  }

  /** Returns null if only the code can tell. */
  static @Nullable Model of(Call call, ClassInfo receiver, @Nullable MethodInfo method) {
    Model ofLoop = LoopCalls.modelOf(call);
    if (ofLoop != null) {
      return ofLoop;
    }
    if (call.name.equals("cast") && call.owner.name.equals("java/lang/Class")) {
      return cast -> cast.give(cast.operand(1));
    }
    ClassInfo type = method == null ? receiver : method.owner;
    if (call.mode == Call.Mode.STATIC) {
      return method == null ? UtilityModel.of(call) : null;
    } else if (method == null || Containers.isOne(type)) {
      return new NamedModel(call, receiver);
    }
    // Going through a game's own collection makes an iterator, whose fields are not followed.
    boolean iterates = call.name.equals("iterator") && type.isA("java/lang/Iterable");
    return iterates ? new NamedModel(call, receiver) : null;
  }
}
