package dev.loopsmith.processor.read;

import dev.loopsmith.processor.model.HookKind;
import dev.loopsmith.processor.report.Message;
import dev.loopsmith.processor.source.AnnotationUse;
import dev.loopsmith.processor.source.Declarations;
import dev.loopsmith.processor.source.UnresolvedException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** The members of a class and all its supertypes, and which of them stands in for which. */
final class Hierarchy {
  private final TypeElement type;

  /** The class in whose package the loop is. */
  private final TypeElement viewer;

  /** The class and all its supertypes, each ahead of its own. */
  private final List<TypeElement> owners;

  private final Elements elements;
  private final Types types;

  /** The class and its superclasses, nearest first. */
  private final List<TypeElement> classes = new ArrayList<>();

  /** Every method, ahead of any that it overrides. */
  private final List<ExecutableElement> methods = new ArrayList<>();

  /** Throws {@link UnresolvedException} if a supertype is missing. */
  Hierarchy(TypeElement type, TypeElement viewer, ProcessingEnvironment environment) {
    this.viewer = viewer;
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
    owners = new ArrayList<>(classes);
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
    throw new UnresolvedException("its supertype " + supertype);
  }

  List<ExecutableElement> methods() {
    return methods;
  }

  List<TypeElement> owners() {
    return owners;
  }

  /** Returns whether some supertype is raw, which erases the types of all its members. */
  boolean hasRawSupertype() {
    return owners.stream()
        .flatMap(
            owner ->
                Stream.concat(Stream.of(owner.getSuperclass()), owner.getInterfaces().stream()))
        .anyMatch(
            supertype ->
                supertype instanceof DeclaredType declared
                    && TypeNames.isGeneric((TypeElement) declared.asElement())
                    && TypeNames.argumentsOf(declared).isEmpty());
  }

  /** Returns every field, those of supertypes first. */
  List<VariableElement> fields() {
    List<VariableElement> fields = new ArrayList<>();
    owners.forEach(owner -> fields.addAll(0, ElementFilter.fieldsIn(owner.getEnclosedElements())));
    return fields;
  }

  /** Returns why the loop cannot read this field or call this method, or null if it can. */
  @Nullable Message faultOfReading(Element member) {
    if (Declarations.isComponent(member)) {
      return Message.COMPONENT_PART;
    } else if (Declarations.is(member, Modifier.PRIVATE)) {
      return Message.PRIVATE_MEMBER;
    } else if (!isReachable(member)) {
      return Message.INACCESSIBLE_MEMBER;
    } else if (member instanceof ExecutableElement method
        && isStaticInInterface(method)
        && !isVisible(Declarations.ownerOf(method))) {
      return Message.INACCESSIBLE_OWNER;
    }
    return member instanceof VariableElement field && isHidden(field) ? Message.HIDDEN_FIELD : null;
  }

  /** Returns whether the field's name, written on this class, means another field. */
  private boolean isHidden(VariableElement field) {
    List<VariableElement> fields = fields();
    return fields.subList(fields.indexOf(field) + 1, fields.size()).stream()
        .anyMatch(other -> other.getSimpleName().contentEquals(field.getSimpleName()));
  }

  /** Returns whether the class has any hook, part or checksum, of its own or inherited. */
  boolean takesPart() {
    List<String> annotations = HookKind.memberAnnotations();
    return Stream.<Element>concat(fields().stream(), methods.stream())
        .filter(member -> !Declarations.isKotlinTwin(member))
        .anyMatch(
            member ->
                annotations.stream().anyMatch(type -> AnnotationUse.on(member, type).isPresent()));
  }

  /**
   * Returns a field's type or a method's result, for a value of this class with these arguments.
   */
  TypeMirror typeOf(Element member, DeclaredType site) {
    if (member instanceof ExecutableElement method) {
      return TypeNames.mentionsVariable(method.getReturnType())
          ? ((ExecutableType) types.asMemberOf(site, method)).getReturnType()
          : method.getReturnType();
    }
    return TypeNames.mentionsVariable(member.asType())
        ? types.asMemberOf(site, member)
        : member.asType();
  }

  /** Returns a method's parameters, for a value of this class with these arguments. */
  List<? extends TypeMirror> parametersOf(ExecutableElement method, DeclaredType site) {
    List<TypeMirror> declared = method.getParameters().stream().map(Element::asType).toList();
    return declared.stream().anyMatch(TypeNames::mentionsVariable)
        ? ((ExecutableType) types.asMemberOf(site, method)).getParameterTypes()
        : declared;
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

  boolean overridesAnnotated(ExecutableElement method, Class<?> annotation) {
    return methods.stream()
        .anyMatch(
            other ->
                !other.equals(method)
                    && AnnotationUse.on(other, annotation).isPresent()
                    && implementationOf(other).equals(method));
  }

  boolean isOverloaded(ExecutableElement method) {
    return methods.stream()
        .anyMatch(
            other ->
                other.getSimpleName().contentEquals(method.getSimpleName())
                    && !hasSameParameters(other, method));
  }

  /** Returns whether code in the viewer's package can use this member through the class. */
  boolean isReachable(Element member) {
    if (Declarations.is(member, Modifier.PUBLIC)) {
      return true;
    }
    // A package-private member is not inherited through a class of another package.
    int depth =
        Declarations.is(member, Modifier.PROTECTED)
            ? 0
            : classes.indexOf(Declarations.ownerOf(member));
    return inSamePackage(Declarations.ownerOf(member), viewer)
        && classes.stream()
            .limit(Math.max(0, depth))
            .allMatch(between -> inSamePackage(between, viewer));
  }

  /** Returns whether code in the viewer's package can name this type. */
  boolean isVisible(TypeElement other) {
    return Declarations.nesting(other).stream()
        .allMatch(
            level ->
                Declarations.is(level, Modifier.PUBLIC)
                    || (!Declarations.is(level, Modifier.PRIVATE) && inSamePackage(level, viewer)));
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
    return parametersOf(method, (DeclaredType) type.asType()).stream()
        .map(this::erasedName)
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
