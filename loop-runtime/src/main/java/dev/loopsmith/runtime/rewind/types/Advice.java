package dev.loopsmith.runtime.rewind.types;

import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.platform.Platform;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Words the refusals of one game's state, with builder lines that compile beside its class. */
public final class Advice {
  public static final String TO_SHOW_FIELDS =
      "Reflection lists none of its fields, so nothing of it could go back. In a GraalVM native image, register the fields and the constructors of each class in the state for reflection";

  private final Class<?> game;

  public Advice(Class<?> game) {
    this.game = game;
  }

  /** For a class that could be saved, if the game said so. */
  public String toDecide(Class<?> type, String reason) {
    String literal = literalOf(type);
    return reason
        + (literal == null
            ? ". If ticks change it, mark its class @Saved. If not, mark its field @Unsaved"
            : ". If ticks change it, add .saved("
                + literal
                + ") to the builder. If not, add .unsaved("
                + literal
                + ")");
  }

  /** For a class that cannot be saved. */
  public String toLeaveOut(Class<?> type, String reason) {
    String literal = literalOf(type);
    return reason
        + ". If no tick depends on it, mark its field @Unsaved"
        + (literal == null ? "" : ", or add .unsaved(" + literal + ") to the builder");
  }

  /** For a class whose fields reflection has failed on. */
  public String toOpen(Class<?> type, Throwable failure) {
    if (!failure.getClass().getName().endsWith("InaccessibleObjectException")) {
      return toLeaveOut(type, "Its fields cannot be read: " + failure);
    }
    Class<?> closed = FieldLists.firstClosed(type);
    String module = Facilities.getIfPresent(() -> Platform.moduleOf(closed));
    String ours = Facilities.getIfPresent(() -> Platform.moduleOf(Advice.class));
    return toLeaveOut(
        type,
        "Its module is not open. Add \"opens "
            + packageOf(closed)
            + (ours == null ? "" : " to " + ours)
            + ";\" to the module-info.java of "
            + module
            + ", or run with --add-opens "
            + (module + "/" + packageOf(closed) + "=" + (ours == null ? "ALL-UNNAMED" : ours)));
  }

  /** Of a class that source cannot name, it takes a supertype that covers little else. */
  private @Nullable String literalOf(Class<?> type) {
    List<Class<?>> candidates = new ArrayList<>();
    for (Class<?> each = type; each != null && each != Object.class; each = each.getSuperclass()) {
      candidates.add(each);
    }
    Arrays.stream(type.getInterfaces())
        .filter(each -> !Types.isOfPlatform(each))
        .forEach(candidates::add);
    for (Class<?> each : candidates) {
      boolean isCollection =
          Collection.class.isAssignableFrom(each) || Map.class.isAssignableFrom(each);
      if ((each == type || !isCollection) && canName(each)) {
        return each.getCanonicalName() + ".class";
      }
    }
    return null;
  }

  private boolean canName(Class<?> type) {
    if (Types.isLambda(type)
        || type.getCanonicalName() == null
        || type.getName().matches("(sun|jdk\\.internal)\\..*")) {
      return false;
    }
    for (Class<?> each = type; each != null; each = each.getDeclaringClass()) {
      int modifiers = each.getModifiers();
      if (!Modifier.isPublic(modifiers)
          && (Modifier.isPrivate(modifiers)
              ? outermostOf(each) != outermostOf(game)
              : !packageOf(each).equals(packageOf(game)))) {
        return false;
      }
    }
    return true;
  }

  private static Class<?> outermostOf(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return outer == null ? type : outermostOf(outer);
  }

  private static String packageOf(Class<?> type) {
    return type.getName().substring(0, Math.max(0, type.getName().lastIndexOf('.')));
  }
}
