package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.platform.ClosedField;
import java.io.IOException;
import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the collection or map that one of the JDK's views is a view of. A view that is serializable
 * shows it to the stream that writes it. For one thread.
 */
final class Sources implements UnaryOperator<@Nullable Object> {
  private static final Object HIDDEN = new Object();

  private final Memo<Object> known = new Memo<>();
  private final Watcher watcher = Watcher.make();

  /** Returns what finds the sources of views of this class, or null if they are hidden. */
  static @Nullable UnaryOperator<@Nullable Object> finderFor(Object sample) {
    return sample instanceof Serializable ? new Sources() : null;
  }

  /**
   * Returns what reads the source of an unmodifiable view of this class, even if that is another.
   */
  static @Nullable UnaryOperator<@Nullable Object> unwrapperFor(Class<?> type) {
    for (Class<?> each = type; each != null && ClosedField.isQuiet(); each = each.getSuperclass()) {
      if (each.getName().matches("java\\.util\\.Collections\\$Unmodifiable(Collection|Map)")) {
        try {
          return new ClosedField(each, Map.class.isAssignableFrom(each) ? "m" : "c")::get;
        } catch (ReflectiveOperationException denied) {
          return null;
        }
      }
    }
    return null;
  }

  /** Returns the list that holds the elements of a {@code CopyOnWriteArraySet}, if it shows one. */
  static @Nullable Object listBehind(Object set) {
    Object list = new Sources().apply(set);
    return list instanceof List ? list : null;
  }

  @Override
  public @Nullable Object apply(@Nullable Object view) {
    if (view == null) {
      return null;
    }
    Object source = known.get(view);
    if (source == null) {
      source = find(view);
      known.put(view, source);
    }
    return source == HIDDEN ? null : source;
  }

  private Object find(Object view) {
    Object source = watcher.firstHeldBy(view);
    if (!(source instanceof Collection || source instanceof Map)) {
      return HIDDEN;
    } else if (source == watcher.firstHeldBy(view)) {
      return source;
    }
    // It has sent a stand-in. That of an unmodifiable list has the same source, and needs no lock.
    return source.getClass().getName().equals("java.util.Collections$UnmodifiableList")
        ? find(source)
        : HIDDEN;
  }

  /** Writes one object to nowhere, and nothing that it refers to. */
  private static final class Watcher extends SerialStreams.Discarding {
    private int met;
    private @Nullable Object held;

    private Watcher() throws IOException {
      enableReplaceObject(true);
    }

    static Watcher make() {
      return SerialStreams.open(Watcher::new);
    }

    @Nullable Object firstHeldBy(Object view) {
      met = 0;
      try {
        writeObject(view);
        return held;
      } catch (IOException | RuntimeException unwritable) {
        return null;
      } finally {
        held = null;
        forget();
      }
    }

    private void forget() {
      try {
        reset();
      } catch (IOException impossible) {
        throw new IllegalStateException(impossible);
      }
    }

    @Override
    protected @Nullable Object replaceObject(Object object) {
      if (met++ == 0) {
        return object;
      } else if (held == null && (object instanceof Collection || object instanceof Map)) {
        held = object;
      }
      return null;
    }
  }
}
