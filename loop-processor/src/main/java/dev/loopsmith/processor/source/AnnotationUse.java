package dev.loopsmith.processor.source;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/**
 * One annotation on an element. Its getters throw {@link UnresolvedException} for a missing
 * constant.
 *
 * @param written the values that the user spelt out
 */
public record AnnotationUse(
    Element element, AnnotationMirror mirror, Map<String, AnnotationValue> written) {
  public static Optional<AnnotationUse> on(Element element, Class<?> type) {
    return on(element, type.getName());
  }

  public static Optional<AnnotationUse> on(Element element, String typeName) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (mirror.getAnnotationType().asElement() instanceof TypeElement type
          && type.getQualifiedName().contentEquals(typeName)) {
        Map<String, AnnotationValue> written = new HashMap<>();
        mirror
            .getElementValues()
            .forEach((name, value) -> written.put(name.getSimpleName().toString(), value));
        return Optional.of(new AnnotationUse(element, mirror, written));
      }
    }
    return Optional.empty();
  }

  public boolean has(String name) {
    return written.containsKey(name);
  }

  public Number number(String name) {
    return get(name, Number.class);
  }

  public boolean flag(String name) {
    return get(name, Boolean.class);
  }

  public String text(String name) {
    return get(name, String.class);
  }

  public <E extends Enum<E>> E constant(String name, Class<E> type) {
    return Enum.valueOf(type, get(name, VariableElement.class).getSimpleName().toString());
  }

  private <T> T get(String name, Class<T> type) {
    AnnotationValue given = written.get(name);
    Object value = (given == null ? defaultOf(name) : given).getValue();
    if (!type.isInstance(value) || "<error>".equals(value)) {
      throw new UnresolvedException("the value of " + name);
    }
    return type.cast(value);
  }

  private AnnotationValue defaultOf(String name) {
    return ElementFilter.methodsIn(mirror.getAnnotationType().asElement().getEnclosedElements())
        .stream()
        .filter(method -> method.getSimpleName().contentEquals(name))
        .findFirst()
        .map(ExecutableElement::getDefaultValue)
        .orElseThrow(() -> new UnresolvedException("the value of " + name));
  }
}
