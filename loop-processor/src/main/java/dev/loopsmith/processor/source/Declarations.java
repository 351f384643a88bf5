package dev.loopsmith.processor.source;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Small questions about where a declaration stands. */
public final class Declarations {
  private Declarations() {}

  /** Returns a type and those around it, outermost first. */
  public static List<TypeElement> nesting(TypeElement type) {
    List<TypeElement> types = new ArrayList<>();
    for (Element at = type; at instanceof TypeElement enclosing; at = at.getEnclosingElement()) {
      types.add(0, enclosing);
    }
    return types;
  }

  public static TypeElement ownerOf(Element member) {
    return (TypeElement) Objects.requireNonNull(member.getEnclosingElement());
  }

  /** Returns a type itself, or the one that a member or a parameter is in. */
  public static TypeElement typeAround(Element element) {
    return element instanceof TypeElement type
        ? type
        : typeAround(Objects.requireNonNull(element.getEnclosingElement()));
  }

  /** Returns whether this is the private field behind a record's component. */
  public static boolean isComponent(Element member) {
    return member.getKind() == ElementKind.FIELD
        && ownerOf(member).getKind() == ElementKind.RECORD
        && !is(member, Modifier.STATIC);
  }

  public static boolean mayBeExtended(TypeElement type) {
    return !is(type, Modifier.FINAL)
        && type.getKind() != ElementKind.ENUM
        && type.getKind() != ElementKind.RECORD;
  }

  /** Returns whether this key of ours is suppressed on a declaration or on one around it. */
  public static boolean suppresses(@Nullable Element element, String key) {
    if (element == null || element.getKind() == ElementKind.PACKAGE) {
      return false;
    }
    SuppressWarnings suppress = element.getAnnotation(SuppressWarnings.class);
    return (suppress != null
            && !Collections.disjoint(List.of(suppress.value()), List.of(key, "loopsmith", "all")))
        || suppresses(element.getEnclosingElement(), key);
  }

  public static boolean is(Element element, Modifier modifier) {
    return element.getModifiers().contains(modifier);
  }

  public static String packageOf(Element element, Elements elements) {
    return elements.getPackageOf(element).getQualifiedName().toString();
  }

  public static Optional<ModuleElement> namedModuleOf(Element element, Elements elements) {
    return Optional.ofNullable(elements.getModuleOf(element)).filter(module -> !module.isUnnamed());
  }

  /** Asks the viewer's module alone: without one, javac searches every module of the JDK. */
  public static @Nullable TypeElement typeSeenFrom(Element viewer, String name, Elements elements) {
    ModuleElement module = elements.getModuleOf(viewer);
    return module == null ? elements.getTypeElement(name) : elements.getTypeElement(module, name);
  }

  /** Names a member for a message, as in {@code Pong.update()} or {@code Pong.scene}. */
  public static String describe(Element member) {
    return ownerOf(member).getSimpleName()
        + "."
        + member.getSimpleName()
        + (member.getKind() == ElementKind.METHOD ? "()" : "");
  }

  /** Kotlin copies a companion's {@code @JvmStatic} method to the class round it, which runs it. */
  public static boolean isKotlinTwin(Element member) {
    return !is(member, Modifier.STATIC)
        && AnnotationUse.on(member, "kotlin.jvm.JvmStatic").isPresent();
  }
}
