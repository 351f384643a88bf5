package dev.loopsmith.runtime.rewind.state;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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
    if (object instanceof Enum && !fields.areConstant()) {
      enums.add(((Enum<?>) object).getDeclaringClass());
    }
    for (Field field : fields.ofReferences) {
      if (field.getType().isEnum() && Types.hasAssignableField(field.getType())) {
        enums.add(field.getType());
      }
    }
    List<Object> constants = new ArrayList<>();
    enums.forEach(type -> Collections.addAll(constants, type.getEnumConstants()));
    return constants.isEmpty() ? null : new EnumConstants(constants.toArray());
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
