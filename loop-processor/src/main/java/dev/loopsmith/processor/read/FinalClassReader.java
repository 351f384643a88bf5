package dev.loopsmith.processor.read;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import dev.loopsmith.processor.read.ValueStructure.Slot;
import dev.loopsmith.processor.report.Message;
import dev.loopsmith.processor.source.AnnotationUse;
import dev.loopsmith.processor.source.Declarations;
import dev.loopsmith.processor.source.UnresolvedException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/**
 * Finds the structure that lets a final class stand in for a record. A processor cannot see what a
 * constructor does with its arguments, so the runtime checks each value that it makes by one.
 */
final class FinalClassReader {
  /** Their fields differ between versions, and {@code --release} and android.jar hide them. */
  private static final Pattern PLATFORM =
      Pattern.compile(
          "(javax?|jdk|sun|com\\.sun|org\\.(w3c\\.dom|xml\\.sax|ietf\\.jgss|omg)|android|dalvik)\\..*");

  private final DeclaredType type;
  private final TypeElement element;
  private final Hierarchy game;
  private final Types types;

  /** The class and its superclasses but {@code Object}, nearest first. */
  private final List<TypeElement> classes = new ArrayList<>();

  /** The fields of an instance, those of superclasses first. */
  private final List<VariableElement> fields = new ArrayList<>();

  private FinalClassReader(DeclaredType type, Hierarchy game, Types types) {
    this.type = type;
    element = (TypeElement) type.asElement();
    this.game = game;
    this.types = types;
  }

  static ValueStructure read(DeclaredType type, Hierarchy game, Types types)
      throws UnrecordableException {
    return new FinalClassReader(type, game, types).read();
  }

  private ValueStructure read() throws UnrecordableException {
    if (isOfPlatform(element)) {
      throw isObject(element)
          ? new UnrecordableException(RecordedTypeReader.nameOf(type))
          : refusal(Message.PLATFORM_CLASS, element.getSimpleName());
    } else if (!Declarations.is(element, Modifier.FINAL)) {
      throw refusal(Message.CLASS_NOT_FINAL, element.getSimpleName());
    } else if (element.getNestingKind().isNested() && !Declarations.is(element, Modifier.STATIC)) {
      throw refusal(Message.INNER_CLASS, element.getSimpleName());
    }
    findFields();
    List<VariableElement> instances = fields.isEmpty() ? namedInstances() : List.of();
    if (!instances.isEmpty()) {
      return structureOfSingleton(instances.get(0));
    }
    for (VariableElement field : fields) {
      checkField(field);
    }
    Construction construction = bestConstruction();
    List<Slot> slots = new ArrayList<>();
    for (VariableElement field : construction.arguments()) {
      slots.add(
          new Slot(
              field.getSimpleName().toString(),
              game.typeOf(field, type),
              construction.constructor().getParameters().get(slots.size()).asType(),
              readerOf(field)));
    }
    return new ValueStructure(slots, List.of(construction.constructor()));
  }

  private void findFields() throws UnrecordableException {
    TypeElement at = element;
    while (!isObject(at) && !classes.contains(at)) {
      if (isOfPlatform(at)) {
        throw refusal(Message.PLATFORM_SUPERCLASS, element.getSimpleName(), at.getSimpleName());
      }
      classes.add(at);
      fields.addAll(
          0, fieldsOf(at).stream().filter(one -> !Declarations.is(one, Modifier.STATIC)).toList());
      if (at.getSuperclass().getKind() != TypeKind.DECLARED) {
        throw new UnresolvedException("the type " + at.getSuperclass());
      }
      at = (TypeElement) types.asElement(at.getSuperclass());
    }
  }

  private List<VariableElement> namedInstances() {
    return fieldsOf(element).stream()
        .filter(field -> element.equals(types.asElement(field.asType())))
        .toList();
  }

  /** With no fields, only identity tells such values apart, and a new one would equal none. */
  private ValueStructure structureOfSingleton(VariableElement instance)
      throws UnrecordableException {
    if (!isKotlin(element) || !instance.getSimpleName().contentEquals("INSTANCE")) {
      throw refusal(Message.KNOWN_BY_IDENTITY, element.getSimpleName());
    }
    // Kotlin makes an object's properties static.
    for (VariableElement field : fieldsOf(element)) {
      if (!field.equals(instance) && field.getConstantValue() == null) {
        throw refusal(Message.OBJECT_WITH_STATE, Declarations.describe(field));
      }
    }
    return new ValueStructure(List.of(), List.of(instance));
  }

  /** A transient field is no exception, since a hook can read it like any other. */
  private void checkField(VariableElement field) throws UnrecordableException {
    if (!Declarations.is(field, Modifier.FINAL)) {
      throw refusal(Message.FIELD_NOT_FINAL, Declarations.describe(field));
    } else if (isHidden(field, element)) {
      throw refusal(Message.FIELD_NAME_SHARED, Declarations.describe(field));
    }
  }

  /** Returns whether a type on the way up to this field, or beside that way, has its name too. */
  private boolean isHidden(VariableElement field, TypeElement from) {
    if (from.equals(Declarations.ownerOf(field))) {
      return false;
    }
    return fieldsOf(from).stream()
            .anyMatch(other -> other.getSimpleName().contentEquals(field.getSimpleName()))
        || types.directSupertypes(from.asType()).stream()
            .anyMatch(
                above ->
                    types.asElement(above) instanceof TypeElement next && isHidden(field, next));
  }

  /** The field itself comes first, since a method may give something else. */
  private Element readerOf(VariableElement field) throws UnrecordableException {
    if (isReachable(field)) {
      return field;
    }
    String name = field.getSimpleName().toString();
    String raised = Character.toUpperCase(name.charAt(0)) + name.substring(1);
    // The last is the JavaBeans getter of a name such as xPos.
    for (String getter : List.of(name, "get" + raised, "is" + raised, "get" + name)) {
      Optional<ExecutableElement> found = methodNamed(getter).filter(one -> reads(one, field));
      if (found.isPresent()) {
        return found.get();
      }
    }
    throw refusal(
        Message.FIELD_UNREADABLE, Declarations.describe(field), typeNameOf(field), name, raised);
  }

  private Optional<ExecutableElement> methodNamed(String name) {
    return classes.stream()
        .flatMap(owner -> ElementFilter.methodsIn(owner.getEnclosedElements()).stream())
        .filter(method -> method.getParameters().isEmpty())
        .filter(
            method ->
                method.getSimpleName().contentEquals(name)
                    // Kotlin adds the module's name to that of an internal property's getter.
                    || (method.getSimpleName().toString().startsWith(name + "$")
                        && isKotlin(Declarations.ownerOf(method))
                        && !Declarations.is(method, Modifier.STATIC)))
        .findFirst();
  }

  private boolean reads(ExecutableElement method, VariableElement field) {
    return isReachable(method)
        && !Declarations.is(method, Modifier.STATIC)
        && method.getTypeParameters().isEmpty()
        && method.getThrownTypes().stream().allMatch(this::isUnchecked)
        && typeNameOf(method).equals(typeNameOf(field));
  }

  private boolean isUnchecked(TypeMirror thrown) {
    return types.asElement(thrown) instanceof TypeElement exception
        && (exception.getQualifiedName().contentEquals(RuntimeException.class.getName())
            || exception.getQualifiedName().contentEquals(Error.class.getName())
            || isUnchecked(exception.getSuperclass()));
  }

  /**
   * A constructor, and the field that each of its parameters stands for.
   *
   * @param namesakes how many of the parameters have their field's name
   */
  private record Construction(
      ExecutableElement constructor, List<VariableElement> arguments, int namesakes) {}

  /** The last rule only makes the choice the same under every compiler. */
  private Construction bestConstruction() throws UnrecordableException {
    return ElementFilter.constructorsIn(element.getEnclosedElements()).stream()
        .filter(one -> isReachable(one) && one.getTypeParameters().isEmpty())
        .flatMap(one -> constructionBy(one).stream())
        .min(
            Comparator.comparing((Construction one) -> !one.arguments().equals(fields))
                .thenComparing(one -> -one.namesakes())
                .thenComparing(one -> signatureOf(one.arguments())))
        .orElseThrow(
            () ->
                refusal(Message.NO_FULL_CONSTRUCTOR, element.getSimpleName(), signatureOf(fields)));
  }

  /** A class file may have no names, so a parameter with no namesake takes the next of its type. */
  private Optional<Construction> constructionBy(ExecutableElement constructor) {
    List<String> taken =
        game.parametersOf(constructor, type).stream().map(RecordedTypeReader::nameOf).toList();
    if (!taken.stream()
        .sorted()
        .toList()
        .equals(fields.stream().map(this::typeNameOf).sorted().toList())) {
      return Optional.empty();
    }
    List<Optional<VariableElement>> namesakes =
        IntStream.range(0, taken.size())
            .mapToObj(i -> namesakeOf(constructor.getParameters().get(i), taken.get(i)))
            .toList();
    List<VariableElement> left = new ArrayList<>(fields);
    namesakes.forEach(namesake -> namesake.ifPresent(left::remove));
    int count = fields.size() - left.size();
    List<VariableElement> arguments = new ArrayList<>();
    for (int i = 0; i < taken.size(); i++) {
      String wanted = taken.get(i);
      VariableElement field =
          namesakes
              .get(i)
              .or(() -> left.stream().filter(one -> typeNameOf(one).equals(wanted)).findFirst())
              .orElseThrow();
      left.remove(field);
      arguments.add(field);
    }
    return Optional.of(new Construction(constructor, arguments, count));
  }

  private Optional<VariableElement> namesakeOf(VariableElement parameter, String typeName) {
    return fields.stream()
        .filter(field -> field.getSimpleName().contentEquals(parameter.getSimpleName()))
        .filter(field -> typeNameOf(field).equals(typeName))
        .findFirst();
  }

  private String signatureOf(List<VariableElement> arguments) {
    return arguments.stream()
        .map(field -> typeNameOf(field) + " " + field.getSimpleName())
        .collect(joining(", "));
  }

  private String typeNameOf(Element member) {
    TypeMirror mirror = game.typeOf(member, type);
    if (member.getKind() == ElementKind.FIELD && mirror.getKind() == TypeKind.ERROR) {
      throw new UnresolvedException("the type " + mirror);
    }
    return RecordedTypeReader.nameOf(mirror);
  }

  /** A member that is not public is not inherited through a class of another package. */
  private boolean isReachable(Element member) {
    TypeElement owner = Declarations.ownerOf(member);
    return Declarations.is(member, Modifier.PUBLIC)
        || (!Declarations.is(member, Modifier.PRIVATE)
            && game.isReachable(member)
            && classes.subList(0, classes.indexOf(owner)).stream()
                .allMatch(between -> packageOf(between).equals(packageOf(owner))));
  }

  private static String packageOf(TypeElement type) {
    return ClassName.get(type).packageName();
  }

  private static List<VariableElement> fieldsOf(TypeElement owner) {
    return ElementFilter.fieldsIn(owner.getEnclosedElements());
  }

  private static boolean isObject(TypeElement type) {
    return type.getQualifiedName().contentEquals(Object.class.getName());
  }

  private static boolean isOfPlatform(TypeElement type) {
    return PLATFORM.matcher(type.getQualifiedName()).matches();
  }

  static boolean isKotlin(TypeElement type) {
    return AnnotationUse.on(type, "kotlin.Metadata").isPresent();
  }

  private UnrecordableException refusal(Message cause, Object... arguments) {
    return new UnrecordableException(RecordedTypeReader.nameOf(type), cause, arguments);
  }
}
