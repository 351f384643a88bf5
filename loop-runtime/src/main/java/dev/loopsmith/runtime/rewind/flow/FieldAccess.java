package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.FieldInfo;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;

/** Reads or writes a field. The operands are the object, if it has one, and the value. */
final class FieldAccess extends Op {
  final ClassInfo owner;
  final String name;
  private final boolean writes;

  /** Null for a field of the platform's. */
  final @Nullable FieldSlot slot;

  /** Whether it reads a static field only to compare that with another reference. */
  boolean isCompared;

  private final boolean isStatic;
  private final boolean isOfValue;

  FieldAccess(Routine routine, FieldInsnNode instruction) {
    super(routine);
    int opcode = instruction.getOpcode();
    owner = program.files.named(instruction.owner);
    name = instruction.name;
    writes = opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC;
    isStatic = opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC;
    isOfValue = Rules.isValue(instruction.desc);
    FieldInfo field = owner.field(name, instruction.desc);
    // Only a damaged file has an instruction of the wrong kind for its field.
    slot = field == null || field.isStatic() != isStatic ? null : program.slotOf(field);
    if (slot != null && writes) {
      slot.writes.add(this);
    }
  }

  @Override
  @Nullable FieldSlot fieldRead() {
    return writes ? null : slot;
  }

  @Override
  @Nullable FieldSlot fieldAssigned() {
    return writes ? slot : null;
  }

  int operandCount() {
    return (isStatic ? 0 : 1) + (writes ? 1 : 0);
  }

  @Override
  void run() {
    if (isStatic && slot != null) {
      initialize(slot.field.owner);
    }
    if (writes) {
      write();
    } else if (!isOfValue && Chance.of(this) == null) {
      read();
    }
  }

  private void write() {
    if (slot != null) {
      put(slot, operand(operands.length - 1), Depth.ITSELF);
    }
    if (isPartOfObject()) {
      change(operand(0));
    }
  }

  private void read() {
    if (slot != null) {
      give(slot.itself());
    }
    if (!isPartOfObject()) {
      return;
    } else if (Containers.isOne(owner)) {
      // Such as the array behind one of libGDX's lists.
      give(Origin.after(Containers.isEntry(owner) ? Depth.WITHIN : Depth.ITSELF, operand(0)));
      return;
    }
    for (Origin origin : Origin.after(Depth.WITHIN, operand(0))) {
      if (!origin.isOfInstanceField()) {
        give(origin);
      }
    }
  }

  /** Returns whether it counts as part of the object that has it. */
  private boolean isPartOfObject() {
    return !isStatic && (slot == null || !slot.isLeftOut) && !program.rules.standsApart(owner);
  }

  @Override
  public String toString() {
    return owner.shortName() + "." + name;
  }
}
