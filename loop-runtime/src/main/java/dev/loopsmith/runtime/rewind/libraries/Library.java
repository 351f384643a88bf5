package dev.loopsmith.runtime.rewind.libraries;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The rules for one library's types and fields. They go by names, so that no game needs the
 * library, and the shrinkers' rules keep those names. A name that a version lacks does no harm.
 */
public abstract class Library {
  private static final String ALL_FIELDS = "*";

  private static final class Known {
    static final Library[] ALL = {
      new LibGdx(),
      new Ashley(),
      new Artemis(),
      new Dominion(),
      new Fastutil(),
      new JBox2d(),
      new LoggingFacades()
    };

    private Known() {}
  }

  private final String prefix;
  private final Map<String, TypeRule> types = new HashMap<>();
  private final Map<String, FieldRule> fields = new HashMap<>();

  /** Makes one whose classes all have this prefix. The names in its rules leave that out. */
  Library(String prefix) {
    this.prefix = prefix;
  }

  public static @Nullable Library of(Class<?> type) {
    return of(type.getName());
  }

  public static @Nullable Library of(String type) {
    for (Library library : Known.ALL) {
      if (library.owns(type)) {
        return library;
      }
    }
    return null;
  }

  /** Returns the rule for this very type, with no look at its supertypes. */
  public static @Nullable TypeRule ruleOf(String type) {
    Library library = of(type);
    return library == null ? null : library.types.get(type);
  }

  public static FieldRule ruleOf(Field field) {
    return ruleOf(field.getDeclaringClass().getName(), field.getName(), field.getType().isArray());
  }

  public static FieldRule ruleOf(String owner, String field, boolean isArray) {
    Library library = of(owner);
    if (library == null) {
      return FieldRule.HASHED;
    }
    FieldRule listed =
        library.fields.getOrDefault(
            owner + "#" + field, library.fields.get(owner + "#" + ALL_FIELDS));
    return listed == null ? library.usualRuleOf(owner, field, isArray) : listed;
  }

  boolean owns(String type) {
    return type.startsWith(prefix);
  }

  /** Returns the rule for a field of its own that no list names. */
  FieldRule usualRuleOf(String owner, String field, boolean isArray) {
    return FieldRule.HASHED;
  }

  /** Returns why a class of its own can never go back, if that is so. */
  public @Nullable String refusalOf(Class<?> type, boolean hasNativeMethods) {
    return null;
  }

  /** Tells the libraries of a class and its superclasses that such an object is in a state. */
  public static void prepareFor(Class<?> type) throws ReflectiveOperationException {
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      Library library = of(each);
      if (library != null) {
        library.prepare(each);
      }
    }
  }

  void prepare(Class<?> type) throws ReflectiveOperationException {}

  /** Gives a rule to types, whose names are separated by spaces. */
  final void types(TypeRule rule, String names) {
    for (String name : names.split(" ", -1)) {
      types.put(prefix + name, rule);
    }
  }

  /**
   * Gives a rule to some fields of each of some types; with {@code *}, to all that have no other.
   */
  final void fields(FieldRule rule, String typeNames, String fieldNames) {
    for (String type : typeNames.split(" ", -1)) {
      for (String field : fieldNames.split(" ", -1)) {
        fields.put(prefix + type + "#" + field, rule);
      }
    }
  }
}
