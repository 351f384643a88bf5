package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.rewind.libraries.FieldRule;
import dev.loopsmith.runtime.rewind.libraries.Library;
import dev.loopsmith.state.Unhashed;
import dev.loopsmith.state.Unsaved;
import java.lang.ref.SoftReference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;

/** Finds the fields that are state. Any thread may call it. */
final class FieldLists {
  private FieldLists() {}

  /** Lets a server's many loops share what has been composed, and lets classes be unloaded. */
  private static final class Shared {
    private static final Map<Class<?>, SoftReference<Fields>> BY_CLASS = new WeakHashMap<>();

    static synchronized Fields of(Class<?> type) {
      SoftReference<Fields> known = BY_CLASS.get(type);
      Fields fields = known == null ? null : known.get();
      if (fields == null) {
        fields = find(type);
        BY_CLASS.put(type, new SoftReference<>(fields));
      }
      return fields;
    }
  }

  static Fields of(Class<?> type) {
    return Facilities.either(() -> Shared.of(type), () -> find(type));
  }

  private static Fields find(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      if (!Types.isOfPlatform(each) || Types.isGeometry(each) || Types.isComposed(each)) {
        fields.addAll(0, declaredIn(each, false));
      }
    }
    return fields.isEmpty() ? Fields.NONE : new Fields(fields);
  }

  /** Returns those that are saved. They come by name, since no platform promises an order. */
  static List<Field> declaredIn(Class<?> type, boolean statics) {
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
  static List<Field> withRule(Class<?> type, FieldRule rule) {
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
  static FieldRule ruleOf(Field field) {
    if (Facilities.either(() -> field.isAnnotationPresent(Unsaved.class), () -> false)) {
      return FieldRule.UNSAVED;
    }
    return Facilities.either(() -> field.isAnnotationPresent(Unhashed.class), () -> false)
        ? FieldRule.UNHASHED
        : Library.ruleOf(field);
  }

  /** Returns the class itself or its nearest superclass that is the platform's. */
  static Class<?> platformBaseOf(Class<?> type) {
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
}
