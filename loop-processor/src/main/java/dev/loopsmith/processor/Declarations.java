package dev.loopsmith.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Small questions about where a declaration stands. */
final class Declarations {
  private Declarations() {}

  /** Returns a type and those around it, outermost first. */
  static List<TypeElement> nesting(TypeElement type) {
    List<TypeElement> types = new ArrayList<>();
    for (Element at = type; at instanceof TypeElement enclosing; at = at.getEnclosingElement()) {
      types.add(0, enclosing);
    }
    return types;
  }

  static TypeElement ownerOf(ExecutableElement method) {
    return (TypeElement) Objects.requireNonNull(method.getEnclosingElement());
  }

  static boolean is(Element element, Modifier modifier) {
    return element.getModifiers().contains(modifier);
  }

  static String packageOf(Element element, Elements elements) {
    return elements.getPackageOf(element).getQualifiedName().toString();
  }

  static Optional<ModuleElement> namedModuleOf(Element element, Elements elements) {
    return Optional.ofNullable(elements.getModuleOf(element)).filter(module -> !module.isUnnamed());
  }

  /** Asks the viewer's module alone: without one, javac searches every module of the JDK. */
  static @Nullable TypeElement typeSeenFrom(Element viewer, String name, Elements elements) {
    ModuleElement module = elements.getModuleOf(viewer);
    return module == null ? elements.getTypeElement(name) : elements.getTypeElement(module, name);
  }

  /** Names a method for a message, as in {@code Pong.update()}. */
  static String describe(ExecutableElement method) {
    return ownerOf(method).getSimpleName() + "." + method.getSimpleName() + "()";
  }
}
