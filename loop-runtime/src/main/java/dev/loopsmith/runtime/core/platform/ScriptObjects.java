package dev.loopsmith.runtime.core.platform;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.impl.JSWrapper;

/**
 * Lets a state hold JavaScript's own objects, such as an image. TeaVM wraps one wherever code takes
 * it as an {@code Object}, but reflection and arrays hand it over bare, with none of Java's
 * methods. Outside a browser, these change nothing.
 */
public final class ScriptObjects {
  private ScriptObjects() {}

  /** Returns what a field held as an object of Java's, and the same one each time. */
  public static @Nullable Object wrapped(@Nullable Object held) {
    return Browser.isTarget() ? Wrappers.wrapped(held) : held;
  }

  /** Returns what a field of this type must be given to hold the object. */
  public static @Nullable Object unwrapped(@Nullable Object object, Class<?> type) {
    return Browser.isTarget() ? Wrappers.unwrapped(object, type) : object;
  }

  /** Copies all of a game's array. */
  public static void copyWrapped(@Nullable Object[] array, @Nullable Object[] to) {
    if (!Browser.isTarget()) {
      System.arraycopy(array, 0, to, 0, array.length);
      return;
    }
    for (int index = 0; index < array.length; index++) {
      to[index] = wrapped(array[index]);
    }
  }

  /** Fills all of a game's array. */
  public static void copyUnwrapped(@Nullable Object[] from, @Nullable Object[] array) {
    if (!Browser.isTarget()) {
      System.arraycopy(from, 0, array, 0, array.length);
      return;
    }
    Class<?> type = array.getClass().getComponentType();
    for (int index = 0; index < array.length; index++) {
      array[index] = unwrapped(from[index], type);
    }
  }

  /** Apart, so that no JVM looks for TeaVM's classes. */
  private static final class Wrappers {
    static @Nullable Object wrapped(@Nullable Object held) {
      return JSWrapper.maybeWrap(held);
    }

    static @Nullable Object unwrapped(@Nullable Object object, Class<?> type) {
      return object instanceof JSWrapper && type != Object.class
          ? JSWrapper.dependencyJsToJava(((JSWrapper) object).js)
          : object;
    }
  }
}
