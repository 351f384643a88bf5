package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.Code;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import dev.loopsmith.runtime.rewind.bytecode.Shrinking;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;

/**
 * Finds code that fills a static getter's field, an asset or a table on first use. Whenever that
 * runs, it gives the same, so it is set-up even in a tick.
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
      if (slot != null
          && (returnsOnly(slot, op)
              || isOfAsset(op, slot)
              || slot.field.descriptor.startsWith("[")
              || Shrinking.mayHaveChanged(method.owner))) {
        markGuarded(slot, entry.getKey(), code, ops);
      }
    }
  }

  /** Returns whether the method always returns the field, or what this writes to it. */
  private static boolean returnsOnly(FieldSlot slot, Op write) {
    if (!Objects.requireNonNull(write.routine.method).descriptor.startsWith("()")) {
      // What it makes would depend on its first caller.
      return false;
    }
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

  private static boolean isOfAsset(Op op, FieldSlot slot) {
    ClassInfo type = slot.field.type();
    return type != null && op.program.rules.isLeftOut(type);
  }

  /** Marks the branch that has a write, if only a null in the field leads there. */
  private static void markGuarded(
      FieldSlot slot, AbstractInsnNode write, Code code, Map<AbstractInsnNode, Op> ops) {
    AbstractInsnNode test = write;
    while (test != null && !testsForNull(test, slot, code, ops)) {
      test = test.getPrevious();
    }
    if (test == null) {
      return;
    }
    InsnList all = code.instructions;
    AbstractInsnNode target = ((JumpInsnNode) test).label;
    boolean skipsWrite = all.indexOf(target) > all.indexOf(write);
    if (test.getOpcode() == Opcodes.IFNONNULL
        ? !skipsWrite
        : skipsWrite || !followsReturn(target)) {
      return;
    }
    for (int index = all.indexOf(skipsWrite ? test : target);
        index < (skipsWrite ? all.indexOf(target) : all.size());
        index++) {
      Op op = ops.get(all.get(index));
      FieldSlot assigned =
          op != null && all.get(index).getOpcode() == Opcodes.PUTSTATIC
              ? ((FieldAccess) op).slot
              : null;
      if (op != null && (assigned == null || assigned == slot || isOfAsset(op, assigned))) {
        op.isLazySetUp = true;
      }
    }
  }

  private static boolean testsForNull(
      AbstractInsnNode test, FieldSlot slot, Code code, Map<AbstractInsnNode, Op> ops) {
    return (test.getOpcode() == Opcodes.IFNULL || test.getOpcode() == Opcodes.IFNONNULL)
        && code.canReach(test)
        && code.sourcesOf(test, 0).stream().anyMatch(source -> reads(ops.get(source), slot));
  }

  private static boolean followsReturn(AbstractInsnNode label) {
    AbstractInsnNode before = label;
    while (before != null && before.getOpcode() < 0) {
      before = before.getPrevious();
    }
    return before != null
        && (before.getOpcode() == Opcodes.GOTO
            || (before.getOpcode() >= Opcodes.IRETURN && before.getOpcode() <= Opcodes.RETURN));
  }
}
