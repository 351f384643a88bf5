package dev.loopsmith.processor.read;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.TypeName;
import dev.loopsmith.processor.model.RecordedType;
import dev.loopsmith.processor.model.RecordedType.Component;
import dev.loopsmith.processor.model.RecordedType.Kind;
import dev.loopsmith.processor.read.ValueStructure.Slot;
import dev.loopsmith.processor.report.Message;
import dev.loopsmith.processor.source.Declarations;
import dev.loopsmith.processor.source.UnresolvedException;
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
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/** Finds out which of one game's types can be recorded, and what they are made of. */
final class RecordedTypeReader {
  /** A generic record can name ever longer types of itself. */
  private static final int LONGEST_NAME = 1000;

  private static final Pattern BUILT_IN =
      Pattern.compile(
          "java\\.lang\\.(Boolean|Byte|Short|Character|Integer|Long|Float|Double|String)");

  private final Hierarchy game;
  private final Predicate<TypeElement> isVisible;
  private final Types types;
  private final Map<String, RecordedType> found = new LinkedHashMap<>();
  private final List<Element> named = new ArrayList<>();

  RecordedTypeReader(Hierarchy game, Types types) {
    this.game = game;
    isVisible = game::isVisible;
    this.types = types;
  }

  List<RecordedType> all() {
    return List.copyOf(found.values());
  }

  /** Returns the classes and members that their descriptions will name. */
  List<Element> named() {
    return named;
  }

  /** Adds a type with all that is in it, or else returns why one of those cannot be recorded. */
  Optional<UnrecordableException> add(TypeMirror type) {
    Map<String, RecordedType> added = new LinkedHashMap<>();
    int namedBefore = named.size();
    try {
      visit(type, added);
    } catch (UnrecordableException obstacle) {
      named.subList(namedBefore, named.size()).clear();
      return Optional.of(obstacle);
    }
    found.putAll(added);
    return Optional.empty();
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
              .map(RecordedTypeReader::nameOf)
              .collect(joining(", ", name + "<", ">"));
    }
    return type.getKind().isPrimitive()
        ? type.getKind().name().toLowerCase(Locale.ROOT)
        : type.toString();
  }

  private void visit(TypeMirror type, Map<String, RecordedType> added)
      throws UnrecordableException {
    String name = nameOf(type);
    if (type.getKind() == TypeKind.ERROR) {
      throw new UnresolvedException("the type " + type);
    } else if (type.getKind().isPrimitive()
        || BUILT_IN.matcher(name).matches()
        || found.containsKey(name)
        || added.containsKey(name)) {
      return;
    } else if (name.length() > LONGEST_NAME) {
      throw new UnrecordableException(name);
    } else if (type instanceof ArrayType array && !name.contains("<")) {
      // Java cannot make an array of a generic type.
      visitHolder(Kind.ARRAY, type, List.of(array.getComponentType()), added);
      return;
    }
    if (!(type instanceof DeclaredType declared)) {
      throw new UnrecordableException(name);
    }
    Element element = declared.asElement();
    try {
      visitDeclared(declared, added);
    } catch (UnresolvedException missing) {
      // To wait would fail a game that need not record, if the type never comes or is its loop.
      if (element.getKind() == ElementKind.CLASS) {
        throw new UnrecordableException(
            name, Message.CLASS_INCOMPLETE, element.getSimpleName(), missing.what);
      }
      throw missing;
    }
    named.add(element);
  }

  private void visitDeclared(DeclaredType type, Map<String, RecordedType> added)
      throws UnrecordableException {
    TypeElement element = (TypeElement) type.asElement();
    List<? extends TypeMirror> arguments = type.getTypeArguments();
    boolean isRaw = arguments.size() != element.getTypeParameters().size();
    if (!isVisible.test(element)) {
      throw new UnrecordableException(
          nameOf(type), Message.CLASS_NOT_VISIBLE, element.getSimpleName());
    } else if (!isRaw && element.getQualifiedName().contentEquals(List.class.getName())) {
      visitHolder(Kind.LIST, type, List.of(TypeNames.upperBound(arguments.get(0))), added);
    } else if (element.getKind() == ElementKind.ENUM) {
      visitHolder(Kind.ENUM, type, List.of(), added);
    } else if (FinalClassReader.isKotlin(element)
        && (element.getKind().isInterface() || Declarations.is(element, Modifier.ABSTRACT))
        && element.getPermittedSubclasses().isEmpty()) {
      throw new UnrecordableException(
          nameOf(type), Message.KOTLIN_SUPERTYPE, element.getSimpleName());
    } else if (element.getKind().isInterface() && element.getPermittedSubclasses().isEmpty()) {
      throw new UnrecordableException(nameOf(type));
    } else if (isRaw || arguments.stream().anyMatch(one -> one.getKind() == TypeKind.WILDCARD)) {
      throw new UnrecordableException(
          nameOf(type), Message.CLASS_WITHOUT_ARGUMENTS, element.getSimpleName());
    } else if (isOnlyItsSubtypes(element)) {
      visitHolder(
          Kind.SEALED,
          type,
          element.getPermittedSubclasses().stream()
              .sorted(Comparator.comparing(RecordedTypeReader::nameOf))
              .toList(),
          added);
    } else if (element.getKind() == ElementKind.RECORD) {
      visitStructure(Kind.RECORD, type, structureOfRecord(type), added);
    } else {
      ValueStructure structure = FinalClassReader.read(type, game, types);
      boolean isObject = structure.makers().get(0).getKind() == ElementKind.FIELD;
      visitStructure(isObject ? Kind.OBJECT : Kind.CLASS, type, structure, added);
    }
  }

  private static boolean isOnlyItsSubtypes(TypeElement type) {
    return !type.getPermittedSubclasses().isEmpty()
        && (type.getKind().isInterface() || Declarations.is(type, Modifier.ABSTRACT));
  }

  private void visitHolder(
      Kind kind,
      TypeMirror type,
      List<? extends TypeMirror> inside,
      Map<String, RecordedType> added)
      throws UnrecordableException {
    List<Component> parts =
        inside.stream().map(part -> new Component("", "", nameOf(part), null)).toList();
    added.put(
        nameOf(type), new RecordedType(kind, nameOf(type), TypeNames.raw(type), parts, false));
    for (TypeMirror part : inside) {
      visit(part, added);
    }
  }

  private void visitStructure(
      Kind kind, DeclaredType type, ValueStructure structure, Map<String, RecordedType> added)
      throws UnrecordableException {
    // Inference may fail on bounds, and a component's type may have arguments that have no name.
    boolean raw =
        TypeNames.isGeneric((TypeElement) type.asElement())
            || !structure.slots().stream()
                .allMatch(slot -> TypeNames.isExact(slot.parameter(), isVisible));
    List<Component> parts = new ArrayList<>();
    added.put(nameOf(type), new RecordedType(kind, nameOf(type), TypeNames.raw(type), parts, raw));
    for (Slot slot : structure.slots()) {
      visit(slot.type(), added);
      Element reader = slot.reader();
      String reading = reader.getSimpleName() + (reader instanceof ExecutableElement ? "()" : "");
      parts.add(new Component(slot.label(), reading, nameOf(slot.type()), castOf(slot, raw)));
      named.add(reader);
    }
    named.addAll(structure.makers());
  }

  /** The declared type, so that no other constructor is a better match than the chosen one. */
  private TypeName castOf(Slot slot, boolean raw) {
    TypeMirror cast = raw ? types.erasure(slot.parameter()) : slot.parameter();
    List<TypeElement> classes = TypeNames.classesIn(cast);
    named.addAll(classes);
    if (!classes.stream().allMatch(isVisible)) {
      return TypeNames.raw(slot.type());
    }
    return raw ? TypeNames.raw(cast) : TypeNames.of(cast, isVisible);
  }

  private ValueStructure structureOfRecord(DeclaredType type) {
    TypeElement record = (TypeElement) type.asElement();
    List<Slot> slots = new ArrayList<>();
    for (RecordComponentElement component : record.getRecordComponents()) {
      ExecutableElement accessor = accessorOf(component).orElseGet(component::getAccessor);
      TypeMirror declared = component.asType();
      slots.add(
          new Slot(
              component.getSimpleName().toString(),
              TypeNames.mentionsVariable(declared) ? game.typeOf(accessor, type) : declared,
              declared,
              accessor));
    }
    return new ValueStructure(
        slots,
        ElementFilter.constructorsIn(record.getEnclosedElements()).stream()
            .filter(
                one ->
                    rawTypesOf(one.getParameters())
                        .equals(rawTypesOf(record.getRecordComponents())))
            .toList());
  }

  /** Returns the accessor of a record's component, given the component or its field. */
  static Optional<ExecutableElement> accessorOf(Element component) {
    return ElementFilter.methodsIn(Declarations.ownerOf(component).getEnclosedElements()).stream()
        .filter(method -> method.getParameters().isEmpty())
        .filter(method -> method.getSimpleName().contentEquals(component.getSimpleName()))
        .findFirst();
  }

  private static List<String> rawTypesOf(List<? extends Element> variables) {
    return variables.stream().map(variable -> TypeNames.raw(variable.asType()).toString()).toList();
  }
}
