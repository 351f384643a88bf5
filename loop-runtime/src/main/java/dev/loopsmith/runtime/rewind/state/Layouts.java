package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.LoopRandom;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.platform.Platform;
import dev.loopsmith.runtime.core.played.Saved;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Works out the layout of each class that one game's state has. For that loop's thread. */
final class Layouts {
  private static final String LEAVE_OUT =
      "If no tick depends on it, mark its field @Unsaved, or give its type to the builder's unsaved()";

  private final List<Class<?>> unsaved;
  private final Map<Class<?>, Layout> byClass = new HashMap<>();
  private final Map<Class<?>, Layout> ofParts = new HashMap<>();

  Layouts(List<Class<?>> unsaved) {
    this.unsaved = unsaved;
  }

  Layout of(Object object) {
    Layout layout = byClass.get(object.getClass());
    if (layout == null) {
      layout = make(object);
      byClass.put(object.getClass(), layout);
    }
    return layout;
  }

  /** Returns that of the game or a part, which is entered whatever it extends. */
  Layout entered(Object object) {
    return ofParts.computeIfAbsent(object.getClass(), type -> withFields(object, false));
  }

  static Layout ofStatics(Class<?> type) {
    try {
      return Layout.of(Layout.Kind.ENTERED, new Fields(FieldLists.declaredIn(type, true)), null);
    } catch (RuntimeException | LinkageError failure) {
      return unreachable(type, failure);
    }
  }

  private Layout make(Object object) {
    Class<?> type = object.getClass();
    if (object instanceof Saved) {
      return Layout.of(Layout.Kind.ENTERED, Fields.NONE, JdkContents.OF_SAVED);
    } else if (object instanceof LoopRandom) {
      // Even if Random is unsaved, since this may be the loop's own.
      return Layout.of(Layout.Kind.ENTERED, Fields.NONE, JdkContents.OF_RANDOM);
    } else if (unsaved.stream().anyMatch(each -> each.isInstance(object))
        || Types.isMarkedUnsaved(type)) {
      return Layout.opaque(Layout.Kind.UNSAVED);
    } else if (type.isArray()) {
      Primitive primitive = Primitive.of(type.getComponentType());
      return primitive == null
          ? Layout.of(Layout.Kind.ENTERED, Fields.NONE, JdkContents.OF_ARRAY)
          : Layout.ofArray(primitive);
    } else if (Types.isValue(type) || type == Object.class) {
      return Layout.opaque(Layout.Kind.VALUE);
    } else if (!Types.isGeometry(type) && Types.isHosted(type)) {
      return Layout.opaque(Layout.Kind.HOSTED);
    }
    String refusal = Generators.refusalOf(object);
    return refusal == null ? withFields(object, true) : Layout.refused(refusal);
  }

  private static Layout withFields(Object object, boolean mayBeValue) {
    Class<?> type = object.getClass();
    Class<?> base = FieldLists.platformBaseOf(type);
    Contents contents = JdkContents.of(base, object);
    if (base == type && contents == null && !Types.isGeometry(type)) {
      return Layout.refused(
          "Its fields are the platform's own. Keep what it holds in a class or a collection of yours. "
              + LEAVE_OUT);
    }
    try {
      Fields fields = FieldLists.of(type);
      boolean isValue = mayBeValue && contents == null && fields.areConstant();
      return Layout.of(isValue ? Layout.Kind.VALUE : Layout.Kind.ENTERED, fields, contents);
    } catch (RuntimeException | LinkageError failure) {
      return unreachable(isOfClosedModule(failure) ? FieldLists.firstClosed(type) : type, failure);
    }
  }

  private static boolean isOfClosedModule(Throwable failure) {
    return failure.getClass().getName().endsWith("InaccessibleObjectException");
  }

  private static Layout unreachable(Class<?> type, Throwable failure) {
    if (!isOfClosedModule(failure)) {
      return Layout.refused("Its fields cannot be read: " + failure + ". " + LEAVE_OUT);
    }
    String closed = type.getName().substring(0, type.getName().lastIndexOf('.'));
    String module = Facilities.getIfPresent(() -> Platform.moduleOf(type));
    String ours = Facilities.getIfPresent(() -> Platform.moduleOf(Layouts.class));
    return Layout.refused(
        "Its module is not open. Add \"opens "
            + closed
            + (ours == null ? "" : " to " + ours)
            + ";\" to the module-info.java of "
            + module
            + ", or run with --add-opens "
            + (module + "/" + closed + "=" + (ours == null ? "ALL-UNNAMED" : ours))
            + ". "
            + LEAVE_OUT);
  }
}
