package dev.loopsmith.processor.read;

import dev.loopsmith.processor.source.Declarations;
import java.util.function.Predicate;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;

/** Questions about the types that input hooks take. */
final class InputTypes {
  private final Types types;

  InputTypes(Types types) {
    this.types = types;
  }

  /** Returns whether {@code instanceof} can tell this type, from a package that sees these. */
  static boolean isCheckable(TypeMirror type, Predicate<TypeElement> isVisible) {
    if (type instanceof ArrayType array) {
      return isCheckable(array.getComponentType(), isVisible);
    } else if (type instanceof DeclaredType declared) {
      return isVisible.test((TypeElement) declared.asElement())
          && TypeNames.argumentsOf(declared).stream()
              .allMatch(
                  argument ->
                      argument instanceof WildcardType wildcard
                          && wildcard.getExtendsBound() == null
                          && wildcard.getSuperBound() == null);
    }
    return type.getKind().isPrimitive();
  }

  /** Returns whether one object could be of both types. */
  boolean mayOverlap(TypeMirror first, TypeMirror second) {
    TypeMirror one = asObject(first);
    TypeMirror other = asObject(second);
    if (types.isSubtype(one, other) || types.isSubtype(other, one)) {
      return true;
    }
    if (!(types.asElement(one) instanceof TypeElement oneClass)
        || !(types.asElement(other) instanceof TypeElement otherClass)) {
      return false;
    }
    if (!oneClass.getPermittedSubclasses().isEmpty()) {
      return oneClass.getPermittedSubclasses().stream().anyMatch(kind -> mayOverlap(kind, other));
    } else if (!otherClass.getPermittedSubclasses().isEmpty()) {
      return mayOverlap(other, one);
    }
    return Declarations.mayBeExtended(oneClass)
        && Declarations.mayBeExtended(otherClass)
        && (oneClass.getKind().isInterface() || otherClass.getKind().isInterface());
  }

  private TypeMirror asObject(TypeMirror type) {
    return type.getKind().isPrimitive()
        ? types.boxedClass(types.getPrimitiveType(type.getKind())).asType()
        : types.erasure(type);
  }
}
