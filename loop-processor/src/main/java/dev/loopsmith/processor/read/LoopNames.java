package dev.loopsmith.processor.read;

import com.palantir.javapoet.ClassName;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.processor.source.AnnotationUse;
import dev.loopsmith.processor.source.Declarations;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** Which loop class belongs to which game. */
public final class LoopNames {
  private LoopNames() {}

  /** Returns the simple name of the loop of a game that chooses none. */
  static String usual(TypeElement game) {
    return Declarations.nesting(game).stream()
            .map(TypeElement::getSimpleName)
            .collect(Collectors.joining("_"))
        + "Loop";
  }

  /**
   * Returns the game that an earlier build wrote this loop for, if that game still asks for the
   * name. An incremental build shows it only as a class file.
   */
  public static Optional<String> earlierGameOf(
      ClassName loop, TypeElement from, ProcessingEnvironment environment) {
    TypeElement earlier =
        Declarations.typeSeenFrom(from, loop.canonicalName(), environment.getElementUtils());
    if (earlier == null) {
      return Optional.empty();
    }
    return ElementFilter.methodsIn(earlier.getEnclosedElements()).stream()
        .filter(method -> method.getSimpleName().contentEquals("create"))
        .flatMap(method -> method.getParameters().stream())
        .map(parameter -> parameter.asType())
        .filter(type -> type.getKind() == TypeKind.DECLARED)
        .map(type -> (TypeElement) environment.getTypeUtils().asElement(type))
        .filter(game -> asksFor(loop.simpleName(), game))
        .map(game -> game.getQualifiedName().toString())
        .findFirst();
  }

  private static boolean asksFor(String loopName, TypeElement game) {
    return AnnotationUse.on(game, LoopConfig.class)
        .map(config -> config.text("name"))
        .filter(chosen -> loopName.equals(chosen.isEmpty() ? usual(game) : chosen))
        .isPresent();
  }
}
