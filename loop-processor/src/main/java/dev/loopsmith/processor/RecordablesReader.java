package dev.loopsmith.processor;

import com.palantir.javapoet.ClassName;
import dev.loopsmith.Checksum;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** Collects the inputs and the checksums of a game and its parts. */
final class RecordablesReader {
  private final Types types;
  private final Problems problems;
  private final RecordedTypes recorded;
  private final Set<String> inputTypes = new LinkedHashSet<>();
  private final Set<String> unrecordable = new LinkedHashSet<>();
  private final Map<String, Recordables.Member> checksums = new LinkedHashMap<>();

  RecordablesReader(Hierarchy game, Types types, Problems problems) {
    this.types = types;
    this.problems = problems;
    recorded = new RecordedTypes(game, types);
  }

  Recordables result() {
    return new Recordables(
        recorded.all(),
        List.copyOf(inputTypes),
        List.copyOf(unrecordable),
        List.copyOf(checksums.values()));
  }

  /** Returns the classes and members that the loop will name. */
  List<Element> named() {
    return recorded.named();
  }

  void addInput(ExecutableElement hook, TypeMirror declared) {
    TypeMirror type =
        declared.getKind().isPrimitive()
            ? types.boxedClass(types.getPrimitiveType(declared.getKind())).asType()
            : declared;
    String name = RecordedTypes.nameOf(type);
    recorded
        .add(type)
        .ifPresentOrElse(
            obstacle ->
                unrecordable.add(
                    Declarations.describe(hook)
                        + " takes a "
                        + name
                        + (obstacle.typeName.equals(name)
                            ? ""
                            : ", which holds a " + obstacle.typeName)
                        + (obstacle.advice == null ? "" : ". " + obstacle.advice)),
            () -> inputTypes.add(name));
  }

  void addChecksums(Site site) {
    Hierarchy hierarchy = site.hierarchy();
    List<Element> members = new ArrayList<>(hierarchy.fields());
    members.addAll(hierarchy.methods());
    Set<Element> seen = new HashSet<>();
    for (Element member : members) {
      if (Annotation.on(member, Checksum.class).isPresent()) {
        Element read = readerOf(member, hierarchy);
        if (seen.add(read)) {
          addChecksum(site, read);
        }
      }
    }
  }

  /** On a record's component, the annotation lands on the field, but not on a written accessor. */
  private static Element readerOf(Element member, Hierarchy hierarchy) {
    if (Declarations.isComponent(member)) {
      return RecordedTypes.accessorOf(member).orElseThrow();
    }
    return member instanceof ExecutableElement method ? hierarchy.implementationOf(method) : member;
  }

  /** Such a checksum compiled under 0.2 whatever its type, since it went unseen. */
  private static boolean isMarkedOnlyAsComponent(Site site, Element member) {
    return member instanceof ExecutableElement method
        && Annotation.on(method, Checksum.class).isEmpty()
        && !site.hierarchy().overridesAnnotated(method, Checksum.class);
  }

  private void addChecksum(Site site, Element member) {
    Problems shown = problems.shownAt(site.placeInGame());
    Message fault = site.hierarchy().faultOfReading(member);
    if (member instanceof ExecutableElement method
        && (!method.getParameters().isEmpty()
            || method.getReturnType().getKind() == TypeKind.VOID)) {
      fault = Message.CHECKSUM_WITHOUT_VALUE;
    }
    if (fault != null) {
      shown.at(member, fault, Declarations.describe(member), site.game().getSimpleName());
      return;
    }
    TypeMirror type = site.hierarchy().typeOf(member, site.type());
    Unrecordable obstacle = recorded.add(type).orElse(null);
    if (obstacle != null) {
      Message message =
          obstacle.advice == null
              ? Message.UNRECORDABLE_CHECKSUM
              : Message.UNRECORDABLE_CLASS_IN_CHECKSUM;
      Object[] arguments = {Declarations.describe(member), obstacle.typeName, obstacle.advice};
      if (isMarkedOnlyAsComponent(site, member)) {
        shown.at(member, Message.UNHASHED_COMPONENT, message.format(arguments));
        return;
      }
      shown.at(member, message, arguments);
    }
    recorded.named().add(member);
    TypeElement owner =
        Declarations.ownerOf(member).getKind().isInterface()
                && site.hierarchy().isVisible(Declarations.ownerOf(member))
            ? Declarations.ownerOf(member)
            : site.element();
    Recordables.Member checksum =
        new Recordables.Member(
            site.path(),
            member.getSimpleName().toString(),
            member instanceof ExecutableElement,
            Declarations.is(member, Modifier.STATIC) ? ClassName.get(owner) : null,
            RecordedTypes.nameOf(type));
    if (checksums.putIfAbsent(checksum.label(), checksum) != null) {
      shown.at(member, Message.CHECKSUM_NAME_SHARED, Declarations.describe(member));
    }
  }
}
