package dev.loopsmith.processor.read;

import com.palantir.javapoet.ClassName;
import dev.loopsmith.processor.model.ConfigModel;
import dev.loopsmith.processor.model.HookKind;
import dev.loopsmith.processor.model.HookModel;
import dev.loopsmith.processor.report.Message;
import dev.loopsmith.processor.report.Problems;
import dev.loopsmith.processor.source.AnnotationUse;
import dev.loopsmith.processor.source.Declarations;
import dev.loopsmith.processor.source.UnresolvedException;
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
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Collects the hooks of a game or a part, and checks that the loop can call them. */
final class HookReader {
  /**
   * A hook, the method that the loop's call of it resolves to, and the input that it takes.
   *
   * @param warnings the lint keys that the call will trip
   */
  record Found(
      HookModel hook,
      AnnotationUse annotation,
      ExecutableElement called,
      @Nullable TypeMirror input,
      List<String> warnings) {}

  private final OwnerSite site;
  private final ClassName loopClass;
  private final ConfigModel config;
  private final Hierarchy hierarchy;
  private final ProcessingEnvironment environment;
  private final Problems problems;

  HookReader(
      OwnerSite site,
      ClassName loopClass,
      ConfigModel config,
      ProcessingEnvironment environment,
      Problems problems) {
    this.site = site;
    this.loopClass = loopClass;
    this.config = config;
    this.hierarchy = site.hierarchy();
    this.environment = environment;
    this.problems = problems.shownAt(site.placeInGame());
  }

  List<Found> read() {
    List<Found> all = new ArrayList<>();
    for (HookKind kind : HookKind.values()) {
      List<Found> hooks = find(kind);
      hooks.sort(
          Comparator.<Found>comparingInt(found -> found.hook().signature().order())
              .thenComparingDouble(found -> -rateOf(found)));
      checkOrders(kind, hooks);
      all.addAll(hooks);
    }
    return all;
  }

  private List<Found> find(HookKind kind) {
    List<Found> hooks = new ArrayList<>();
    Set<ExecutableElement> seen = new HashSet<>();
    for (ExecutableElement method : hierarchy.methods()) {
      AnnotationUse annotation = AnnotationUse.on(method, kind.annotation).orElse(null);
      if (annotation != null) {
        // Overrides come first, so the nearest annotation is the one that counts.
        ExecutableElement called = hierarchy.implementationOf(method);
        if (seen.add(called)) {
          hooks.add(readHook(kind, annotation, called));
        }
      }
    }
    return hooks;
  }

  private Found readHook(HookKind kind, AnnotationUse annotation, ExecutableElement called) {
    HookModel.Signature signature = SignatureReader.read(kind, annotation, problems);
    String hook = Declarations.describe(called);
    TypeElement game = site.game();
    TypeElement owner =
        Hierarchy.isStaticInInterface(called) ? Declarations.ownerOf(called) : site.element();
    if (!Declarations.is(called, Modifier.PRIVATE) && !hierarchy.isReachable(called)) {
      problems.at(
          site.placeOf(called),
          site.field() == null ? Message.INACCESSIBLE_HOOK : Message.INACCESSIBLE_MEMBER,
          hook,
          game.getSimpleName());
    } else if (!owner.equals(site.element()) && !hierarchy.isVisible(owner)) {
      problems.at(site.placeOf(called), Message.INACCESSIBLE_OWNER, hook, game.getSimpleName());
    }
    if (kind == HookKind.ON_METRICS && !config.metrics()) {
      problems.at(site.placeOf(called), Message.METRICS_OFF, hook, game.getSimpleName());
    }
    if (site.field() == null && signature.arguments().contains(HookModel.Argument.PART_TIME)) {
      problems.at(site.placeOf(called), Message.GAME_WITH_PART_TIME, hook, game.getSimpleName());
    }
    called.getParameters().forEach(parameter -> checkLoopParameter(kind, called, parameter));
    TypeMirror input = inputOf(called, signature);
    int place = signature.arguments().indexOf(HookModel.Argument.INPUT);
    HookModel.RawCall rawCall = input == null ? null : rawCallOf(called, place, input);
    return new Found(
        new HookModel(
            kind,
            called.getSimpleName().toString(),
            (Hierarchy.isStaticInInterface(called) ? owner.getQualifiedName() + "." : "")
                + called.getSimpleName(),
            Declarations.is(called, Modifier.STATIC) ? ClassName.get(owner) : null,
            hierarchy.isOverloaded(called),
            signature,
            input == null ? null : TypeNames.of(input, hierarchy::isVisible),
            rawCall,
            thrownBy(called)),
        annotation,
        called,
        input,
        rawCall != null
            ? List.of("rawtypes", "unchecked")
            : input != null && hierarchy.hasRawSupertype() ? List.of("unchecked") : List.of());
  }

  /** Nothing can be passed for a wildcard, and an overload may be as good a match as the hook. */
  private HookModel.@Nullable RawCall rawCallOf(
      ExecutableElement method, int place, TypeMirror input) {
    boolean overloaded = hierarchy.isOverloaded(method);
    if ((site.isExact() && !overloaded)
        || !TypeNames.mentionsVariable(hierarchy.parametersOf(method, site.ownType()).get(place))) {
      return null;
    }
    TypeMirror erased =
        environment.getTypeUtils().erasure(method.getParameters().get(place).asType());
    return new HookModel.RawCall(
        ClassName.get(site.element()),
        TypeNames.raw(
            overloaded && InputTypes.isCheckable(erased, hierarchy::isVisible) ? erased : input));
  }

  private @Nullable TypeMirror inputOf(ExecutableElement method, HookModel.Signature signature) {
    int place = signature.arguments().indexOf(HookModel.Argument.INPUT);
    if (place < 0 || signature.arguments().size() != method.getParameters().size()) {
      return null;
    }
    // A raw part would erase even what its class says for certain.
    TypeMirror own = hierarchy.parametersOf(method, site.ownType()).get(place);
    TypeMirror input =
        TypeNames.mentionsVariable(own)
            ? hierarchy.parametersOf(method, site.type()).get(place)
            : own;
    if (input.getKind() == TypeKind.ERROR) {
      throw new UnresolvedException("the input " + input);
    } else if (!InputTypes.isCheckable(input, hierarchy::isVisible)) {
      problems.at(
          site.placeOf(method), Message.UNCHECKABLE_INPUT, Declarations.describe(method), input);
      return null;
    }
    return input;
  }

  private void checkLoopParameter(
      HookKind kind, ExecutableElement method, VariableElement parameter) {
    TypeMirror type = parameter.asType();
    if (SignatureReader.argumentFor(kind, type) != HookModel.Argument.GENERATED_LOOP) {
      return;
    }
    String name = ((TypeElement) ((DeclaredType) type).asElement()).getQualifiedName().toString();
    boolean missing = type.getKind() == TypeKind.ERROR;
    if (name.equals(loopClass.canonicalName())
        || (missing && name.equals(loopClass.simpleName()))) {
      return;
    }
    Element place = site.placeOf(method);
    problems.at(
        place.equals(method) ? parameter : place,
        Message.FOREIGN_LOOP,
        Declarations.describe(method),
        name,
        loopClass.simpleName());
  }

  private HookModel.Thrown thrownBy(ExecutableElement method) {
    if (method.getThrownTypes().isEmpty()) {
      return HookModel.Thrown.NOTHING;
    }
    Types types = environment.getTypeUtils();
    TypeMirror exception =
        Objects.requireNonNull(
                Declarations.typeSeenFrom(
                    site.game(), Exception.class.getName(), environment.getElementUtils()))
            .asType();
    return method.getThrownTypes().stream()
            .allMatch(
                type ->
                    type.getKind() != TypeKind.ERROR
                        && types.isSubtype(types.erasure(type), exception))
        ? HookModel.Thrown.EXCEPTION
        : HookModel.Thrown.THROWABLE;
  }

  private void checkOrders(HookKind kind, List<Found> sorted) {
    for (int i = 1; i < sorted.size(); i++) {
      Found second = sorted.get(i);
      int order = second.hook().signature().order();
      for (int j = i - 1; j >= 0 && sorted.get(j).hook().signature().order() == order; j--) {
        if (mayRunTogether(sorted.get(j), second)) {
          reportTie(kind, sorted.get(j), second, order);
          break;
        }
      }
    }
  }

  private boolean mayRunTogether(Found first, Found second) {
    if (first.hook().kind() != HookKind.ON_INPUT) {
      return rateOf(first) == rateOf(second);
    }
    return first.input() != null
        && second.input() != null
        && new InputTypes(environment.getTypeUtils()).mayOverlap(first.input(), second.input());
  }

  private void reportTie(HookKind kind, Found first, Found second, int order) {
    Element blamed = (isOwn(second.annotation().element()) ? second : first).annotation().element();
    problems.at(
        isOwn(blamed) ? blamed : site.placeOf(blamed),
        Message.SAME_ORDER,
        Declarations.describe(first.called()),
        Declarations.describe(second.called()),
        order,
        kind == HookKind.UPDATE
            ? " and the same rate"
            : kind == HookKind.ON_INPUT ? " and may take the same input" : "",
        kind.annotation.getSimpleName(),
        order == Integer.MAX_VALUE ? order - 1 : order + 1);
  }

  private double rateOf(Found found) {
    return found.hook().signature().rate(config.updatesPerSecond());
  }

  private boolean isOwn(Element method) {
    return Declarations.ownerOf(method).equals(site.element());
  }
}
