package dev.loopsmith.processor.read;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.loopsmith.processor.source.Declarations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
    if (isInner(type)
        && withWildcards(Declarations.ownerOf(type)) instanceof ParameterizedTypeName generic) {
      return generic.nestedClass(type.getSimpleName().toString(), arguments);
    }
    return arguments.isEmpty()
        ? ClassName.get(type)
        : ParameterizedTypeName.get(ClassName.get(type), arguments.toArray(new TypeName[0]));
  }

  private static boolean isInner(TypeElement type) {
    return type.getKind() == ElementKind.CLASS
        && !Declarations.is(type, Modifier.STATIC)
        && type.getEnclosingElement() instanceof TypeElement;
  }

  /** Returns whether the class has type parameters, or is an inner class of one that has. */
  static boolean isGeneric(TypeElement type) {
    return !type.getTypeParameters().isEmpty() || isInGeneric(type);
  }

  private static boolean isInGeneric(TypeElement type) {
    return isInner(type) && isGeneric(Declarations.ownerOf(type));
  }

  /** Returns a type's arguments, with those of the classes that it is an inner class of. */
  static List<TypeMirror> argumentsOf(DeclaredType type) {
    List<TypeMirror> arguments = new ArrayList<>(type.getTypeArguments());
    if (isInGeneric((TypeElement) type.asElement())
        && type.getEnclosingType() instanceof DeclaredType outer) {
      arguments.addAll(argumentsOf(outer));
    }
    return arguments;
  }

  /**
   * Names a type exactly if the viewer can, and otherwise with wildcards alone: beside a wildcard,
   * another argument may break its bound.
   */
  static TypeName of(TypeMirror type, Predicate<TypeElement> isVisible) {
    return isExact(type, isVisible) ? exactly(type) : byClass(type, TypeNames::withWildcards);
  }

  /** Names a type with no arguments. */
  static TypeName raw(TypeMirror type) {
    return byClass(type, ClassName::get);
  }

  private static TypeName byClass(TypeMirror mirror, Function<TypeElement, TypeName> namer) {
    TypeMirror type = upperBound(mirror);
    if (type instanceof ArrayType array) {
      return ArrayTypeName.of(byClass(array.getComponentType(), namer));
    } else if (type instanceof DeclaredType declared) {
      return namer.apply((TypeElement) declared.asElement());
    }
    return type.getKind().isPrimitive()
        ? TypeName.get(type).withoutAnnotations()
        : ClassName.OBJECT;
  }

  private static TypeName exactly(TypeMirror type) {
    if (type instanceof ArrayType array) {
      return ArrayTypeName.of(exactly(array.getComponentType()));
    } else if (type instanceof WildcardType wildcard) {
      return wildcard.getSuperBound() != null
          ? WildcardTypeName.supertypeOf(exactly(wildcard.getSuperBound()))
          : wildcard.getExtendsBound() == null
              ? ANY
              : WildcardTypeName.subtypeOf(exactly(wildcard.getExtendsBound()));
    } else if (type instanceof DeclaredType declared) {
      return withArguments(
          (TypeElement) declared.asElement(),
          declared.getTypeArguments().stream().map(TypeNames::exactly).toList());
    }
    return raw(type);
  }

  /** Returns whether {@link #of} names this very type, and not a wider one. */
  static boolean isExact(TypeMirror type, Predicate<TypeElement> isVisible) {
    if (type instanceof DeclaredType declared) {
      TypeElement element = (TypeElement) declared.asElement();
      if (type.getKind() != TypeKind.DECLARED
          || !isVisible.test(element)
          || isInGeneric(element)
          || declared.getTypeArguments().size() != element.getTypeParameters().size()) {
        return false;
      }
    } else if (!(type instanceof ArrayType || type instanceof WildcardType)) {
      return type.getKind().isPrimitive();
    }
    return within(type).stream().allMatch(inner -> isExact(inner, isVisible));
  }

  /** Returns the classes that are written in a type. */
  static List<TypeElement> classesIn(TypeMirror type) {
    List<TypeElement> classes = new ArrayList<>();
    if (type.getKind() == TypeKind.DECLARED) {
      classes.add((TypeElement) ((DeclaredType) type).asElement());
    }
    within(type).forEach(inner -> classes.addAll(classesIn(inner)));
    return classes;
  }

  private static List<TypeMirror> within(TypeMirror type) {
    if (type instanceof ArrayType array) {
      return List.of(array.getComponentType());
    } else if (type instanceof WildcardType wildcard) {
      return Stream.of(wildcard.getExtendsBound(), wildcard.getSuperBound())
          .filter(Objects::nonNull)
          .toList();
    }
    return type instanceof DeclaredType declared ? argumentsOf(declared) : List.of();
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
    return type.getKind() == TypeKind.TYPEVAR
        || within(type).stream().anyMatch(TypeNames::mentionsVariable);
  }
}
