package dev.loopsmith.runtime.core.platform;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * Calls a superclass's method of up to two parameters, past its overrides, as {@code super} does.
 */
public interface SuperCall {
  /** Arguments beyond the method's own are ignored. */
  @Nullable Object call(Object target, @Nullable Object first, @Nullable Object second);

  /** Finds such calls. A browser cannot build this. */
  @NewerJava // Animal Sniffer knows no signature of invokeExact.
  final class Finder {
    private Finder() {}

    /** Returns null if the type does not override that method of the base, or is not open to us. */
    public static @Nullable SuperCall find(
        Class<?> type, Class<?> base, String name, Class<?>... parameters) {
      try {
        Method method = base.getMethod(name, parameters);
        if (type.getMethod(name, parameters).getDeclaringClass().isAssignableFrom(base)) {
          return null;
        }
        Class<?> caller = type;
        while (caller.getSuperclass() != base) {
          caller = caller.getSuperclass();
        }
        MethodType signature = MethodType.methodType(method.getReturnType(), parameters);
        MethodHandle special = lookupIn(caller).findSpecial(base, name, signature, caller);
        return calling(
            MethodHandles.dropArguments(
                    special,
                    1 + parameters.length,
                    Collections.<Class<?>>nCopies(2 - parameters.length, Object.class))
                .asType(MethodType.genericMethodType(3)));
      } catch (ReflectiveOperationException | RuntimeException | LinkageError closed) {
        return null;
      }
    }

    private static SuperCall calling(MethodHandle handle) {
      return (target, first, second) -> {
        try {
          return (Object) handle.invokeExact(target, first, second);
        } catch (Throwable thrown) {
          throw SerialMethods.unchecked(thrown);
        }
      };
    }

    private static MethodHandles.Lookup lookupIn(Class<?> type)
        throws ReflectiveOperationException {
      if (Platform.HAS_MODULES) {
        return Java9.privateLookupIn(type);
      }
      // Java 8 and Android have no public way to the same.
      Constructor<MethodHandles.Lookup> maker =
          MethodHandles.Lookup.class.getDeclaredConstructor(Class.class);
      maker.setAccessible(true);
      return maker.newInstance(type);
    }
  }
}
