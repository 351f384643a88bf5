package dev.loopsmith.processor.read;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.processor.model.HookKind;
import dev.loopsmith.processor.report.Message;
import dev.loopsmith.processor.report.Problems;
import dev.loopsmith.processor.source.AnnotationUse;
import dev.loopsmith.processor.source.Declarations;
import dev.loopsmith.processor.source.UnresolvedException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Checks the hooks of a class with no {@code @LoopConfig}, which may be a base or a part. */
public final class DeclaredHooksCheck {
  private DeclaredHooksCheck() {}

  public static Problems check(
      TypeElement owner, ProcessingEnvironment environment, PartTypes partTypes) {
    Problems problems = new Problems();
    if (AnnotationUse.on(owner, LoopConfig.class).isPresent()) {
      return problems;
    }
    boolean noted = partTypes.isCalled(owner) || Declarations.suppresses(owner, "loopsmith:part");
    for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
      for (HookKind kind : HookKind.values()) {
        AnnotationUse annotation = AnnotationUse.on(method, kind.annotation).orElse(null);
        try {
          if (annotation != null && !Declarations.isKotlinTwin(method)) {
            SignatureReader.read(kind, annotation, problems);
            noted =
                noted
                    || noteIfUncalled(
                        method,
                        kind,
                        new Hierarchy(owner, owner, environment),
                        partTypes,
                        problems);
          }
        } catch (UnresolvedException ignored) {
          // The hook is checked again when a game reaches it, by which time its types exist.
        }
      }
    }
    return problems;
  }

  private static boolean noteIfUncalled(
      ExecutableElement method,
      HookKind kind,
      Hierarchy hierarchy,
      PartTypes partTypes,
      Problems problems) {
    TypeElement owner = Declarations.ownerOf(method);
    TypeElement holder = partTypes.holderOf(hierarchy).orElse(null);
    if ((holder == null && Declarations.mayBeExtended(owner))
        || hierarchy.overridesAnnotated(method, kind.annotation)) {
      return false;
    } else if (holder == null) {
      problems.at(
          method, Message.HOOK_WITHOUT_LOOP, Declarations.describe(method), owner.getSimpleName());
    } else {
      problems.at(
          method, Message.HOOK_BEYOND_PART, Declarations.describe(method), holder.getSimpleName());
    }
    return true;
  }
}
