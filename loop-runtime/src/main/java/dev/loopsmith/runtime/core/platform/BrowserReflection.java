package dev.loopsmith.runtime.core.platform;

import dev.loopsmith.state.Unsaved;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.teavm.classlib.ReflectionContext;
import org.teavm.classlib.ReflectionSupplier;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReader;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReader;
import org.teavm.model.ValueType;

/**
 * Tells TeaVM's compiler what a page needs to find by reflection in order to go back. The compiler
 * loads it as a service, and asks only about classes that the page can reflect on.
 */
public final class BrowserReflection implements ReflectionSupplier {
  /**
   * Never in a state. TeaVM would take its tasks for threads to be in any field that reflection can
   * write, and try to build them.
   */
  private static final String DRIVER = "dev.loopsmith.runtime.core.driver.";

  /** A page cannot see a field's annotations, so one that is {@link Unsaved} is not listed. */
  @Override
  public Collection<String> getAccessibleFields(ReflectionContext context, String className) {
    ClassReaderSource classes = context.getClassSource();
    ClassReader type = classes.get(className);
    if (type == null
        || (isOfPlatform(className) && !isComposed(className, classes))
        || className.startsWith(DRIVER)) {
      return Collections.emptyList();
    }
    // To list a static field builds its class's initializer, even if only a desktop uses the class.
    boolean listsStatics = BrowserInitializers.canBuild(className, classes);
    List<String> names = new ArrayList<>();
    for (FieldReader field : type.getFields()) {
      if (field.getAnnotations().get(Unsaved.class.getName()) == null
          && (!field.hasModifier(ElementModifier.STATIC) || (listsStatics && !isConstant(field)))
          && exists(field.getType(), classes)) {
        names.add(field.getName());
      }
    }
    return Collections.unmodifiableList(names);
  }

  /** A subclass of {@code Random} can be saved if it has a {@code next} of its own. */
  @Override
  public Collection<MethodDescriptor> getAccessibleMethods(
      ReflectionContext context, String className) {
    ClassReaderSource classes = context.getClassSource();
    ClassReader type = classes.get(className);
    if (type == null
        || isOfPlatform(className)
        || !classes.isSuperType("java.util.Random", className).orElse(false)) {
      return Collections.emptyList();
    }
    MethodReader next = type.getMethod(new MethodDescriptor("next", int.class, int.class));
    return next == null ? Collections.emptyList() : Collections.singleton(next.getDescriptor());
  }

  /** What the platform composes, as in {@code andThen}, may hold the game's objects. */
  private static boolean isComposed(String className, ClassReaderSource classes) {
    return className.matches(
            "java\\.util\\.(function\\.\\w+|Comparator|Collections|Map\\$Entry)\\$.*")
        && (className.contains("$lambda$")
            || classes.isSuperType("java.util.Comparator", className).orElse(false));
  }

  static boolean isOfPlatform(String className) {
    return className.startsWith("java.") || className.startsWith("org.teavm.");
  }

  private static boolean isConstant(FieldReader field) {
    return field.hasModifier(ElementModifier.FINAL) && field.getInitialValue() != null;
  }

  /**
   * If TeaVM lacks a field's class or a supertype, it can hold only null, and to list it would
   * break the page.
   */
  private static boolean exists(ValueType type, ClassReaderSource classes) {
    if (type instanceof ValueType.Array) {
      return exists(((ValueType.Array) type).getItemType(), classes);
    }
    return !(type instanceof ValueType.Object)
        || exists(((ValueType.Object) type).getClassName(), classes);
  }

  private static boolean exists(String className, ClassReaderSource classes) {
    ClassReader type = classes.get(className);
    return type != null
        && (type.getParent() == null || exists(type.getParent(), classes))
        && type.getInterfaces().stream().allMatch(each -> exists(each, classes));
  }
}
