package dev.loopsmith.processor.read;

import com.palantir.javapoet.ClassName;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.processor.model.ConfigModel;
import dev.loopsmith.processor.model.HookKind;
import dev.loopsmith.processor.model.LoopModel;
import dev.loopsmith.processor.model.OwnerModel;
import dev.loopsmith.processor.model.RuntimeTypes;
import dev.loopsmith.processor.report.Message;
import dev.loopsmith.processor.report.Problems;
import dev.loopsmith.processor.source.AnnotationUse;
import dev.loopsmith.processor.source.Declarations;
import dev.loopsmith.processor.source.UnresolvedException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Turns a {@code @LoopConfig} class into a model, or into every reason why it cannot be one. */
public final class GameReader {
  private static final Set<String> NOT_TYPE_NAMES =
      Set.of("var", "yield", "record", "sealed", "permits");

  private final TypeElement game;
  private final AnnotationUse annotation;
  private final ProcessingEnvironment environment;
  private final Elements elements;
  private final Problems problems;
  private final PartTypes partTypes;

  private GameReader(
      TypeElement game,
      AnnotationUse annotation,
      ProcessingEnvironment environment,
      Problems problems,
      PartTypes partTypes) {
    this.partTypes = partTypes;
    this.game = game;
    this.annotation = annotation;
    this.environment = environment;
    this.elements = environment.getElementUtils();
    this.problems = problems;
  }

  /** Throws {@link UnresolvedException} if the class has to wait for a later round. */
  public static Optional<LoopModel> read(
      TypeElement game, ProcessingEnvironment environment, Problems problems, PartTypes partTypes) {
    return AnnotationUse.on(game, LoopConfig.class)
        .flatMap(
            annotation ->
                new GameReader(game, annotation, environment, problems, partTypes).read());
  }

  private Optional<LoopModel> read() {
    if (CompactSource.holds(game, elements)) {
      problems.at(game, Message.IMPLICIT_CLASS, game.getSimpleName());
      return Optional.empty();
    }
    ConfigModel config = ConfigReader.read(annotation, problems);
    ClassName loopClass = loopClass();
    OwnerReader reader = new OwnerReader(game, loopClass, config, environment, problems);
    OwnerModel owner = reader.readGame();
    reader.sites().forEach(partTypes::add);
    if (Stream.of(HookKind.UPDATE, HookKind.RENDER, HookKind.ON_INPUT)
            .allMatch(kind -> owner.calls(kind, null).isEmpty())
        && !reader.hasBadPart()) {
      problems.at(game, Message.NO_UPDATE, game.getSimpleName());
    }
    Declarations.nesting(game).stream()
        .filter(type -> Declarations.is(type, Modifier.PRIVATE))
        .forEach(type -> problems.at(type, Message.PRIVATE_CLASS, type.getSimpleName()));
    if (lookUp(RuntimeTypes.ABSTRACT_LOOP) == null) {
      problems.at(game, Message.NO_RUNTIME);
    }
    if (config.syncDisplay() && lookUp(RuntimeTypes.TOOLKIT) == null) {
      problems.atValue(annotation, "syncDisplay", Message.NO_DESKTOP);
    }
    if (problems.hasErrors()) {
      return Optional.empty();
    }
    return Optional.of(
        new LoopModel(
            loopClass,
            ClassName.get(game),
            TypeNames.withWildcards(game),
            Declarations.is(game, Modifier.PUBLIC),
            config,
            owner,
            reader.recordables(),
            warningsToSuppress(reader),
            deprecatedImports(reader.named())));
  }

  private ClassName loopClass() {
    String usual = LoopNames.usual(game);
    String chosen = annotation.text("name");
    String packageName = Declarations.packageOf(game, elements);
    if (!chosen.isEmpty() && !isTypeName(chosen)) {
      problems.atValue(annotation, "name", Message.NAME_NOT_IDENTIFIER, chosen, usual);
      return ClassName.get(packageName, usual);
    }
    ClassName loopClass = ClassName.get(packageName, chosen.isEmpty() ? usual : chosen);
    TypeElement existing = lookUp(loopClass);
    // An incremental build has the previous loop on its class path.
    if (existing != null
        && AnnotationUse.on(existing, RuntimeTypes.GENERATED.canonicalName()).isEmpty()) {
      problems.atValue(annotation, "name", Message.NAME_TAKEN, loopClass.canonicalName());
    }
    return loopClass;
  }

  private static boolean isTypeName(String name) {
    return SourceVersion.isIdentifier(name)
        && !SourceVersion.isKeyword(name)
        && !NOT_TYPE_NAMES.contains(name)
        && name.codePoints().noneMatch(Character::isIdentifierIgnorable);
  }

  private @Nullable TypeElement lookUp(ClassName name) {
    return Declarations.typeSeenFrom(game, name.canonicalName(), elements);
  }

  private List<String> deprecatedImports(List<Element> named) {
    return named.stream()
        .map(element -> Declarations.nesting(Declarations.typeAround(element)).get(0))
        .filter(elements::isDeprecated)
        .map(type -> type.getSimpleName().toString())
        .toList();
  }

  private List<String> warningsToSuppress(OwnerReader reader) {
    Set<String> keys = new TreeSet<>(reader.warnings());
    reader.named().stream()
        .flatMap(
            element ->
                Stream.<Element>concat(
                    Stream.of(element),
                    Declarations.nesting(Declarations.typeAround(element)).stream()))
        .filter(elements::isDeprecated)
        .map(
            element ->
                AnnotationUse.on(element, Deprecated.class)
                        .filter(
                            deprecated ->
                                deprecated.has("forRemoval") && deprecated.flag("forRemoval"))
                        .isPresent()
                    ? "removal"
                    : "deprecation")
        .forEach(keys::add);
    // The loop's API names our types, which the user's module need not require transitively.
    if (Declarations.is(game, Modifier.PUBLIC)
        && Declarations.namedModuleOf(game, elements).isPresent()) {
      keys.add("exports");
    }
    return List.copyOf(keys);
  }
}
