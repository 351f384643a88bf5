package dev.loopsmith.runtime.core.platform;

import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/**
 * One class's own {@code writeObject} and {@code readObject}, which the JDK lends to serializers.
 * They reach state that no public method does, with no flag and no warning.
 */
@NewerJava // Animal Sniffer knows no signature of invokeExact.
public final class SerialMethods {
  private final MethodHandle write;
  private final MethodHandle read;

  private SerialMethods(MethodHandle write, MethodHandle read) {
    this.write =
        write.asType(MethodType.methodType(void.class, Object.class, ObjectOutputStream.class));
    this.read =
        read.asType(MethodType.methodType(void.class, Object.class, ObjectInputStream.class));
  }

  /** Returns null where they are not lent, as on Android or without {@code jdk.unsupported}. */
  public static @Nullable SerialMethods of(Class<?> type) {
    try {
      // To name this class would draw a warning from javac that cannot be suppressed.
      Class<?> factories = Class.forName("sun.reflect.ReflectionFactory");
      Object factory = factories.getMethod("getReflectionFactory").invoke(null);
      Object write =
          factories.getMethod("writeObjectForSerialization", Class.class).invoke(factory, type);
      Object read =
          factories.getMethod("readObjectForSerialization", Class.class).invoke(factory, type);
      return write == null || read == null
          ? null
          : new SerialMethods((MethodHandle) write, (MethodHandle) read);
    } catch (ReflectiveOperationException | RuntimeException absent) {
      return null;
    }
  }

  public void write(Object object, ObjectOutputStream stream) {
    try {
      write.invokeExact(object, stream);
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }

  public void read(Object object, ObjectInputStream stream) {
    try {
      read.invokeExact(object, stream);
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }

  static RuntimeException unchecked(Throwable thrown) {
    if (thrown instanceof Error) {
      throw (Error) thrown;
    }
    return thrown instanceof RuntimeException
        ? (RuntimeException) thrown
        : new IllegalStateException(thrown);
  }
}
