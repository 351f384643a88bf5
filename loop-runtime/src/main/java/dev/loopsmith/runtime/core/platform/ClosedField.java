package dev.loopsmith.runtime.core.platform;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A field of the JDK's own, reached through {@code sun.misc.Unsafe} with no garbage. This is the
 * last resort, since Java 24 and later print a warning at its first use. A browser cannot build it.
 */
@NewerJava // Animal Sniffer knows no signature of invokeExact.
public final class ClosedField {
  private final Class<?> owner;
  private final Class<?> type;
  private final Object unsafe;
  private final Method allocate;
  private final MethodHandle getter;
  private final MethodHandle setter;

  /**
   * Opens a field that holds a reference, an {@code int}, a {@code float} or a {@code boolean}.
   *
   * @throws ReflectiveOperationException if this JVM lacks it, or denies the way to it
   */
  public ClosedField(Class<?> owner, String name) throws ReflectiveOperationException {
    Field field = owner.getDeclaredField(name);
    this.owner = owner;
    type = field.getType();
    unsafe = unsafe();
    allocate = unsafe.getClass().getMethod("allocateInstance", Class.class);
    Object offset =
        unsafe.getClass().getMethod("objectFieldOffset", Field.class).invoke(unsafe, field);
    Class<?> held = type.isPrimitive() ? type : Object.class;
    String kind = held.getSimpleName();
    kind = Character.toUpperCase(kind.charAt(0)) + kind.substring(1);
    MethodHandles.Lookup lookup = MethodHandles.lookup();
    MethodHandle get =
        lookup.bind(unsafe, "get" + kind, MethodType.methodType(held, Object.class, long.class));
    MethodHandle put =
        lookup.bind(
            unsafe,
            "put" + kind,
            MethodType.methodType(void.class, Object.class, long.class, held));
    getter =
        MethodHandles.insertArguments(get, 1, offset)
            .asType(MethodType.methodType(type == int.class ? type : Object.class, Object.class));
    setter =
        MethodHandles.insertArguments(put, 1, offset)
            .asType(MethodType.methodType(void.class, Object.class, Object.class));
  }

  private static Object unsafe() throws ReflectiveOperationException {
    try {
      // To name this class would draw a warning from javac that cannot be suppressed.
      Field instance = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      return instance.get(null);
    } catch (RuntimeException denied) {
      throw new ReflectiveOperationException(denied);
    }
  }

  /** Returns whether this JVM is known to print no warning. */
  public static boolean isQuiet() {
    return System.getProperty("java.specification.version", "").matches("1\\.8|9|1\\d|2[0-2]")
        || "allow".equals(System.getProperty("sun.misc.unsafe.memory.access"));
  }

  /** Makes an object of the class that declares this field, and runs no constructor. */
  public Object newOwner() {
    try {
      return allocate.invoke(unsafe, owner);
    } catch (ReflectiveOperationException denied) {
      throw new IllegalStateException(denied);
    }
  }

  public Class<?> type() {
    return type;
  }

  /** For any field but an {@code int}. */
  public @Nullable Object get(Object target) {
    try {
      return (Object) getter.invokeExact(checked(target));
    } catch (Throwable thrown) {
      throw SerialMethods.unchecked(thrown);
    }
  }

  public int getInt(Object target) {
    try {
      return (int) getter.invokeExact(checked(target));
    } catch (Throwable thrown) {
      throw SerialMethods.unchecked(thrown);
    }
  }

  public void set(Object target, @Nullable Object value) {
    Object fitting = type.isPrimitive() ? value : type.cast(value);
    try {
      setter.invokeExact(checked(target), fitting);
    } catch (Throwable thrown) {
      throw SerialMethods.unchecked(thrown);
    }
  }

  /** A wrong target would damage the heap. */
  private Object checked(Object target) {
    return owner.cast(Objects.requireNonNull(target));
  }
}
