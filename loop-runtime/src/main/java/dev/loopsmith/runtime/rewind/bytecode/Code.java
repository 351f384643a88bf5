package dev.loopsmith.runtime.rewind.bytecode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** A method's instructions, and which of them made the references that each one takes. */
public final class Code {
  static final Code NONE = new Code();

  public final InsnList instructions;

  /** For each instruction, the stack before it; null if it cannot be reached. */
  private final List<@Nullable Frame<SourceValue>> frames;

  private final List<AbstractInsnNode> parameters = new ArrayList<>();

  private Code() {
    instructions = new InsnList();
    frames = Collections.emptyList();
  }

  Code(String owner, MethodNode method) throws AnalyzerException {
    instructions = method.instructions;
    frames = Arrays.asList(new Analyzer<>(new References()).analyze(owner, method));
  }

  /** Returns what stands for each parameter among the sources, with the receiver first. */
  public List<AbstractInsnNode> parameters() {
    return parameters;
  }

  public boolean canReach(AbstractInsnNode instruction) {
    return frames.get(instructions.indexOf(instruction)) != null;
  }

  /** Returns what may have made the value that is so far from the top of the stack. */
  public Set<AbstractInsnNode> sourcesOf(AbstractInsnNode user, int fromTop) {
    Frame<SourceValue> frame = Objects.requireNonNull(frames.get(instructions.indexOf(user)));
    return frame.getStack(frame.getStackSize() - 1 - fromTop).insns;
  }

  /** Sees through locals and casts. A number has no source, so most loops take one pass. */
  private final class References extends SourceInterpreter {
    private final SourceValue[] numbers = {new SourceValue(1), new SourceValue(2)};

    References() {
      super(Opcodes.ASM9);
    }

    @Override
    public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
      AbstractInsnNode standIn = new InsnNode(Opcodes.NOP);
      parameters.add(standIn);
      return only(type.getSort() >= Type.ARRAY, new SourceValue(type.getSize(), standIn));
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
      return value;
    }

    @Override
    public SourceValue newOperation(AbstractInsnNode instruction) {
      return only(
          instruction.getOpcode() == Opcodes.NEW || readsReference(instruction),
          super.newOperation(instruction));
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
      int opcode = instruction.getOpcode();
      return opcode == Opcodes.CHECKCAST
          ? value
          : only(
              opcode == Opcodes.ANEWARRAY
                  || opcode == Opcodes.NEWARRAY
                  || readsReference(instruction),
              super.unaryOperation(instruction, value));
    }

    @Override
    public SourceValue binaryOperation(
        AbstractInsnNode instruction, SourceValue first, SourceValue second) {
      return only(
          instruction.getOpcode() == Opcodes.AALOAD,
          super.binaryOperation(instruction, first, second));
    }

    @Override
    public SourceValue naryOperation(
        AbstractInsnNode instruction, List<? extends SourceValue> values) {
      return only(
          !(instruction instanceof MethodInsnNode)
              || Type.getReturnType(((MethodInsnNode) instruction).desc).getSort() >= Type.ARRAY,
          super.naryOperation(instruction, values));
    }

    private boolean readsReference(AbstractInsnNode instruction) {
      return instruction instanceof FieldInsnNode
          && ((FieldInsnNode) instruction).desc.length() > 1;
    }

    private SourceValue only(boolean isReference, SourceValue value) {
      return isReference ? value : numbers[value.size == 2 ? 1 : 0];
    }
  }
}
