package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.platform.ClosedField;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The field in which one of the JDK's wrappers or sorted sets keeps the collection behind it.
 * Unlike {@link Sources} it serializes nothing, which would run that collection's {@code
 * writeReplace}. For one thread.
 */
final class HeldCollection {
  private static final List<String> NAMES = Arrays.asList("c", "m", "q");

  private final UnaryOperator<@Nullable Object> reader;

  private HeldCollection(UnaryOperator<@Nullable Object> reader) {
    this.reader = reader;
  }

  /** Returns null if the class has none, or to read it would draw a warning. */
  static @Nullable HeldCollection in(Class<?> type) {
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      for (Field field : each.getDeclaredFields()) {
        if (NAMES.contains(field.getName())) {
          return open(field);
        }
      }
    }
    return null;
  }

  private static @Nullable HeldCollection open(Field field) {
    Class<?> owner = field.getDeclaringClass();
    try {
      if (ClosedField.isQuiet()) {
        return new HeldCollection(new ClosedField(owner, field.getName())::get);
      }
      // From Java 24, the JDK lends serializers what lists one class's fields and goes no further.
      Class<?> factories = Class.forName("sun.reflect.ReflectionFactory");
      Object lister =
          factories
              .getMethod("defaultWriteObjectForSerialization", Class.class)
              .invoke(factories.getMethod("getReflectionFactory").invoke(null), owner);
      return lister == null || Modifier.isTransient(field.getModifiers())
          ? null
          : new HeldCollection(new Catcher((MethodHandle) lister, field.getName())::read);
    } catch (ReflectiveOperationException | IOException | RuntimeException denied) {
      return null;
    }
  }

  @Nullable Object of(Object holder) {
    return reader.apply(holder);
  }

  private static final class Catcher extends ObjectOutputStream {
    private final MethodHandle lister;
    private final String name;
    private final Memo<Object> known = new Memo<>();
    private @Nullable Object caught;

    Catcher(MethodHandle lister, String name) throws IOException {
      this.lister = lister;
      this.name = name;
    }

    @Nullable Object read(Object holder) {
      Object held = known.get(holder);
      if (held != null) {
        return held;
      }
      try {
        lister.invokeWithArguments(holder, this);
        known.put(holder, Objects.requireNonNull(caught));
        return caught;
      } catch (Throwable thrown) {
        throw new IllegalStateException(thrown);
      } finally {
        caught = null;
      }
    }

    @Override
    public PutField putFields() {
      return new SerialStreams.Dropped() {
        @Override
        public void put(String field, @Nullable Object value) {
          caught = field.equals(name) ? value : caught;
        }
      };
    }

    @Override
    public void writeFields() {}
  }
}
