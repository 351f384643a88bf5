package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.Code;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import dev.loopsmith.runtime.rewind.bytecode.Shrinking;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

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
      if (slot != null) {
        List<AbstractInsnNode> branch = guardedBranchOf(slot, entry.getKey(), code, ops);
        // A shrinker may have inlined the getter.
        if (!branch.isEmpty()
            && (returnsOnly(slot, op)
                || isOfAsset(op, slot)
                || (slot.field.descriptor.startsWith("[") && !usesParameter(branch, method))
                || Shrinking.mayHaveChanged(method.owner))) {
          mark(branch, slot, ops);
        }
      }
    }
  }

  private static boolean usesParameter(List<AbstractInsnNode> branch, MethodInfo method) {
    int locals =
        (Type.getArgumentsAndReturnSizes(method.descriptor) >> 2) - (method.isStatic() ? 1 : 0);
    return branch.stream()
        .anyMatch(each -> each instanceof VarInsnNode && ((VarInsnNode) each).var < locals);
  }

  /** A field that the branch reads and then assigns is a counter, and no part of the set-up. */
  private static void mark(
      List<AbstractInsnNode> branch, FieldSlot lazy, Map<AbstractInsnNode, Op> ops) {
    Set<FieldSlot> read = new HashSet<>();
    for (AbstractInsnNode instruction : branch) {
      Op op = ops.get(instruction);
      FieldSlot slot = op instanceof FieldAccess ? ((FieldAccess) op).slot : null;
      if (slot != null && slot != lazy && instruction.getOpcode() == Opcodes.GETSTATIC) {
        read.add(slot);
      }
      if (op != null && (instruction.getOpcode() != Opcodes.PUTSTATIC || !read.contains(slot))) {
        op.isLazySetUp = true;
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
    return op != null && op.fieldRead() == slot;
  }

  private static boolean isOfAsset(Op op, FieldSlot slot) {
    ClassInfo type = slot.field.type();
    return type != null && op.program.rules.isLeftOut(type);
  }

  /**
   * Returns the branch that has a write, or nothing unless only a null in the field leads there.
   */
  private static List<AbstractInsnNode> guardedBranchOf(
      FieldSlot slot, AbstractInsnNode write, Code code, Map<AbstractInsnNode, Op> ops) {
    AbstractInsnNode test = write;
    while (test != null && !testsForNull(test, slot, code, ops)) {
      test = test.getPrevious();
    }
    if (test == null) {
      return Collections.emptyList();
    }
    InsnList all = code.instructions;
    AbstractInsnNode target = ((JumpInsnNode) test).label;
    boolean skipsWrite = all.indexOf(target) > all.indexOf(write);
    if (test.getOpcode() == Opcodes.IFNONNULL
        ? !skipsWrite
        : skipsWrite || !followsReturn(target)) {
      return Collections.emptyList();
    }
    return Arrays.asList(all.toArray())
        .subList(
            all.indexOf(skipsWrite ? test : target), skipsWrite ? all.indexOf(target) : all.size());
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
