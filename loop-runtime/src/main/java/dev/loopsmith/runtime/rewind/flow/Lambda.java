package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import java.util.Collections;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Makes a lambda or a method reference. The operands are what it captures. */
final class Lambda extends Op {
  private final InvokeDynamicInsnNode instruction;
  private @Nullable Callback callback;

  Lambda(Routine routine, InvokeDynamicInsnNode instruction) {
    super(routine);
    this.instruction = instruction;
  }

  static boolean isMadeBy(AbstractInsnNode instruction) {
    return instruction instanceof InvokeDynamicInsnNode
        && ((InvokeDynamicInsnNode) instruction)
            .bsm
            .getOwner()
            .equals("java/lang/invoke/LambdaMetafactory");
  }

  @Override
  void run() {
    Routine entry = callback().entries.get(0);
    for (int index = 0; index < operands.length; index++) {
      put(entry.parameters.get(index), operand(index), Depth.ITSELF);
    }
    give(callback().itself());
  }

  Callback callback() {
    if (callback == null) {
      ClassInfo type = program.files.named(Type.getReturnType(instruction.desc).getInternalName());
      // For the sake of the interface's default methods.
      program.instantiate(type);

      callback = new Callback(type, this, Collections.singletonList(newEntry()));
    }
    return callback;
  }

  private Routine newEntry() {
    Handle target = (Handle) instruction.bsmArgs[1];
    int count =
        Type.getArgumentCount(instruction.desc)
            + ((Type) instruction.bsmArgs[0]).getArgumentCount();
    Routine entry = new Routine(program, routine.method, count);
    ClassInfo owner = program.files.named(target.getOwner());
    int tag = target.getTag();
    Call.Mode mode =
        tag == Opcodes.H_INVOKESTATIC
            ? Call.Mode.STATIC
            : tag == Opcodes.H_INVOKEVIRTUAL || tag == Opcodes.H_INVOKEINTERFACE
                ? Call.Mode.VIRTUAL
                : Call.Mode.EXACT;
    Call call = new Call(entry, mode, owner, target.getName(), target.getDesc());
    if (tag != Opcodes.H_NEWINVOKESPECIAL) {
      entry.forwardTo(call, line);
      return entry;
    }
    Op[][] sources = new Op[count + 1][];
    sources[0] = new Op[] {entry.add(new Creation(entry, owner, false), line)};
    for (int index = 0; index < count; index++) {
      sources[index + 1] = new Op[] {entry.argument(index)};
    }
    entry.add(call, line).takes(sources);
    entry.add(new Routine.Return(entry), line).takes(new Op[][] {sources[0]});
    return entry;
  }
}
