package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.state.Unsaved;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Sorts classes by what they are. It goes by names, so that it needs none of these classes to exist
 * on the platform.
 */
final class Types {
  private static final List<String> PLATFORM =
      Arrays.asList(
          "java.",
          "javax.",
          "jdk.",
          "sun.",
          "com.sun.",
          "javafx.",
          "android.",
          "dalvik.",
          "libcore.",
          "j$.",
          "org.teavm.");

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
          "java.awt.Font");

  /** Whatever extends or implements one of these is the host's, whoever wrote it. */
  private static final List<String> HOSTED =
      Arrays.asList(
          "java.lang.AutoCloseable",
          "com.badlogic.gdx.utils.Disposable",
          "java.lang.Thread",
          "java.lang.ClassLoader",
          "java.lang.Throwable",
          "java.util.concurrent.ExecutorService",
          "java.awt.Component",
          "java.awt.Image",
          "javafx.scene.Node",
          "javafx.stage.Window",
          "android.view.View",
          "android.content.Context",
          "org.teavm.jso.JSObject");

  /** So is a class of the platform's own, if its name or a supertype's starts like one of these. */
  private static final List<String> HOSTED_PREFIXES =
      Arrays.asList(
          "java.awt.",
          "javax.swing.",
          "javax.sound.",
          "javax.imageio.",
          "javafx.",
          "org.teavm.jso.",
          "android.content.",
          "android.media.",
          "android.os.",
          "android.view.",
          "java.util.logging.",
          "java.lang.System$Logger",
          "java.util.concurrent.locks.",
          "java.util.concurrent.Executor",
          "java.util.Timer",
          "java.util.Comparator",
          "java.util.regex.Pattern",
          "java.time.Clock",
          "java.time.format.",
          "java.net.URL",
          "java.lang.management.");

  private Types() {}

  static boolean isOfPlatform(Class<?> type) {
    return PLATFORM.stream().anyMatch(type.getName()::startsWith);
  }

  /** Returns whether a field of this type can hold only values of the platform's. */
  static boolean isPlainValue(Class<?> type) {
    return PLAIN_VALUES.contains(type) || Enum.class.isAssignableFrom(type);
  }

  /** Returns whether it cannot change, and is known by its {@code equals}. */
  static boolean isValue(Class<?> type) {
    return isPlainValue(type) || (isOfPlatform(type) && isAny(type, VALUES::contains));
  }

  /** Most of AWT's geometry is all in public fields. */
  static boolean isGeometry(Class<?> type) {
    return type.getName()
        .matches(
            "java\\.awt\\.(geom\\.(\\w+2D\\$(Float|Double)|GeneralPath|Area|AffineTransform)|Point|Dimension|Rectangle|Insets|Polygon)");
  }

  static boolean isHosted(Class<?> type) {
    if (isAny(type, "com.badlogic.gdx.Screen"::equals)
        || type.getName().startsWith("com.badlogic.gdx.math.")) {
      // A screen is Disposable, but holds the game. A matrix's native methods work on plain arrays.
      return false;
    } else if (isAny(type, HOSTED::contains) || hasNativeMethods(type)) {
      return true;
    }
    // What one of the JDK's lambdas has captured cannot be reached, and cannot be assigned.
    return isOfPlatform(type)
        && (isLambda(type)
            || isAny(type, name -> HOSTED_PREFIXES.stream().anyMatch(name::startsWith)));
  }

  static boolean isLambda(Class<?> type) {
    return type.getName().contains("$Lambda") || type.getName().contains("$lambda$");
  }

  static boolean isMarkedUnsaved(Class<?> type) {
    return withSupertypes(type).stream().anyMatch(each -> each.isAnnotationPresent(Unsaved.class));
  }

  private static boolean isAny(Class<?> type, Predicate<String> byName) {
    return withSupertypes(type).stream().map(Class::getName).anyMatch(byName);
  }

  static List<Class<?>> withSupertypes(Class<?> type) {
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

  /** The JDK's own do not count, or those of {@code Object} and {@code AtomicLong} would. */
  private static boolean hasNativeMethods(Class<?> type) {
    return withSupertypes(type).stream()
        .filter(
            each -> !each.getName().startsWith("java.") && (each == type || !isOfPlatform(each)))
        .anyMatch(each -> declares(each, (name, modifiers) -> Modifier.isNative(modifiers)));
  }

  /** A browser lists no method but {@code next}. */
  static boolean declares(Class<?> type, BiPredicate<String, Integer> test) {
    try {
      return Arrays.stream(type.getDeclaredMethods())
          .anyMatch(method -> test.test(method.getName(), method.getModifiers()));
    } catch (LinkageError namesAMissingClass) {
      return false;
    }
  }
}
