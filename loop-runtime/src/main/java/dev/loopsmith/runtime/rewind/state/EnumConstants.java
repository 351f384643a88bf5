package dev.loopsmith.runtime.rewind.state;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
