package dev.loopsmith.processor;

import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** What is wrong with one class. Nothing is printed until the whole class has been read. */
final class Problems {
  /**
   * One mistake, and the narrowest place that shows it.
   *
   * @param heir the class that inherits the mistake, to point at if the place has no source here
   */
  record Problem(
      Message message,
      String text,
      Element element,
      @Nullable AnnotationMirror annotation,
      @Nullable AnnotationValue value,
      @Nullable TypeElement heir) {}

  private final List<Problem> all;
  private final @Nullable TypeElement heir;

  Problems() {
    this(new ArrayList<>(), null);
  }

  private Problems(List<Problem> all, @Nullable TypeElement heir) {
    this.all = all;
    this.heir = heir;
  }

  /** Returns a view that adds to this list, for members that the class may have inherited. */
  Problems inheritedBy(TypeElement game) {
    return new Problems(all, game);
  }

  void at(Element element, Message message, Object... arguments) {
    all.add(new Problem(message, message.format(arguments), element, null, null, heir));
  }

  void atValue(Annotation annotation, String name, Message message, Object... arguments) {
    all.add(
        new Problem(
            message,
            message.format(arguments),
            annotation.element(),
            annotation.mirror(),
            annotation.written().get(name),
            heir));
  }

  boolean hasErrors() {
    return all.stream().anyMatch(problem -> problem.message().isError());
  }

  List<Problem> list() {
    return all;
  }
}
