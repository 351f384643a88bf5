package dev.loopsmith.runtime.rewind.types;

import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.rewind.libraries.FieldRule;
import dev.loopsmith.runtime.rewind.libraries.Library;
import dev.loopsmith.state.Unhashed;
import dev.loopsmith.state.Unsaved;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Finds the fields that are state. Any thread may call it. */
public final class FieldLists {
  private FieldLists() {}

  /** Returns those of an object of this class, with the superclasses' first. */
  public static List<Field> of(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      if (!Types.isOfPlatform(each) || Types.isGeometry(each) || Types.isComposed(each)) {
        fields.addAll(0, declaredIn(each, false));
      }
    }
    return fields;
  }

  /** Returns those that are saved. They come by name, since no platform promises an order. */
  public static List<Field> declaredIn(Class<?> type, boolean statics) {
    List<Field> fields = new ArrayList<>();
    for (Field field : type.getDeclaredFields()) {
      int modifiers = field.getModifiers();
      if (Modifier.isStatic(modifiers) == statics
          && !(statics && field.isSynthetic())
          && (Modifier.isPublic(modifiers) || !Types.isGeometry(type))
          && ruleOf(field).isSaved) {
        fields.add(field);
      }
    }
    // One compiler numbers what a lambda captures from 0, and another from 1.
    boolean areNumbered = Types.isLambda(type);
    fields.sort(
        Comparator.<Field, Integer>comparing(field -> areNumbered ? field.getName().length() : 0)
            .thenComparing(Field::getName));
    return fields;
  }

  /** Returns the fields of a class and its superclasses that a library gives this rule. */
  public static List<Field> withRule(Class<?> type, FieldRule rule) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      if (Library.of(each) != null) {
        Arrays.stream(each.getDeclaredFields())
            .filter(field -> Library.ruleOf(field) == rule)
            .forEach(fields::add);
      }
    }
    return fields;
  }

  /** A browser cannot see a field's annotations, and does not list one that is unsaved. */
  public static FieldRule ruleOf(Field field) {
    if (Facilities.either(() -> field.isAnnotationPresent(Unsaved.class), () -> false)) {
      return FieldRule.UNSAVED;
    }
    return Facilities.either(() -> field.isAnnotationPresent(Unhashed.class), () -> false)
        ? FieldRule.UNHASHED
        : Library.ruleOf(field);
  }

  /** Returns the class itself or its nearest superclass that is the platform's. */
  public static Class<?> platformBaseOf(Class<?> type) {
    Class<?> base = type;
    while (!Types.isOfPlatform(base)) {
      base = Objects.requireNonNull(base.getSuperclass());
    }
    return base;
  }

  /** Returns the class itself or its nearest superclass whose fields cannot be opened. */
  static Class<?> firstClosed(Class<?> type) {
    for (Class<?> each = type;
        each != null && !Types.isOfPlatform(each);
        each = each.getSuperclass()) {
      try {
        declaredIn(each, false).forEach(field -> field.setAccessible(true));
      } catch (RuntimeException closed) {
        return each;
      }
    }
    return type;
  }

  public static boolean isFinal(Field field) {
    return Modifier.isFinal(field.getModifiers());
  }
}
