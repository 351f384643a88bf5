package dev.loopsmith.runtime.rewind.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A field, as its class's file declares it. */
public final class FieldInfo {
  private static final Pattern LAST_TYPE_ARGUMENT = Pattern.compile(".*[;\\[]L([^;<]+);>+;");

  public final ClassInfo owner;
  public final String name;
  public final String descriptor;
  private final int access;
  private final @Nullable String signature;
  final List<String> annotations = new ArrayList<>(0);

  FieldInfo(
      ClassInfo owner, int access, String name, String descriptor, @Nullable String signature) {
    this.owner = owner;
    this.access = access;
    this.name = name;
    this.descriptor = descriptor;
    this.signature = signature;
  }

  public boolean isStatic() {
    return (access & Opcodes.ACC_STATIC) != 0;
  }

  public boolean isFinal() {
    return (access & Opcodes.ACC_FINAL) != 0;
  }

  /** Returns whether a compiler or an agent added it. */
  public boolean isSynthetic() {
    return (access & Opcodes.ACC_SYNTHETIC) != 0;
  }

  /** Returns whether it is a field of an enum's constants. */
  public boolean isInEnum() {
    return owner.isEnum() && !isStatic();
  }

  /** Returns whether it is that, or one of the constants, or the list of them. */
  public boolean isOfConstants() {
    return owner.isEnum() && (!isStatic() || isSynthetic() || (access & Opcodes.ACC_ENUM) != 0);
  }

  /** Returns the class whose static fields lead to it: for a constant's own class, the enum. */
  public ClassInfo holder() {
    ClassInfo parent = isInEnum() ? owner.superclass() : null;
    return parent != null && parent.author != Author.PLATFORM ? parent : owner;
  }

  public boolean has(Class<?> annotation) {
    return !annotations.isEmpty() && annotations.contains(Type.getDescriptor(annotation));
  }

  /** Returns null for a primitive or an array. */
  public @Nullable ClassInfo type() {
    return descriptor.startsWith("L")
        ? owner.files.named(descriptor.substring(1, descriptor.length() - 1))
        : null;
  }

  /** Returns the second type argument of its type, which for a map is that of the values. */
  public @Nullable ClassInfo valueType() {
    Matcher last = LAST_TYPE_ARGUMENT.matcher(signature == null ? "" : signature);
    return last.matches() ? owner.files.named(last.group(1)) : null;
  }

  @Override
  public String toString() {
    return owner.shortName() + "." + name;
  }
}
