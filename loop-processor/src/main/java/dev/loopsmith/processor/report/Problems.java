package dev.loopsmith.processor.report;

import dev.loopsmith.processor.source.AnnotationUse;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** What is wrong with one class. Nothing is printed until the whole class has been read. */
public final class Problems {
  /**
   * One mistake, and the narrowest place that shows it.
   *
   * @param fallback where the game takes on the mistake, to point at if the place has no source
   *     here
   */
  record Problem(
      Message message,
      String text,
      Element element,
      @Nullable AnnotationMirror annotation,
      @Nullable AnnotationValue value,
      @Nullable Element fallback) {}

  private final List<Problem> all;
  private final @Nullable Element fallback;

  public Problems() {
    this(new ArrayList<>(), null);
  }

  private Problems(List<Problem> all, @Nullable Element fallback) {
    this.all = all;
    this.fallback = fallback;
  }

  /** Returns a view that adds to this list, for members that may come from a class file. */
  public Problems shownAt(Element placeInGame) {
    return new Problems(all, placeInGame);
  }

  public void at(Element element, Message message, Object... arguments) {
    all.add(new Problem(message, message.format(arguments), element, null, null, fallback));
  }

  public void atValue(AnnotationUse annotation, String name, Message message, Object... arguments) {
    all.add(
        new Problem(
            message,
            message.format(arguments),
            annotation.element(),
            annotation.mirror(),
            annotation.written().get(name),
            fallback));
  }

  public boolean hasErrors() {
    return all.stream().anyMatch(problem -> problem.message().kind() == Diagnostic.Kind.ERROR);
  }

  List<Problem> list() {
    return all;
  }
}
