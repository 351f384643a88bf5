package dev.loopsmith.processor;

import dev.loopsmith.LoopConfig;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Checks the hooks of a class with no {@code @LoopConfig}, which may be a base or a part. */
final class DeclaredHooks {
  private DeclaredHooks() {}

  static Problems check(TypeElement owner, ProcessingEnvironment environment, PartTypes partTypes) {
    Problems problems = new Problems();
    if (Annotation.on(owner, LoopConfig.class).isPresent()) {
      return problems;
    }
    boolean noted = partTypes.isCalled(owner) || Declarations.suppresses(owner, "loopsmith:part");
    for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
      for (HookKind kind : HookKind.values()) {
        Annotation annotation = Annotation.on(method, kind.annotation).orElse(null);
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
        } catch (Unresolved ignored) {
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
