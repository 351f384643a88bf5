package dev.loopsmith.processor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** The methods of a class and all its supertypes, and which of them stands in for which. */
final class Hierarchy {
  private final TypeElement type;
  private final Elements elements;
  private final Types types;

  /** The class and its superclasses, nearest first. */
  private final List<TypeElement> classes = new ArrayList<>();

  /** Every method, ahead of any that it overrides. */
  private final List<ExecutableElement> methods = new ArrayList<>();

  /** Throws {@link Unresolved} if a supertype is missing. */
  Hierarchy(TypeElement type, ProcessingEnvironment environment) {
    this.type = type;
    this.elements = environment.getElementUtils();
    this.types = environment.getTypeUtils();
    for (TypeElement at = type; !classes.contains(at); at = resolve(at.getSuperclass())) {
      classes.add(at);
      if (at.getSuperclass().getKind() == TypeKind.NONE) {
        break;
      }
    }
    Set<TypeElement> superFirst = new LinkedHashSet<>();
    classes.forEach(owner -> addInterfaces(owner, superFirst));
    List<TypeElement> owners = new ArrayList<>(classes);
    superFirst.forEach(owner -> owners.add(classes.size(), owner));
    for (TypeElement owner : owners) {
      // By name, because compilers differ on the order of members that come from a class file.
      ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
          .sorted(Comparator.comparing(method -> method.getSimpleName().toString()))
          .forEach(methods::add);
    }
  }

  private static void addInterfaces(TypeElement owner, Set<TypeElement> superFirst) {
    for (TypeMirror mirror : owner.getInterfaces()) {
      TypeElement implemented = resolve(mirror);
      if (!superFirst.contains(implemented)) {
        addInterfaces(implemented, superFirst);
        superFirst.add(implemented);
      }
    }
  }

  private static TypeElement resolve(TypeMirror supertype) {
    // The element decides: the Eclipse compiler calls a type missing when only an argument is.
    if (supertype instanceof DeclaredType declared
        && declared.asElement() instanceof TypeElement element
        && element.asType().getKind() == TypeKind.DECLARED) {
      return element;
    }
    throw new Unresolved("its supertype " + supertype);
  }

  List<ExecutableElement> methods() {
    return methods;
  }

  /** Returns the method that a call of this one reaches: itself, or what overrides or hides it. */
  ExecutableElement implementationOf(ExecutableElement method) {
    ExecutableElement reached = method;
    // Upwards from the method, since an override can be what opens it to another package.
    for (int i = methods.indexOf(method) - 1; i >= 0; i--) {
      if (replaces(methods.get(i), reached)) {
        reached = methods.get(i);
      }
    }
    return reached;
  }

  boolean overridesHook(ExecutableElement method, HookKind kind) {
    return methods.stream()
        .anyMatch(
            other ->
                !other.equals(method)
                    && Annotation.on(other, kind.annotation).isPresent()
                    && implementationOf(other).equals(method));
  }

  boolean isOverloaded(ExecutableElement method) {
    return methods.stream()
        .anyMatch(
            other ->
                other.getSimpleName().contentEquals(method.getSimpleName())
                    && !hasSameParameters(other, method));
  }

  /** Returns whether code in the class's package can call this method through the class. */
  boolean isCallable(ExecutableElement method) {
    if (Declarations.is(method, Modifier.PUBLIC)) {
      return true;
    }
    // A package-private method is not inherited through a class of another package.
    int depth =
        Declarations.is(method, Modifier.PROTECTED)
            ? 0
            : classes.indexOf(Declarations.ownerOf(method));
    return inSamePackage(Declarations.ownerOf(method), type)
        && classes.stream()
            .limit(Math.max(0, depth))
            .allMatch(between -> inSamePackage(between, type));
  }

  /** Returns whether code in the class's package can name this type. */
  boolean isVisible(TypeElement other) {
    return Declarations.nesting(other).stream()
        .allMatch(
            level ->
                Declarations.is(level, Modifier.PUBLIC)
                    || (!Declarations.is(level, Modifier.PRIVATE) && inSamePackage(level, type)));
  }

  static boolean isStaticInInterface(ExecutableElement method) {
    return Declarations.is(method, Modifier.STATIC)
        && Declarations.ownerOf(method).getKind().isInterface();
  }

  private boolean replaces(ExecutableElement lower, ExecutableElement upper) {
    if (!lower.getSimpleName().contentEquals(upper.getSimpleName())
        || !hasSameParameters(lower, upper)
        || isStaticInInterface(upper)
        || isStaticInInterface(lower)
        || Declarations.is(upper, Modifier.PRIVATE)
        || Declarations.is(lower, Modifier.PRIVATE)) {
      return false;
    }
    return Declarations.is(upper, Modifier.PUBLIC)
        || Declarations.is(upper, Modifier.PROTECTED)
        || inSamePackage(Declarations.ownerOf(lower), Declarations.ownerOf(upper));
  }

  private boolean hasSameParameters(ExecutableElement one, ExecutableElement other) {
    return erasedParameters(one).equals(erasedParameters(other));
  }

  /** Names, not mirrors: a compiler may call a missing type the same as any other. */
  private List<String> erasedParameters(ExecutableElement method) {
    return method.getParameters().stream()
        .map(parameter -> erasedName(parameter.asType()))
        .toList();
  }

  private String erasedName(TypeMirror mirror) {
    if (mirror.getKind().isPrimitive()) {
      return mirror.getKind().name();
    }
    return mirror instanceof DeclaredType declared
        ? ((TypeElement) declared.asElement()).getQualifiedName().toString()
        : types.erasure(mirror).toString();
  }

  private boolean inSamePackage(TypeElement one, TypeElement other) {
    return Declarations.packageOf(one, elements).equals(Declarations.packageOf(other, elements));
  }
}
