package dev.loopsmith.processor;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Names types as generated code can, where no type variable is in scope. */
final class TypeNames {
  private static final TypeName ANY = WildcardTypeName.subtypeOf(Object.class);

  private TypeNames() {}

  /** Returns the class with a wildcard for each type parameter. */
  static TypeName withWildcards(TypeElement type) {
    return withArguments(type, Collections.nCopies(type.getTypeParameters().size(), ANY));
  }

  private static TypeName withArguments(TypeElement type, List<TypeName> arguments) {
    if (type.getKind() == ElementKind.CLASS
        && !Declarations.is(type, Modifier.STATIC)
        && type.getEnclosingElement() instanceof TypeElement outer
        && withWildcards(outer) instanceof ParameterizedTypeName generic) {
      return generic.nestedClass(type.getSimpleName().toString(), arguments);
    }
    return arguments.isEmpty()
        ? ClassName.get(type)
        : ParameterizedTypeName.get(ClassName.get(type), arguments.toArray(new TypeName[0]));
  }

  /** Names a type, with a wildcard for each argument that the viewer cannot name. */
  static TypeName of(TypeMirror type, Predicate<TypeElement> isVisible) {
    if (type instanceof ArrayType array) {
      return ArrayTypeName.of(of(array.getComponentType(), isVisible));
    }
    if (!(type instanceof DeclaredType declared)) {
      return TypeName.get(type).withoutAnnotations();
    }
    TypeElement element = (TypeElement) declared.asElement();
    if (declared.getTypeArguments().isEmpty()) {
      return withWildcards(element);
    }
    List<TypeName> arguments = new ArrayList<>();
    for (TypeMirror argument : declared.getTypeArguments()) {
      TypeMirror named =
          argument instanceof WildcardType wildcard ? wildcard.getExtendsBound() : argument;
      if (named == null || !isExact(named, isVisible)) {
        arguments.add(ANY);
      } else {
        arguments.add(
            argument instanceof WildcardType
                ? WildcardTypeName.subtypeOf(of(named, isVisible))
                : of(named, isVisible));
      }
    }
    return withArguments(element, arguments);
  }

  /** Returns whether {@link #of} names this very type, and not a wider one. */
  private static boolean isExact(TypeMirror type, Predicate<TypeElement> isVisible) {
    if (type instanceof ArrayType array) {
      return isExact(array.getComponentType(), isVisible);
    } else if (type instanceof WildcardType wildcard) {
      TypeMirror bound = wildcard.getExtendsBound();
      return wildcard.getSuperBound() == null && (bound == null || isExact(bound, isVisible));
    } else if (type instanceof DeclaredType declared) {
      TypeElement element = (TypeElement) declared.asElement();
      return type.getKind() == TypeKind.DECLARED
          && isVisible.test(element)
          && declared.getTypeArguments().size() == element.getTypeParameters().size()
          && declared.getTypeArguments().stream()
              .allMatch(argument -> isExact(argument, isVisible));
    }
    return type.getKind().isPrimitive();
  }

  /** Returns what is known of a value of this type: for a variable or a wildcard, its bound. */
  static TypeMirror upperBound(TypeMirror type) {
    if (type instanceof TypeVariable variable) {
      return upperBound(variable.getUpperBound());
    } else if (type.getKind() == TypeKind.INTERSECTION) {
      return ((IntersectionType) type).getBounds().get(0);
    } else if (type instanceof WildcardType wildcard && wildcard.getExtendsBound() != null) {
      return upperBound(wildcard.getExtendsBound());
    }
    return type;
  }

  static boolean mentionsVariable(TypeMirror type) {
    if (type instanceof ArrayType array) {
      return mentionsVariable(array.getComponentType());
    } else if (type instanceof WildcardType wildcard) {
      return wildcard.getExtendsBound() != null && mentionsVariable(wildcard.getExtendsBound());
    }
    return type.getKind() == TypeKind.TYPEVAR
        || (type instanceof DeclaredType declared
            && declared.getTypeArguments().stream().anyMatch(TypeNames::mentionsVariable));
  }
}
