package dev.loopsmith.processor.report;

import dev.loopsmith.processor.source.Declarations;
import java.util.HashSet;
import java.util.Set;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** Prints each problem once, at a line that the user can open. */
public final class Reporter {
  private final Set<String> sourceTypes = new HashSet<>();
  private final Set<String> printed = new HashSet<>();

  /**
   * Notes that a top-level type is among the sources being compiled, and so has lines to point at.
   */
  public void noteSource(TypeElement type) {
    sourceTypes.add(type.getQualifiedName().toString());
  }

  public void print(Problems problems, Messager messager) {
    for (Problems.Problem problem : problems.list()) {
      Diagnostic.Kind kind = problem.message().kind();
      TypeElement owner = Declarations.typeAround(problem.element());
      Element fallback = problem.fallback();
      if (fallback != null
          && !sourceTypes.contains(
              Declarations.nesting(owner).get(0).getQualifiedName().toString())) {
        // A note about a library's code is none of the user's business.
        if (kind != Diagnostic.Kind.NOTE) {
          messager.printMessage(kind, problem.text(), fallback);
        }
      } else if (printed.add(
          owner.getQualifiedName() + " " + problem.element() + " " + problem.text())) {
        printInPlace(problem, kind, messager);
      }
    }
  }

  /** An accessor that the compiler made up has no line, but its component's field has. */
  private static Element withLine(Element element) {
    if (!(element instanceof ExecutableElement method) || !method.getParameters().isEmpty()) {
      return element;
    }
    return Declarations.ownerOf(method).getEnclosedElements().stream()
        .filter(Declarations::isComponent)
        .filter(field -> field.getSimpleName().contentEquals(method.getSimpleName()))
        .<Element>map(field -> field)
        .findFirst()
        .orElse(element);
  }

  private static void printInPlace(
      Problems.Problem problem, Diagnostic.Kind kind, Messager messager) {
    if (problem.annotation() == null) {
      messager.printMessage(kind, problem.text(), withLine(problem.element()));
    } else if (problem.value() == null) {
      messager.printMessage(kind, problem.text(), problem.element(), problem.annotation());
    } else {
      messager.printMessage(
          kind, problem.text(), problem.element(), problem.annotation(), problem.value());
    }
  }
}
