package dev.loopsmith.runtime.rewind.types;

import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.rewind.libraries.Library;
import dev.loopsmith.runtime.rewind.libraries.TypeRule;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Sorts classes by what they are. It goes by names, so that it needs none of these classes to exist
 * on the platform.
 */
public final class Types {
  /** No library may use these packages. A class path can hold some of them, as it can JavaFX. */
  private static final List<String> PLATFORM =
      Arrays.asList("java.", "jdk.", "sun.", "javafx.", "com.sun.javafx.", "j$.", "org.teavm.");

  /** Libraries use these too, so a class's loader decides. */
  private static final List<String> SHARED_WITH_LIBRARIES =
      Arrays.asList("javax.", "com.sun.", "android.", "com.android.", "dalvik.", "libcore.");

  private static final List<Class<?>> PLAIN_VALUES =
      Arrays.asList(
          String.class,
          Boolean.class,
          Character.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class);

  /** These cannot change, and their {@code equals} compares what they are. */
  private static final List<String> VALUES =
      Arrays.asList(
          "java.lang.Class",
          "java.lang.reflect.Constructor",
          "java.lang.reflect.Field",
          "java.lang.reflect.Method",
          "java.math.BigInteger",
          "java.math.BigDecimal",
          "java.math.MathContext",
          "java.util.UUID",
          "java.util.Locale",
          "java.util.Currency",
          "java.util.OptionalInt",
          "java.util.OptionalLong",
          "java.util.OptionalDouble",
          "java.net.URI",
          "java.io.File",
          "java.nio.file.Path",
          "java.nio.charset.Charset",
          "java.time.temporal.Temporal",
          "java.time.temporal.TemporalAmount",
          "java.time.ZoneId",
          "java.time.MonthDay",
          "java.awt.Color",
          "java.awt.Font",
          "javafx.geometry.Bounds",
          "javafx.geometry.Dimension2D",
          "javafx.geometry.Insets",
          "javafx.geometry.Point2D",
          "javafx.geometry.Point3D",
          "javafx.geometry.Rectangle2D",
          "javafx.scene.paint.Color",
          "javafx.util.Duration");

  private static final List<String> HOLDERS_OF_DATA =
      Arrays.asList(
          "java.lang.Throwable",
          "java.util.EventObject",
          "java.util.Random",
          "java.util.TimerTask",
          "javax.swing.AbstractAction");

  private Types() {}

  public static boolean isOfPlatform(Class<?> type) {
    return isOfPlatform(type.getName())
        || (SHARED_WITH_LIBRARIES.stream().anyMatch(type.getName()::startsWith)
            && Facilities.either(() -> isLoadedByPlatform(type), () -> false));
  }

  /** Returns false for a package that libraries use too. */
  public static boolean isOfPlatform(String name) {
    return PLATFORM.stream().anyMatch(name::startsWith);
  }

  private static boolean isLoadedByPlatform(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == Object.class.getClassLoader()
        || loader == ClassLoader.getSystemClassLoader().getParent();
  }

  /** Returns whether it is a string, a box or an enum that cannot change. */
  public static boolean isPlainValue(Class<?> type) {
    return isPlainValue(type, new HashSet<>());
  }

  private static boolean isPlainValue(Class<?> type, Set<Class<?>> met) {
    if (!Enum.class.isAssignableFrom(type) || type == Enum.class) {
      return PLAIN_VALUES.contains(type);
    }
    return !met.add(type)
        || fieldsOfEnum(type).stream()
            .allMatch(
                field ->
                    FieldLists.isFinal(field)
                        && (field.getType().isPrimitive()
                            || isPlainValue(field.getType(), met)
                            || isListedValue(field.getType())));
  }

  /** Returns those of the enum, and of each constant that has a class of its own. */
  private static List<Field> fieldsOfEnum(Class<?> type) {
    Class<?> declared =
        type.isEnum() && type.getSuperclass() == Enum.class ? type : type.getSuperclass();
    List<Field> fields = new ArrayList<>();
    if (!isOfPlatform(declared)) {
      Set<Class<?>> classes = new HashSet<>(Collections.singleton(declared));
      if (!Modifier.isFinal(declared.getModifiers())) {
        Arrays.stream(declared.getEnumConstants()).forEach(each -> classes.add(each.getClass()));
      }
      classes.forEach(each -> fields.addAll(FieldLists.declaredIn(each, false)));
    }
    return fields;
  }

  /** Returns whether it is known by its {@code equals}, and can be spelt by its text. */
  public static boolean isValue(Class<?> type) {
    return PLAIN_VALUES.contains(type) || Enum.class.isAssignableFrom(type) || isListedValue(type);
  }

  /** Returns whether the platform's class of this name, and its subclasses, cannot change. */
  public static boolean isValue(String name) {
    return VALUES.contains(name)
        || name.equals("java.lang.String")
        || name.equals("java.lang.Enum");
  }

  private static boolean isListedValue(Class<?> type) {
    return isOfPlatform(type) && isAny(type, VALUES::contains);
  }

  /** Most of AWT's and Android's geometry is all in public fields. */
  public static boolean isGeometry(Class<?> type) {
    return type.getName()
        .matches(
            "java\\.awt\\.(geom\\.(\\w+2D\\$(Float|Double)|GeneralPath|Area|AffineTransform)|Point|Dimension|Rectangle|Insets|Polygon|GridBagConstraints)|android\\.graphics\\.(Point|Rect)F?");
  }

  /** Every compiler marks the class of a lambda as synthetic, but a browser cannot ask. */
  public static boolean isLambda(Class<?> type) {
    return Facilities.either(type::isSynthetic, () -> type.getName().contains("$lambda$"));
  }

  /** Returns whether the platform made it of other functions, as {@code andThen} does. */
  public static boolean isComposed(Class<?> type) {
    return isOfPlatform(type) && (isLambda(type) || Comparator.class.isAssignableFrom(type));
  }

  /** Returns whether subclasses of a class of the platform's are there for their own fields. */
  public static boolean isMadeToHoldData(Class<?> base) {
    return isAny(base, HOLDERS_OF_DATA::contains);
  }

  /**
   * Returns whether a class of the platform's may keep state where no subclass's field shows it.
   */
  public static boolean hidesState(Class<?> base) {
    if (base == Object.class || isGeometry(base) || isMadeToHoldData(base)) {
      return false;
    } else if (!Modifier.isAbstract(base.getModifiers())) {
      return true;
    }
    return withSupertypes(base).stream()
        .anyMatch(each -> !FieldLists.declaredIn(each, false).isEmpty());
  }

  static boolean hasRule(Class<?> type, TypeRule rule) {
    return withSupertypes(type).stream().anyMatch(each -> Library.ruleOf(each.getName()) == rule);
  }

  public static boolean isAny(Class<?> type, Predicate<String> byName) {
    return withSupertypes(type).stream().map(Class::getName).anyMatch(byName);
  }

  public static List<Class<?>> withSupertypes(Class<?> type) {
    List<Class<?>> all = new ArrayList<>();
    all.add(type);
    for (int index = 0; index < all.size(); index++) {
      Class<?> each = all.get(index);
      all.addAll(Arrays.asList(each.getInterfaces()));
      if (each.getSuperclass() != null) {
        all.add(each.getSuperclass());
      }
    }
    return all;
  }

  /** A browser lists no method but {@code next}. */
  public static boolean declares(Class<?> type, BiPredicate<String, Integer> test) {
    try {
      return Arrays.stream(type.getDeclaredMethods())
          .anyMatch(method -> test.test(method.getName(), method.getModifiers()));
    } catch (LinkageError namesAMissingClass) {
      return false;
    }
  }
}
