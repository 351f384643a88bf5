package dev.loopsmith.processor;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.TypeName;
import dev.loopsmith.processor.RecordedType.Component;
import dev.loopsmith.processor.RecordedType.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Finds out which of one game's types can be recorded, and what they are made of. */
final class RecordedTypes {
  /** A generic record can name ever longer types of itself. */
  private static final int LONGEST_NAME = 1000;

  private static final Pattern BUILT_IN =
      Pattern.compile(
          "java\\.lang\\.(Boolean|Byte|Short|Character|Integer|Long|Float|Double|String)");

  private final Predicate<TypeElement> isVisible;
  private final Types types;
  private final Map<String, RecordedType> found = new LinkedHashMap<>();
  private final List<Element> named = new ArrayList<>();

  RecordedTypes(Predicate<TypeElement> isVisible, Types types) {
    this.isVisible = isVisible;
    this.types = types;
  }

  List<RecordedType> all() {
    return List.copyOf(found.values());
  }

  /** Returns the classes and members that their descriptions will name. */
  List<Element> named() {
    return named;
  }

  /**
   * Adds a type with all that is in it, or else returns the name of one that cannot be recorded.
   */
  Optional<String> add(TypeMirror type) {
    Map<String, RecordedType> added = new LinkedHashMap<>();
    Optional<String> obstacle = visit(type, added);
    if (obstacle.isEmpty()) {
      found.putAll(added);
    }
    return obstacle;
  }

  /** Spells a type the same under every compiler, with no annotations and no wildcards. */
  static String nameOf(TypeMirror mirror) {
    TypeMirror type = mirror.getKind() == TypeKind.WILDCARD ? TypeNames.upperBound(mirror) : mirror;
    if (type instanceof ArrayType array) {
      return nameOf(array.getComponentType()) + "[]";
    } else if (type instanceof DeclaredType declared) {
      String name = ((TypeElement) declared.asElement()).getQualifiedName().toString();
      return declared.getTypeArguments().isEmpty()
          ? name
          : declared.getTypeArguments().stream()
              .map(RecordedTypes::nameOf)
              .collect(joining(", ", name + "<", ">"));
    }
    return type.getKind().isPrimitive()
        ? type.getKind().name().toLowerCase(Locale.ROOT)
        : type.toString();
  }

  private Optional<String> visit(TypeMirror type, Map<String, RecordedType> added) {
    String name = nameOf(type);
    if (type.getKind() == TypeKind.ERROR) {
      throw new Unresolved("the type " + type);
    } else if (type.getKind().isPrimitive()
        || BUILT_IN.matcher(name).matches()
        || found.containsKey(name)
        || added.containsKey(name)) {
      return Optional.empty();
    }
    Kind kind = name.length() > LONGEST_NAME ? null : kindOf(type);
    if (kind == null) {
      return Optional.of(name);
    }
    List<Component> parts = new ArrayList<>();
    boolean raw = kind == Kind.RECORD && needsRawMaker((TypeElement) types.asElement(type));
    added.put(name, new RecordedType(kind, name, TypeNames.raw(type), parts, raw));
    for (Map.Entry<String, TypeMirror> part : partsOf(type, kind)) {
      Optional<String> obstacle = visit(part.getValue(), added);
      if (obstacle.isPresent()) {
        return obstacle;
      }
      TypeName parameter =
          kind == Kind.RECORD
              ? parameterOf((TypeElement) types.asElement(type), parts.size(), part.getValue(), raw)
              : null;
      parts.add(new Component(part.getKey(), nameOf(part.getValue()), parameter));
    }
    if (type instanceof DeclaredType declared) {
      named.add(declared.asElement());
    }
    if (kind == Kind.RECORD) {
      named.addAll(membersCalledOf((TypeElement) types.asElement(type)));
    }
    return Optional.empty();
  }

  /** Inference may fail on bounds, and a component's type may have arguments that have no name. */
  private boolean needsRawMaker(TypeElement record) {
    return TypeNames.isGeneric(record)
        || !record.getRecordComponents().stream()
            .allMatch(component -> TypeNames.isExact(component.asType(), isVisible));
  }

  /** The declared type, so that no other constructor is a better match than the canonical one. */
  private TypeName parameterOf(TypeElement record, int place, TypeMirror actual, boolean raw) {
    TypeMirror declared = record.getRecordComponents().get(place).asType();
    TypeMirror cast = raw ? types.erasure(declared) : declared;
    List<TypeElement> classes = TypeNames.classesIn(cast);
    named.addAll(classes);
    if (!classes.stream().allMatch(isVisible)) {
      return TypeNames.raw(actual);
    }
    return raw ? TypeNames.raw(cast) : TypeNames.of(cast, isVisible);
  }

  /** Returns a record's accessors and its canonical constructor. */
  private List<ExecutableElement> membersCalledOf(TypeElement record) {
    List<? extends Element> components = record.getRecordComponents();
    List<ExecutableElement> called = new ArrayList<>();
    for (ExecutableElement method : ElementFilter.methodsIn(record.getEnclosedElements())) {
      if (method.getParameters().isEmpty()
          && components.stream()
              .anyMatch(one -> one.getSimpleName().contentEquals(method.getSimpleName()))) {
        called.add(method);
      }
    }
    ElementFilter.constructorsIn(record.getEnclosedElements()).stream()
        .filter(
            constructor -> rawTypesOf(constructor.getParameters()).equals(rawTypesOf(components)))
        .forEach(called::add);
    return called;
  }

  private static List<String> rawTypesOf(List<? extends Element> variables) {
    return variables.stream().map(variable -> TypeNames.raw(variable.asType()).toString()).toList();
  }

  private @Nullable Kind kindOf(TypeMirror type) {
    if (type instanceof ArrayType) {
      // Java cannot make an array of a generic type.
      return nameOf(type).contains("<") ? null : Kind.ARRAY;
    }
    if (!(type instanceof DeclaredType declared)
        || !(declared.asElement() instanceof TypeElement element)
        || !isVisible.test(element)
        || declared.getTypeArguments().size() != element.getTypeParameters().size()) {
      return null;
    } else if (element.getQualifiedName().contentEquals(List.class.getName())) {
      return Kind.LIST;
    } else if (declared.getTypeArguments().stream()
        .anyMatch(argument -> argument.getKind() == TypeKind.WILDCARD)) {
      return null;
    }
    return switch (element.getKind()) {
      case ENUM -> Kind.ENUM;
      case RECORD -> Kind.RECORD;
      case INTERFACE -> element.getPermittedSubclasses().isEmpty() ? null : Kind.SEALED;
      default -> null;
    };
  }

  private List<Map.Entry<String, TypeMirror>> partsOf(TypeMirror type, Kind kind) {
    if (!(type instanceof DeclaredType declared)) {
      return List.of(Map.entry("", ((ArrayType) type).getComponentType()));
    }
    TypeElement element = (TypeElement) declared.asElement();
    return switch (kind) {
      case LIST -> List.of(Map.entry("", TypeNames.upperBound(declared.getTypeArguments().get(0))));
      case SEALED ->
          element.getPermittedSubclasses().stream()
              .sorted(Comparator.comparing(RecordedTypes::nameOf))
              .map(subtype -> Map.<String, TypeMirror>entry("", subtype))
              .toList();
      case RECORD ->
          element.getRecordComponents().stream()
              .map(
                  component ->
                      Map.entry(component.getSimpleName().toString(), typeOf(component, declared)))
              .toList();
      default -> List.of();
    };
  }

  private TypeMirror typeOf(RecordComponentElement component, DeclaredType record) {
    return TypeNames.mentionsVariable(component.asType())
        ? ((ExecutableType) types.asMemberOf(record, component.getAccessor())).getReturnType()
        : component.asType();
  }
}
