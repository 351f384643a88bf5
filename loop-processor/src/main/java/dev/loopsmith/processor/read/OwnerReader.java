package dev.loopsmith.processor.read;

import com.palantir.javapoet.ClassName;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.processor.model.ConfigModel;
import dev.loopsmith.processor.model.HookModel;
import dev.loopsmith.processor.model.Limits;
import dev.loopsmith.processor.model.OwnerModel;
import dev.loopsmith.processor.model.PartModel;
import dev.loopsmith.processor.model.SchemaModel;
import dev.loopsmith.processor.report.Message;
import dev.loopsmith.processor.report.Problems;
import dev.loopsmith.processor.source.AnnotationUse;
import dev.loopsmith.processor.source.Declarations;
import dev.loopsmith.processor.source.UnresolvedException;
import dev.loopsmith.state.Unsaved;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads a game and, through its {@code @LoopPart} fields, its parts at any depth. */
final class OwnerReader {

  private final OwnerSite game;
  private final SchemaReader recordables;
  private final ClassName loopClass;
  private final ConfigModel config;
  private final ProcessingEnvironment environment;
  private final Problems problems;
  private final List<OwnerSite> sites = new ArrayList<>();
  private final List<Element> named = new ArrayList<>();
  private final Set<String> warnings = new HashSet<>();
  private boolean hasBadPart;
  private boolean isAbandoned;

  OwnerReader(
      TypeElement type,
      ClassName loopClass,
      ConfigModel config,
      ProcessingEnvironment environment,
      Problems problems) {
    game =
        new OwnerSite(
            (DeclaredType) type.asType(),
            !TypeNames.isGeneric(type),
            new Hierarchy(type, type, environment),
            null,
            null);
    recordables = new SchemaReader(game.hierarchy(), environment.getTypeUtils(), problems);
    this.loopClass = loopClass;
    this.config = config;
    this.environment = environment;
    this.problems = problems;
  }

  SchemaModel recordables() {
    return recordables.result();
  }

  OwnerModel readGame() {
    OwnerModel owner = read(game);
    named.addAll(recordables.named());
    if (!isAbandoned && !LoopSizeCheck.fits(owner, recordables())) {
      problems.at(game.element(), Message.TOO_LARGE, game.element().getSimpleName());
    }
    sites.forEach(this::noteForgottenParts);
    return owner;
  }

  /** Returns the game and its parts. */
  List<OwnerSite> sites() {
    return sites;
  }

  /** Returns the classes and members that the loop will name. */
  List<Element> named() {
    return named;
  }

  /** Returns the lint keys that its calls through raw types will trip. */
  Set<String> warnings() {
    return warnings;
  }

  boolean hasBadPart() {
    return hasBadPart;
  }

  private OwnerModel read(OwnerSite site) {
    sites.add(site);
    named.add(site.element());
    List<HookModel> hooks = new ArrayList<>();
    for (HookReader.Found found :
        new HookReader(site, loopClass, config, environment, problems).read()) {
      hooks.add(found.hook());
      named.add(found.called());
      warnings.addAll(found.warnings());
      if (found.input() != null) {
        recordables.addInput(found.called(), found.input());
        named.addAll(TypeNames.classesIn(found.input()));
        found.called().getParameters().stream()
            .map(parameter -> environment.getTypeUtils().erasure(parameter.asType()))
            .forEach(erased -> named.addAll(TypeNames.classesIn(erased)));
      }
    }
    recordables.addChecksums(site);
    List<PartModel> parts = new ArrayList<>();
    for (VariableElement field : site.hierarchy().fields()) {
      AnnotationUse annotation = AnnotationUse.on(field, LoopPart.class).orElse(null);
      OwnerSite inner = annotation == null || isAbandoned ? null : enter(site, field);
      if (annotation != null && inner != null) {
        parts.add(readPart(site, field, inner, annotation.number("order").intValue()));
      }
    }
    parts.sort(Comparator.comparingInt(PartModel::order));
    return new OwnerModel(hooks, parts);
  }

  private PartModel readPart(OwnerSite site, VariableElement field, OwnerSite inner, int order) {
    named.add(field);
    if (inner.isExact()) {
      named.addAll(TypeNames.classesIn(inner.type()));
    }
    Types types = environment.getTypeUtils();
    TypeMirror seen = types.erasure(site.hierarchy().typeOf(field, site.ownType()));
    return new PartModel(
        inner.path(),
        Declarations.is(field, Modifier.STATIC) ? ClassName.get(site.element()) : null,
        inner.isExact()
            ? TypeNames.of(inner.type(), site.hierarchy()::isVisible)
            : TypeNames.withWildcards(inner.element()),
        !site.isExact() && !types.isSubtype(seen, types.erasure(inner.type())),
        AnnotationUse.on(field, Unsaved.class).isPresent(),
        order,
        read(inner));
  }

  /** Returns null, after one error, if the field cannot be a part. */
  private @Nullable OwnerSite enter(OwnerSite site, VariableElement field) {
    TypeMirror type = typeOf(site, field);
    if (type.getKind() == TypeKind.ERROR) {
      throw new UnresolvedException("the part " + type);
    }
    OwnerSite inner = type instanceof DeclaredType declared ? siteOf(declared, field, site) : null;
    Message fault = faultOf(site, field, type, inner);
    if (fault == null) {
      return inner;
    }
    hasBadPart = true;
    // Parts that branch would otherwise be read 2^32 times.
    isAbandoned = fault == Message.PART_TOO_DEEP || fault == Message.TOO_LARGE;
    if (fault == Message.TOO_LARGE) {
      problems.at(game.element(), fault, game.element().getSimpleName());
      return null;
    }
    problems
        .shownAt(site.placeInGame())
        .at(field, fault, Declarations.describe(field), site.game().getSimpleName(), type);
    return null;
  }

  private static TypeMirror typeOf(OwnerSite site, VariableElement field) {
    TypeMirror type = TypeNames.upperBound(site.hierarchy().typeOf(field, site.type()));
    return type.getKind() == TypeKind.WILDCARD ? TypeNames.upperBound(field.asType()) : type;
  }

  private OwnerSite siteOf(DeclaredType type, VariableElement field, OwnerSite above) {
    Hierarchy owner = above.hierarchy();
    boolean isExact =
        (above.isExact() || !TypeNames.mentionsVariable(owner.typeOf(field, above.ownType())))
            && !owner.hasRawSupertype()
            && TypeNames.isExact(type, owner::isVisible)
            && type.getTypeArguments().stream().noneMatch(WildcardType.class::isInstance);
    return new OwnerSite(
        type,
        isExact || !TypeNames.isGeneric((TypeElement) type.asElement()),
        new Hierarchy((TypeElement) type.asElement(), above.game(), environment),
        field,
        above);
  }

  private @Nullable Message faultOf(
      OwnerSite site, VariableElement field, TypeMirror type, @Nullable OwnerSite inner) {
    Message unreadable = site.hierarchy().faultOfReading(field);
    if (unreadable != null) {
      return unreadable;
    } else if (inner == null || !inner.hierarchy().takesPart()) {
      return type.getKind() == TypeKind.ARRAY || (inner != null && isCollection(inner))
          ? Message.COLLECTION_PART
          : Message.PART_WITHOUT_HOOKS;
    } else if (!site.hierarchy().isVisible(inner.element())) {
      return Message.INACCESSIBLE_PART;
    }
    int depth = 0;
    for (OwnerSite outer = site; outer != null; outer = outer.above()) {
      depth++;
      if (outer.type().toString().equals(type.toString())) {
        return Message.PART_CYCLE;
      }
    }
    if (depth > Limits.PART_DEPTH) {
      return Message.PART_TOO_DEEP;
    }
    return sites.size() > LoopSizeCheck.TOO_MANY_PARTS ? Message.TOO_LARGE : null;
  }

  private static boolean isCollection(OwnerSite site) {
    return site.hierarchy().owners().stream()
        .anyMatch(
            type ->
                type.getQualifiedName().contentEquals(Iterable.class.getName())
                    || type.getQualifiedName().contentEquals(Map.class.getName()));
  }

  private void noteForgottenParts(OwnerSite site) {
    for (VariableElement field : site.hierarchy().fields()) {
      try {
        if (AnnotationUse.on(field, LoopPart.class).isEmpty()
            && !Declarations.isComponent(field)
            && typeOf(site, field) instanceof DeclaredType type
            && type.getKind() == TypeKind.DECLARED
            && !type.toString().startsWith("java.")
            && !isKnownHere(site, type.asElement())
            && siteOf(type, field, site).hierarchy().takesPart()
            && !mayBecomePart(siteOf(type, field, site))
            && !Declarations.suppresses(field, "loopsmith:part")) {
          problems
              .shownAt(site.placeInGame())
              .at(
                  field,
                  Message.FORGOTTEN_PART,
                  Declarations.describe(field),
                  type.asElement().getSimpleName());
        }
      } catch (UnresolvedException ignored) {
        // A field that is no part must not hold up the loop.
      }
    }
  }

  /** Scenes wait in plain fields, until one is assigned to a part's field. */
  private boolean mayBecomePart(OwnerSite plain) {
    return sites.stream()
        .anyMatch(
            part ->
                part.field() != null
                    && plain.hierarchy().owners().contains(part.element())
                    && !(part.element().equals(plain.element())
                        && Declarations.is(part.field(), Modifier.FINAL)));
  }

  /** Another game has a loop of its own, and a part often refers to its owner or to its fellows. */
  private boolean isKnownHere(OwnerSite site, Element type) {
    return AnnotationUse.on(type, LoopConfig.class).isPresent()
        || (site.above() == null ? Stream.of(site) : sites.stream())
            .anyMatch(other -> other.hierarchy().owners().contains(type));
  }
}
