package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.rewind.contents.Contents;
import dev.loopsmith.runtime.rewind.contents.SlotBuffer;
import dev.loopsmith.runtime.rewind.libraries.Library;
import dev.loopsmith.runtime.rewind.types.ClassFile;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import dev.loopsmith.runtime.rewind.types.Types;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Leads from an object to all constants of the enums that it is or may hold, if their fields can
 * change. A tick can get a constant from nowhere and change it at once, so it must be in the state
 * before it is referred to.
 */
final class EnumConstants extends Contents {
  private static final String PURE_CLASSES =
      "\\[.*|java\\.awt\\.Color|java\\.lang\\.(?!System|Class|Runtime|Thread)[\\w.]+|java\\.util\\.(?!ResourceBundle|Locale)(concurrent\\.atomic\\.)?\\w+";

  private final Object[] constants;

  private final boolean isOfConstant;

  private EnumConstants(Object[] constants, boolean isOfConstant) {
    this.isOfConstant = isOfConstant;
    this.constants = constants;
  }

  /**
   * Returns those of an object that has no other contents, or null if it leads to none.
   *
   * @param known the enums that are in the state anyway
   */
  static @Nullable EnumConstants of(Object object, Fields fields, Set<Class<?>> known) {
    if (object instanceof Enum) {
      return new EnumConstants(
          constantsOf(Collections.singleton(((Enum<?>) object).getDeclaringClass())), true);
    }
    Set<Class<?>> enums = declaredIn(fields, known);
    return enums.isEmpty() ? null : new EnumConstants(constantsOf(enums), false);
  }

  /** Returns such enums that these fields are declared with, but for the known ones. */
  static Set<Class<?>> declaredIn(Fields fields, Set<Class<?>> known) {
    Set<Class<?>> enums = new LinkedHashSet<>();
    for (Field field : fields.ofReferences) {
      Class<?> type = field.getType();
      while (type.isArray()) {
        type = type.getComponentType();
      }
      if (!known.contains(type) && isWorthInitializing(type)) {
        enums.add(type);
      }
    }
    return enums;
  }

  static Object[] constantsOf(Set<Class<?>> enums) {
    return enums.stream().flatMap(type -> Arrays.stream(type.getEnumConstants())).toArray();
  }

  /**
   * Returns such enums that the declared types lead to from a game's class. These are in the state
   * from the start, before any object that holds them.
   */
  static Set<Class<?>> declaredFrom(Class<?> game, Predicate<Class<?>> isLeftOut) {
    Set<Class<?>> enums = new LinkedHashSet<>();
    Set<Type> met = new HashSet<>(Collections.singleton(game));
    ArrayDeque<Type> work = new ArrayDeque<>(met);
    while (!work.isEmpty()) {
      Type type = work.remove();
      try {
        if (!type.equals(game) && type instanceof Class && isLeftOut.test((Class<?>) type)) {
          continue;
        } else if (type instanceof Class && isWorthInitializing((Class<?>) type)) {
          enums.add((Class<?>) type);
        }
        typesIn(type).stream().filter(met::add).forEach(work::add);
      } catch (RuntimeException | LinkageError namesAMissingClass) {
        // No object of such a class can be saved, and one that is met is refused.
      }
    }
    return enums;
  }

  private static List<Type> typesIn(Type type) {
    List<Type> types = new ArrayList<>();
    if (type instanceof ParameterizedType) {
      types.add(((ParameterizedType) type).getRawType());
      Collections.addAll(types, ((ParameterizedType) type).getActualTypeArguments());
    } else if (type instanceof WildcardType) {
      Collections.addAll(types, ((WildcardType) type).getUpperBounds());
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

  private static boolean isWorthInitializing(Class<?> type) {
    return type.isEnum()
        && !Types.isOfPlatform(type)
        && Facilities.either(() -> standsAlone(type, type), () -> false)
        && !Types.isPlainValue(type);
  }

  /** Any other enum may read settings or assets that are yet to be loaded. */
  private static boolean standsAlone(Class<?> type, Class<?> ofEnum) {
    ClassFile file = ClassFile.of(type);
    return file != null
        && file.usedClasses.stream()
            .allMatch(
                name ->
                    name.equals(type.getName())
                        || name.equals(ofEnum.getName())
                        || name.matches(PURE_CLASSES)
                        || (type == ofEnum && isLoneBody(name, ofEnum)));
  }

  /** A constant with a body has a class of its own. */
  private static boolean isLoneBody(String name, Class<?> ofEnum) {
    try {
      Class<?> body =
          name.startsWith(ofEnum.getName() + "$")
              ? Class.forName(name, false, ofEnum.getClassLoader())
              : Object.class;
      return body.getSuperclass() == ofEnum && standsAlone(body, ofEnum);
    } catch (ClassNotFoundException | LinkageError missing) {
      return false;
    }
  }

  /** A platform with no class files knows fewer enums, and must agree with its peers. */
  @Override
  public boolean isHashed() {
    return isOfConstant;
  }

  @Override
  public void transfer(Object object, SlotBuffer slots) {
    // Only the name tells one constant from another in a checksum.
    slots.follow(object instanceof Enum ? ((Enum<?>) object).name() : null);
    for (Object constant : constants) {
      slots.follow(constant);
    }
  }
}
