package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.libraries.Library;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Leads from an object to all constants of the enums that it is or may hold, if their fields can
 * change. A tick can get a constant from nowhere and change it at once, so it must be in the state
 * before it is referred to.
 */
final class EnumConstants extends Contents {
  private final Object[] constants;

  private EnumConstants(Object[] constants) {
    this.constants = constants;
  }

  /** Returns those of an object that has no other contents, or null if it leads to none. */
  static @Nullable EnumConstants of(Object object, Fields fields) {
    Set<Class<?>> enums = new LinkedHashSet<>();
    if (object instanceof Enum) {
      enums.add(((Enum<?>) object).getDeclaringClass());
    }
    for (Field field : fields.ofReferences) {
      Class<?> type = field.getType();
      while (type.isArray()) {
        type = type.getComponentType();
      }
      if (type.isEnum() && isWorthInitializing(type)) {
        enums.add(type);
      }
    }
    List<Object> constants = new ArrayList<>();
    enums.forEach(type -> Collections.addAll(constants, type.getEnumConstants()));
    return constants.isEmpty() ? null : new EnumConstants(constants.toArray());
  }

  /**
   * Returns the constants of such enums that the declared types lead to from a game's class. These
   * are in the state from the start, before any object that holds them.
   */
  static Object[] declaredFrom(Class<?> game, Predicate<Class<?>> isLeftOut) {
    List<Object> constants = new ArrayList<>();
    Set<Type> met = new HashSet<>(Collections.singleton(game));
    ArrayDeque<Type> work = new ArrayDeque<>(met);
    while (!work.isEmpty()) {
      Type type = work.remove();
      try {
        if (!type.equals(game) && type instanceof Class && isLeftOut.test((Class<?>) type)) {
          continue;
        } else if (type instanceof Class
            && ((Class<?>) type).isEnum()
            && isWorthInitializing((Class<?>) type)) {
          Collections.addAll(constants, ((Class<?>) type).getEnumConstants());
        }
        typesIn(type).stream().filter(met::add).forEach(work::add);
      } catch (RuntimeException | LinkageError namesAMissingClass) {
        // No object of such a class can be saved, and one that is met is refused.
      }
    }
    return constants.toArray();
  }

  private static List<Type> typesIn(Type type) {
    List<Type> types = new ArrayList<>();
    if (type instanceof ParameterizedType) {
      types.add(((ParameterizedType) type).getRawType());
      Collections.addAll(types, ((ParameterizedType) type).getActualTypeArguments());
    } else if (type instanceof GenericArrayType) {
      types.add(((GenericArrayType) type).getGenericComponentType());
    } else if (type instanceof Class && ((Class<?>) type).isArray()) {
      types.add(((Class<?>) type).getComponentType());
    } else if (type instanceof Class
        && !Types.isOfPlatform((Class<?>) type)
        && Library.of((Class<?>) type) == null) {
      FieldLists.declaredIn((Class<?>) type, false)
          .forEach(field -> types.add(field.getGenericType()));
      Type parent = ((Class<?>) type).getGenericSuperclass();
      types.add(parent == null ? Object.class : parent);
    }
    return types;
  }

  /**
   * An enum that holds objects of the game's may take them from assets that are yet to be loaded.
   */
  private static boolean isWorthInitializing(Class<?> type) {
    List<Field> fields =
        Types.isOfPlatform(type) ? Collections.emptyList() : FieldLists.declaredIn(type, false);
    return fields.stream().map(Field::getType).allMatch(held -> isPlain(held) || isContainer(held))
        && fields.stream()
            .anyMatch(field -> !Fields.isFinal(field) || isContainer(field.getType()));
  }

  private static boolean isPlain(Class<?> type) {
    return type.isArray()
        ? isPlain(type.getComponentType())
        : type.isPrimitive() || Types.isValue(type);
  }

  private static boolean isContainer(Class<?> type) {
    return Stream.of(Collection.class, Map.class, Number.class, Appendable.class)
            .anyMatch(kind -> kind.isAssignableFrom(type))
        && !Types.isValue(type);
  }

  @Override
  void transfer(Object object, SlotBuffer slots) {
    // Only the name tells one constant from another in a checksum.
    slots.follow(object instanceof Enum ? ((Enum<?>) object).name() : null);
    for (Object constant : constants) {
      slots.follow(constant);
    }
  }
}
