package dev.loopsmith.processor.read;

import com.palantir.javapoet.ClassName;
import dev.loopsmith.Checksum;
import dev.loopsmith.processor.model.SchemaModel;
import dev.loopsmith.processor.report.Message;
import dev.loopsmith.processor.report.Problems;
import dev.loopsmith.processor.source.AnnotationUse;
import dev.loopsmith.processor.source.Declarations;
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
final class SchemaReader {
  private final Types types;
  private final Problems problems;
  private final RecordedTypeReader recorded;
  private final Set<String> inputTypes = new LinkedHashSet<>();
  private final Set<String> unrecordable = new LinkedHashSet<>();
  private final Map<String, SchemaModel.Member> checksums = new LinkedHashMap<>();

  SchemaReader(Hierarchy game, Types types, Problems problems) {
    this.types = types;
    this.problems = problems;
    recorded = new RecordedTypeReader(game, types);
  }

  SchemaModel result() {
    return new SchemaModel(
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
    String name = RecordedTypeReader.nameOf(type);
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

  void addChecksums(OwnerSite site) {
    Hierarchy hierarchy = site.hierarchy();
    List<Element> members = new ArrayList<>(hierarchy.fields());
    members.addAll(hierarchy.methods());
    Set<Element> seen = new HashSet<>();
    for (Element member : members) {
      if (AnnotationUse.on(member, Checksum.class).isPresent()) {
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
      return RecordedTypeReader.accessorOf(member).orElseThrow();
    }
    return member instanceof ExecutableElement method ? hierarchy.implementationOf(method) : member;
  }

  /** Such a checksum compiled under 0.2 whatever its type, since it went unseen. */
  private static boolean isMarkedOnlyAsComponent(OwnerSite site, Element member) {
    return member instanceof ExecutableElement method
        && AnnotationUse.on(method, Checksum.class).isEmpty()
        && !site.hierarchy().overridesAnnotated(method, Checksum.class);
  }

  private void addChecksum(OwnerSite site, Element member) {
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
    UnrecordableException obstacle = recorded.add(type).orElse(null);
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
    SchemaModel.Member checksum =
        new SchemaModel.Member(
            site.path(),
            member.getSimpleName().toString(),
            member instanceof ExecutableElement,
            Declarations.is(member, Modifier.STATIC) ? ClassName.get(owner) : null,
            RecordedTypeReader.nameOf(type));
    if (checksums.putIfAbsent(checksum.label(), checksum) != null) {
      shown.at(member, Message.CHECKSUM_NAME_SHARED, Declarations.describe(member));
    }
  }
}
