package dev.loopsmith.runtime.rewind.bytecode;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicVerifier;

/** A method, as its class's file declares it. */
public final class MethodInfo {
  public final ClassInfo owner;
  public final String name;
  public final String descriptor;
  private final int access;

  /**
   * A game's code is gone through again for a loop with other marks, or other classes in its state.
   */
  private @Nullable Code code;

  MethodInfo(ClassInfo owner, int access, String name, String descriptor) {
    this.owner = owner;
    this.access = access;
    this.name = name;
    this.descriptor = descriptor;
  }

  public boolean isStatic() {
    return (access & Opcodes.ACC_STATIC) != 0;
  }

  public boolean isAbstract() {
    return (access & Opcodes.ACC_ABSTRACT) != 0;
  }

  public boolean canBeOverridden() {
    int fixed = Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL | Opcodes.ACC_STATIC;
    return (access & fixed) == 0 && (owner.access & Opcodes.ACC_FINAL) == 0;
  }

  /** Returns whether a compiler wrote it to get at a field, so that its line says little. */
  public boolean isAccessor() {
    return name.startsWith("access$")
        || (owner.isKotlin()
            && name.length() > 3
            && name.startsWith("set")
            && owner.field(
                    Character.toLowerCase(name.charAt(3)) + name.substring(4),
                    descriptor.substring(1, descriptor.indexOf(')')))
                != null);
  }

  /** Reads its instructions. It has none if it is abstract or native, or they cannot be read. */
  public Code read() {
    if (code == null) {
      code = readAnew();
    }
    return code;
  }

  private Code readAnew() {
    try {
      return new Code(owner.name, parse());
    } catch (AnalyzerException
        | RuntimeException
        | AssertionError
        | OutOfMemoryError
        | StackOverflowError failure) {
      owner.files.noteUnread(owner.name, failure);
      return Code.NONE;
    }
  }

  /** Returns false if its instructions do not fit their operands, so that no JVM would run them. */
  public boolean isSound() {
    try {
      new Analyzer<>(new BasicVerifier()).analyze(owner.name, parse());
      return true;
    } catch (AnalyzerException | RuntimeException | AssertionError failure) {
      owner.files.noteUnread(owner.name, failure);
      return false;
    }
  }

  private MethodNode parse() {
    MethodNode node = new MethodNode(Opcodes.ASM9, access, name, descriptor, null, null);
    Objects.requireNonNull(owner.reader).accept(new Picker(node), ClassReader.SKIP_FRAMES);
    return node;
  }

  /** The reader skips the code of every other method. */
  private static final class Picker extends ClassVisitor {
    private final MethodNode wanted;

    Picker(MethodNode wanted) {
      super(Opcodes.ASM9);
      this.wanted = wanted;
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
        int access,
        String name,
        String descriptor,
        @Nullable String signature,
        String @Nullable [] thrown) {
      return name.equals(wanted.name) && descriptor.equals(wanted.desc) ? wanted : null;
    }
  }
}
