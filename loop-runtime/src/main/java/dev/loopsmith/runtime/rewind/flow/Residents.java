package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.types.Types;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The classes of the objects in a state. Code that no hook reaches may have made them. */
public final class Residents {
  final Set<Class<?>> classes = new HashSet<>();

  /** For each class of callbacks, the fields that lead to one; with null for a timer. */
  final Map<Class<?>, Set<@Nullable Field>> holders = new HashMap<>();

  private final Set<Class<?>> ofNoCallback = new HashSet<>();

  /** The methods that were on the stack as the loop was made, as in {@code game.Main.main}. */
  public final Set<String> launchers = new TreeSet<>();

  public void add(Class<?> type) {
    if (classes.add(type) && !isOfCallback(type)) {
      ofNoCallback.add(type);
    }
  }

  /** Takes note of an object, with the nearest field on the way to it, or null for a timer. */
  public void add(Class<?> type, @Nullable Field holder) {
    add(type);
    if (!ofNoCallback.contains(type)) {
      holders.computeIfAbsent(type, each -> new HashSet<>()).add(holder);
    }
  }

  private static boolean isOfCallback(Class<?> type) {
    return !Types.isOfPlatform(type)
        && (type.isSynthetic()
            || Types.isAny(type, name -> Functions.isGenericName(name.replace('.', '/'))));
  }

  public boolean hasObjectOf(String className) {
    return classes.stream().anyMatch(type -> Types.isAny(type, className::equals));
  }

  /** Returns those that are a game's or a library's, in an order that is the same in each run. */
  List<Class<?>> sorted() {
    List<Class<?>> sorted = new ArrayList<>(classes);
    sorted.removeIf(type -> type.isArray() || Types.isOfPlatform(type));
    sorted.sort(Comparator.comparing(Class::getName));
    return sorted;
  }

  /** Returns, as text, all that it adds to code which makes objects of these classes. */
  public Set<String> beyond(Set<String> made) {
    Set<String> news = new HashSet<>();
    for (Class<?> type : sorted()) {
      if (holders.containsKey(type) || !made.contains(type.getName())) {
        news.add(type.getName() + holders.get(type));
      }
    }
    return news;
  }
}
