package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import dev.loopsmith.runtime.rewind.types.Types;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks for the keys whose hashes can change, and passes over those that need never be. */
final class Keys {
  private final Map<Class<?>, Boolean> byClass = new HashMap<>();
  private Class<?> lastSettled = String.class;

  /** The keys whose hashes have led in a circle. To find that out again would take long. */
  private @Nullable Memo<Boolean> endless;

  /** Returns whether a table cannot find a key of its own, since that has changed. */
  boolean isLost(@Nullable Object key, Object table, JdkMethods methods) {
    if (key == null || !mayChange(key) || isEndless(key)) {
      return false;
    }
    try {
      return !methods.contains(table, key);
    } catch (RuntimeException hasNoHashNow) {
      return true;
    } catch (StackOverflowError circle) {
      noteEndless(key);
      return false;
    }
  }

  /** Returns 0 for a key that has no hash now. */
  int hashOf(@Nullable Object key) {
    if (key == null || isEndless(key)) {
      return 0;
    }
    try {
      return key.hashCode();
    } catch (RuntimeException hasNoHashNow) {
      return 0;
    } catch (StackOverflowError circle) {
      noteEndless(key);
      return 0;
    }
  }

  private boolean isEndless(Object key) {
    return endless != null && endless.get(key) != null;
  }

  private void noteEndless(Object key) {
    if (endless == null) {
      endless = new Memo<>();
    }
    endless.put(key, true);
  }

  boolean mayChange(@Nullable Object key) {
    if (key == null || key.getClass() == lastSettled) {
      return false;
    }
    Class<?> type = key.getClass();
    Boolean mayChange = byClass.get(type);
    if (mayChange == null) {
      mayChange = !Types.isValue(type) && !isHashedByIdentity(type) && !hasOnlyConstants(type);
      byClass.put(type, mayChange);
    }
    if (!mayChange) {
      lastSettled = type;
    }
    return mayChange;
  }

  private static boolean isHashedByIdentity(Class<?> type) {
    return Facilities.either(
        () -> {
          try {
            return type.getMethod("hashCode").getDeclaringClass() == Object.class;
          } catch (NoSuchMethodException | LinkageError unknown) {
            return false;
          }
        },
        () -> false);
  }

  private static boolean hasOnlyConstants(Class<?> type) {
    Class<?> base = FieldLists.platformBaseOf(type);
    return (base == Object.class || base.getName().equals("java.lang.Record"))
        && addsOnlyConstants(type, base);
  }

  /** Returns whether the fields that a type adds to its base hold nothing that can change. */
  static boolean addsOnlyConstants(Class<?> type, Class<?> base) {
    try {
      for (Class<?> each = type; each != null && each != base; each = each.getSuperclass()) {
        for (Field field : each.getDeclaredFields()) {
          int modifiers = field.getModifiers();
          boolean isValue = field.getType().isPrimitive() || Types.isPlainValue(field.getType());
          if (!Modifier.isStatic(modifiers) && !(Modifier.isFinal(modifiers) && isValue)) {
            return false;
          }
        }
      }
      return !type.isArray();
    } catch (LinkageError namesAMissingClass) {
      return false;
    }
  }
}
