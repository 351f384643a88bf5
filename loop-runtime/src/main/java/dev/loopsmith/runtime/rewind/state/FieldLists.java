package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.state.Unsaved;
import java.lang.ref.SoftReference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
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
      if (!Types.isOfPlatform(each) || Types.isGeometry(each)) {
        fields.addAll(0, declaredIn(each, false));
      }
    }
    return fields.isEmpty() ? Fields.NONE : new Fields(fields);
  }

  /** They come by name, since no platform promises an order. */
  static List<Field> declaredIn(Class<?> type, boolean statics) {
    List<Field> fields = new ArrayList<>();
    for (Field field : type.getDeclaredFields()) {
      int modifiers = field.getModifiers();
      if (Modifier.isStatic(modifiers) == statics
          && !(statics && field.isSynthetic())
          && (Modifier.isPublic(modifiers) || !Types.isGeometry(type))
          && !isMarkedUnsaved(field)) {
        fields.add(field);
      }
    }
    fields.sort(Comparator.comparing(Field::getName));
    return fields;
  }

  /** In a browser such a field is not listed at all. */
  private static boolean isMarkedUnsaved(Field field) {
    return Facilities.either(() -> field.isAnnotationPresent(Unsaved.class), () -> false);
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
