package dev.loopsmith.processor;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Collects a game's hooks, declared and inherited, and checks that its loop can call them. */
final class HookReader {
  /** A hook, and the method that the loop's call of it resolves to. */
  record Found(Hook hook, Annotation annotation, ExecutableElement called) {}

  private final TypeElement game;
  private final ClassName loopClass;
  private final Config config;
  private final Hierarchy hierarchy;
  private final ProcessingEnvironment environment;
  private final Problems problems;

  HookReader(
      TypeElement game,
      ClassName loopClass,
      Config config,
      ProcessingEnvironment environment,
      Problems problems) {
    this.game = game;
    this.loopClass = loopClass;
    this.config = config;
    this.hierarchy = new Hierarchy(game, environment);
    this.environment = environment;
    this.problems = problems;
  }

  List<Found> read() {
    List<Found> all = new ArrayList<>();
    for (HookKind kind : HookKind.values()) {
      List<Found> hooks = find(kind);
      hooks.sort(
          Comparator.<Found>comparingInt(found -> found.hook().signature().order())
              .thenComparingDouble(found -> -rateOf(found)));
      checkOrders(kind, hooks);
      if (kind == HookKind.UPDATE && hooks.isEmpty()) {
        problems.at(game, Message.NO_UPDATE, game.getSimpleName());
      }
      all.addAll(hooks);
    }
    return all;
  }

  private List<Found> find(HookKind kind) {
    List<Found> hooks = new ArrayList<>();
    Set<ExecutableElement> seen = new HashSet<>();
    for (ExecutableElement method : hierarchy.methods()) {
      Annotation.on(method, kind.annotation)
          .ifPresent(
              annotation -> {
                // Overrides come first, so the nearest annotation is the one that counts.
                ExecutableElement called = hierarchy.implementationOf(method);
                if (seen.add(called)) {
                  hooks.add(new Found(readHook(kind, annotation, called), annotation, called));
                }
              });
    }
    return hooks;
  }

  private Hook readHook(HookKind kind, Annotation annotation, ExecutableElement called) {
    Hook.Signature signature = SignatureReader.read(kind, annotation, problems.inheritedBy(game));
    String hook = Declarations.describe(called);
    TypeElement owner = Hierarchy.isStaticInInterface(called) ? Declarations.ownerOf(called) : game;
    if (!Declarations.is(called, Modifier.PRIVATE) && !hierarchy.isCallable(called)) {
      problems.at(placeOf(called), Message.INACCESSIBLE_HOOK, hook, game.getSimpleName());
    } else if (!owner.equals(game) && !hierarchy.isVisible(owner)) {
      problems.at(game, Message.INACCESSIBLE_OWNER, hook, game.getSimpleName());
    }
    if (kind == HookKind.ON_METRICS && !config.metrics()) {
      problems.at(placeOf(called), Message.METRICS_OFF, hook, game.getSimpleName());
    }
    called.getParameters().forEach(parameter -> checkLoopParameter(kind, called, parameter));
    return new Hook(
        kind,
        called.getSimpleName().toString(),
        Declarations.is(called, Modifier.STATIC) ? ClassName.get(owner) : null,
        hierarchy.isOverloaded(called),
        signature,
        thrownBy(called));
  }

  private void checkLoopParameter(
      HookKind kind, ExecutableElement method, VariableElement parameter) {
    TypeMirror type = parameter.asType();
    if (SignatureReader.argumentFor(kind, type) != Hook.Argument.GENERATED_LOOP) {
      return;
    }
    String name = ((TypeElement) ((DeclaredType) type).asElement()).getQualifiedName().toString();
    boolean missing = type.getKind() == TypeKind.ERROR;
    if (name.equals(loopClass.canonicalName())
        || (missing && name.equals(loopClass.simpleName()))) {
      return;
    }
    problems.at(
        isOwn(method) ? parameter : game,
        Message.FOREIGN_LOOP,
        Declarations.describe(method),
        name,
        loopClass.simpleName());
  }

  private Hook.Thrown thrownBy(ExecutableElement method) {
    if (method.getThrownTypes().isEmpty()) {
      return Hook.Thrown.NOTHING;
    }
    TypeMirror exception =
        Objects.requireNonNull(
                Declarations.typeSeenFrom(
                    game, Exception.class.getName(), environment.getElementUtils()))
            .asType();

    return method.getThrownTypes().stream()
            .allMatch(
                type ->
                    type.getKind() != TypeKind.ERROR
                        && environment
                            .getTypeUtils()
                            .isSubtype(environment.getTypeUtils().erasure(type), exception))
        ? Hook.Thrown.EXCEPTION
        : Hook.Thrown.THROWABLE;
  }

  private void checkOrders(HookKind kind, List<Found> sorted) {
    for (int i = 1; i < sorted.size(); i++) {
      Found first = sorted.get(i - 1);
      Found second = sorted.get(i);
      int order = second.hook().signature().order();
      if (order == first.hook().signature().order() && rateOf(first) == rateOf(second)) {
        ExecutableElement blamed =
            (ExecutableElement)
                (isOwn((ExecutableElement) second.annotation().element()) ? second : first)
                    .annotation()
                    .element();
        problems.at(
            placeOf(blamed),
            Message.SAME_ORDER,
            Declarations.describe(first.called()),
            Declarations.describe(second.called()),
            order,
            kind == HookKind.UPDATE ? " and the same rate" : "",
            kind.annotation.getSimpleName(),
            order == Integer.MAX_VALUE ? order - 1 : order + 1);
      }
    }
  }

  private double rateOf(Found found) {
    return found.hook().signature().rate(config.updatesPerSecond());
  }

  private boolean isOwn(ExecutableElement method) {
    return Declarations.ownerOf(method).equals(game);
  }

  /** A mistake that only this game makes of an inherited method is the game's, not the base's. */
  private Element placeOf(ExecutableElement method) {
    return isOwn(method) ? method : game;
  }
}
