package dev.loopsmith.processor.read;

import dev.loopsmith.Checksum;
import dev.loopsmith.LoopPart;
import dev.loopsmith.processor.report.Message;
import dev.loopsmith.processor.report.Problems;
import dev.loopsmith.processor.source.AnnotationUse;
import dev.loopsmith.processor.source.Declarations;
import dev.loopsmith.processor.source.UnresolvedException;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Notes the checksums and parts that a class has, and the part's type that holds it lacks. */
public final class SubclassMembersCheck {
  private final TypeElement type;
  private final Hierarchy hierarchy;
  private final ProcessingEnvironment environment;
  private final PartTypes partTypes;

  private SubclassMembersCheck(
      TypeElement type, ProcessingEnvironment environment, PartTypes partTypes) {
    this.type = type;
    this.hierarchy = new Hierarchy(type, type, environment);
    this.environment = environment;
    this.partTypes = partTypes;
  }

  public static Problems check(
      TypeElement type, ProcessingEnvironment environment, PartTypes partTypes) {
    Problems problems = new Problems();
    if (!partTypes.isCalled(type) && partTypes.couldHold(type)) {
      try {
        new SubclassMembersCheck(type, environment, partTypes).note(problems);
      } catch (UnresolvedException ignored) {
        // A note is not worth a later round.
      }
    }
    return problems;
  }

  private void note(Problems problems) {
    TypeElement holder = partTypes.holderOf(hierarchy).orElseThrow();
    List<Element> members = new ArrayList<>(hierarchy.fields());
    members.addAll(hierarchy.methods());
    for (Element member : members) {
      boolean isChecksum = AnnotationUse.on(member, Checksum.class).isPresent();
      boolean isOwn = Declarations.ownerOf(member).equals(type);
      Element place = isOwn ? member : type;
      if ((isChecksum || AnnotationUse.on(member, LoopPart.class).isPresent())
          && !Declarations.isComponent(member)
          && (isOwn || !comesThroughPartType(member))
          && !overridesChecksum(member)
          && !Declarations.suppresses(place, "loopsmith:part")) {
        problems.at(
            place,
            isChecksum ? Message.CHECKSUM_BEYOND_PART : Message.PART_BEYOND_PART,
            Declarations.describe(member),
            holder.getSimpleName());
      }
    }
  }

  /** Then either the part's type has it, or a superclass gets the note. */
  private boolean comesThroughPartType(Element member) {
    return hierarchy.owners().stream()
        .filter(owner -> !owner.equals(type) && partTypes.couldHold(owner))
        .anyMatch(
            owner ->
                new Hierarchy(owner, owner, environment)
                    .owners()
                    .contains(Declarations.ownerOf(member)));
  }

  private boolean overridesChecksum(Element member) {
    return member instanceof ExecutableElement method
        && hierarchy.overridesAnnotated(method, Checksum.class);
  }
}
