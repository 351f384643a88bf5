package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.ClassFiles;
import dev.loopsmith.runtime.rewind.bytecode.Code;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Turns a method's instructions into a routine's ops. */
final class Translator {
  private final Routine routine;
  private final MethodInfo method;
  private final Code code;
  private final Map<AbstractInsnNode, Op> ops = new LinkedHashMap<>();
  private final Map<AbstractInsnNode, Integer> operandCounts = new HashMap<>();

  private Translator(Routine routine, MethodInfo method) {
    this.routine = routine;
    this.method = method;
    code = method.read();
  }

  static void fill(Routine routine, MethodInfo method) {
    new Translator(routine, method).translate();
  }

  private void translate() {
    for (int index = 0; index < code.parameters().size(); index++) {
      ops.put(code.parameters().get(index), routine.argument(index));
    }
    int line = 0;
    for (AbstractInsnNode instruction : code.instructions) {
      if (instruction instanceof LineNumberNode) {
        line = ((LineNumberNode) instruction).line;
      }
      Op op = instruction.getOpcode() >= 0 && code.canReach(instruction) ? opOf(instruction) : null;
      if (op != null) {
        ops.put(instruction, routine.add(op, line));
      }
    }
    // Only now, since in a loop a later instruction may make an operand.
    for (Map.Entry<AbstractInsnNode, Op> entry : ops.entrySet()) {
      entry.getValue().takes(operandsOf(entry.getKey()));
      noteUse(entry.getKey(), entry.getValue());
    }
    if (method.name.equals("<clinit>")) {
      noteConstants();
    } else {
      LazyFields.markSetUp(method, code, ops);
    }
  }

  private @Nullable Op opOf(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    ClassFiles files = routine.program.files;
    if (instruction instanceof FieldInsnNode) {
      FieldAccess access = new FieldAccess(routine, (FieldInsnNode) instruction);
      return taking(access.operandCount(), instruction, access);
    } else if (instruction instanceof MethodInsnNode) {
      MethodInsnNode call = (MethodInsnNode) instruction;
      Call.Mode mode =
          opcode == Opcodes.INVOKESTATIC
              ? Call.Mode.STATIC
              : opcode == Opcodes.INVOKESPECIAL ? Call.Mode.EXACT : Call.Mode.VIRTUAL;
      return taking(
          Type.getArgumentCount(call.desc) + (mode == Call.Mode.STATIC ? 0 : 1),
          instruction,
          new Call(routine, mode, files.named(call.owner), call.name, call.desc));
    } else if (Lambda.isMadeBy(instruction)) {
      InvokeDynamicInsnNode lambda = (InvokeDynamicInsnNode) instruction;
      return taking(Type.getArgumentCount(lambda.desc), instruction, new Lambda(routine, lambda));
    } else if (opcode == Opcodes.AALOAD
        || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE)) {
      return taking(opcode == Opcodes.AALOAD ? 2 : 3, instruction, new ElementAccess(routine));
    } else if (opcode == Opcodes.ARETURN) {
      return taking(1, instruction, new Routine.Return(routine));
    } else if (opcode == Opcodes.NEW) {
      return new Creation(routine, files.named(((TypeInsnNode) instruction).desc), false);
    } else if (opcode == Opcodes.ANEWARRAY) {
      return new Creation(routine, null, false);
    } else if (opcode == Opcodes.NEWARRAY || opcode == Opcodes.MULTIANEWARRAY) {
      return new Op(routine);
    }
    Object constant = opcode == Opcodes.LDC ? ((LdcInsnNode) instruction).cst : null;
    return constant instanceof Type && ((Type) constant).getSort() == Type.OBJECT
        ? new Creation(routine, files.named(((Type) constant).getInternalName()), true)
        : null;
  }

  private Op taking(int count, AbstractInsnNode instruction, Op op) {
    operandCounts.put(instruction, count);
    return op;
  }

  private Op[][] operandsOf(AbstractInsnNode instruction) {
    Op[][] operands = new Op[operandCounts.getOrDefault(instruction, 0)][];
    for (int index = 0; index < operands.length; index++) {
      List<Op> sources = new ArrayList<>(1);
      for (AbstractInsnNode source : code.sourcesOf(instruction, operands.length - 1 - index)) {
        if (ops.containsKey(source)) {
          sources.add(ops.get(source));
        }
      }
      if (sources.size() > 1) {
        // They come in the order of their addresses.
        sources.sort(Comparator.comparingInt(routine.ops::indexOf));
      }
      operands[index] = sources.toArray(new Op[0]);
    }
    return operands;
  }

  private static void noteUse(AbstractInsnNode instruction, Op op) {
    int opcode = instruction.getOpcode();
    for (Op array : opcode == Opcodes.AASTORE ? op.operands[0] : new Op[0]) {
      if (array instanceof Call && ((Call) array).name.matches("clone|copyOf")) {
        ((Call) array).isRefilled = true;
      }
    }
    if (opcode == Opcodes.GETSTATIC && instruction.getNext() != null) {
      int next = instruction.getNext().getOpcode();
      ((FieldAccess) op).isCompared = next == Opcodes.IF_ACMPEQ || next == Opcodes.IF_ACMPNE;
    }
  }

  private void noteConstants() {
    for (Map.Entry<AbstractInsnNode, Op> entry : ops.entrySet()) {
      Op op = entry.getValue();
      FieldSlot slot =
          entry.getKey().getOpcode() == Opcodes.PUTSTATIC ? ((FieldAccess) op).slot : null;
      if (slot != null
          && slot.field.isFinal()
          && slot.writes.size() == 1
          && op.operands[0].length == 1) {
        Op source = op.operands[0][0];
        slot.exactType = source instanceof Creation ? ((Creation) source).type : null;
        slot.isEmpty = makesEmpty(code.sourcesOf(entry.getKey(), 0).iterator().next());
      }
    }
  }

  private static boolean makesEmpty(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode) {
      MethodInsnNode call = (MethodInsnNode) instruction;
      return call.owner.matches("(java/util|kotlin/collections)/.*")
          && call.desc.startsWith("()Ljava/util/")
          && call.name.matches("of|empty.*");
    }
    return (instruction.getOpcode() == Opcodes.ANEWARRAY
            || instruction.getOpcode() == Opcodes.NEWARRAY)
        && instruction.getPrevious().getOpcode() == Opcodes.ICONST_0;
  }
}
