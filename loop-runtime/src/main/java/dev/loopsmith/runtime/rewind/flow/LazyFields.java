package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.Code;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import dev.loopsmith.runtime.rewind.bytecode.Shrinking;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;

/**
 * Finds the part of a getter that fills a static field on first use. Whenever that runs, the getter
 * returns the same, so it is set-up even in a tick.
 */
final class LazyFields {
  private LazyFields() {}

  static void markSetUp(MethodInfo method, Code code, Map<AbstractInsnNode, Op> ops) {
    boolean isKotlinsLazy = method.name.equals("getValue") && method.owner.isA("kotlin/Lazy");
    for (Map.Entry<AbstractInsnNode, Op> entry : ops.entrySet()) {
      Op op = entry.getValue();
      op.isLazySetUp |= isKotlinsLazy;
      FieldSlot slot =
          entry.getKey().getOpcode() == Opcodes.PUTSTATIC ? ((FieldAccess) op).slot : null;
      // A shrinker may have inlined the getter.
      if (slot != null && (returnsOnly(slot, op) || Shrinking.mayHaveChanged(method.owner))) {
        markGuarded(slot, entry.getKey(), code, ops);
      }
    }
  }

  /** Returns whether the method always returns the field, or what this writes to it. */
  private static boolean returnsOnly(FieldSlot slot, Op write) {
    boolean returns = false;
    for (Op op : write.routine.ops) {
      for (Op source : op instanceof Routine.Return ? op.operands[0] : new Op[0]) {
        if (!reads(source, slot) && !Arrays.asList(write.operands[0]).contains(source)) {
          return false;
        }
        returns = true;
      }
    }
    return returns;
  }

  private static boolean reads(@Nullable Op op, FieldSlot slot) {
    return op instanceof FieldAccess && ((FieldAccess) op).slot == slot;
  }

  /** Marks from the last test for null before a write, to the end of the branch that has it. */
  private static void markGuarded(
      FieldSlot slot, AbstractInsnNode write, Code code, Map<AbstractInsnNode, Op> ops) {
    for (AbstractInsnNode test = write; test != null; test = test.getPrevious()) {
      if ((test.getOpcode() == Opcodes.IFNULL || test.getOpcode() == Opcodes.IFNONNULL)
          && code.canReach(test)
          && code.sourcesOf(test, 0).stream().anyMatch(source -> reads(ops.get(source), slot))) {
        InsnList all = code.instructions;
        int skipped = all.indexOf(((JumpInsnNode) test).label);
        int end = skipped > all.indexOf(write) ? skipped : all.size();
        for (int index = all.indexOf(test); index < end; index++) {
          Op op = ops.get(all.get(index));
          if (op != null) {
            op.isLazySetUp = true;
          }
        }
        return;
      }
    }
  }
}
