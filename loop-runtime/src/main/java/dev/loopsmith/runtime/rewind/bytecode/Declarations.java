package dev.loopsmith.runtime.rewind.bytecode;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Fills in a class from its file, less the code. */
final class Declarations extends ClassVisitor {
  private final ClassInfo type;

  Declarations(ClassInfo type) {
    super(Opcodes.ASM9);
    this.type = type;
  }

  @Override
  public void visitSource(@Nullable String file, @Nullable String map) {
    type.sourceFile = file;
    type.sourceMap = map;
  }

  @Override
  public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean isVisible) {
    type.annotations.add(descriptor);
    return null;
  }

  @Override
  public void visitPermittedSubclass(String name) {
    type.permitted.add(name);
  }

  @Override
  public void visitInnerClass(
      String name, @Nullable String outer, @Nullable String simpleName, int access) {
    if (name.equals(type.name)) {
      type.access = access;
      type.outer = outer;
      type.simpleName = outer == null ? null : simpleName;
    }
  }

  @Override
  public FieldVisitor visitField(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      @Nullable Object value) {
    FieldInfo field = new FieldInfo(type, access, name, descriptor, signature);
    type.fields.put(name + descriptor, field);
    return new FieldVisitor(api) {
      @Override
      public @Nullable AnnotationVisitor visitAnnotation(String annotation, boolean isVisible) {
        field.annotations.add(annotation);
        return null;
      }
    };
  }

  @Override
  public @Nullable MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] thrown) {
    type.methods.put(name + descriptor, new MethodInfo(type, access, name, descriptor));
    return null;
  }
}
