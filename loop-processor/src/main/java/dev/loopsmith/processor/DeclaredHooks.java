package dev.loopsmith.processor;

import dev.loopsmith.LoopConfig;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Checks the hooks of a class with no {@code @LoopConfig}, which may be a base compiled apart. */
final class DeclaredHooks {
  private DeclaredHooks() {}

  static Problems check(TypeElement owner, ProcessingEnvironment environment) {
    Problems problems = new Problems();
    if (Annotation.on(owner, LoopConfig.class).isPresent()) {
      return problems;
    }
    boolean mayBeExtended =
        !Declarations.is(owner, Modifier.FINAL)
            && owner.getKind() != ElementKind.ENUM
            && owner.getKind() != ElementKind.RECORD;
    boolean saidNeverRuns = false;
    for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
      for (HookKind kind : HookKind.values()) {
        Annotation annotation = Annotation.on(method, kind.annotation).orElse(null);
        try {
          if (annotation == null) {
            continue;
          }
          SignatureReader.read(kind, annotation, problems);
          if (!mayBeExtended
              && !saidNeverRuns
              && !new Hierarchy(owner, environment).overridesHook(method, kind)) {
            saidNeverRuns = true;
            problems.at(
                method,
                Message.HOOK_WITHOUT_LOOP,
                Declarations.describe(method),
                owner.getSimpleName());
          }
        } catch (Unresolved ignored) {
          // The hook is checked again when a game inherits it, by which time its types exist.
        }
      }
    }
    return problems;
  }
}
