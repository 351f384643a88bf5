package dev.loopsmith.runtime.rewind.types;

import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** Tells whether to read a class's static fields would run its initializer. */
public final class Initialization {
  private Initialization() {}

  /** Where the JVM cannot tell, as from Java 22, it initializes the class, as going back does. */
  public static boolean isPending(Class<?> type) {
    try {
      // This method is about no memory, so it draws no warning.
      Class<?> unsafe = Class.forName("sun.misc.Unsafe");
      Method asking = unsafe.getMethod("shouldBeInitialized", Class.class);
      Field instance = unsafe.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      return (Boolean) asking.invoke(instance.get(null), type);
    } catch (ReflectiveOperationException | RuntimeException cannotTell) {
      return !initialize(type);
    }
  }

  private static boolean initialize(Class<?> type) {
    try {
      Class.forName(type.getName(), true, type.getClassLoader());
      return true;
    } catch (ClassNotFoundException | LinkageError failed) {
      return false;
    }
  }
}
