package dev.loopsmith.runtime.rewind.types;

import dev.loopsmith.runtime.rewind.libraries.TypeRule;
import dev.loopsmith.state.Saved;
import dev.loopsmith.state.Unhashed;
import dev.loopsmith.state.Unsaved;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** What a game has said of types, through its builder or by annotations. */
public final class Marks {
  public enum Word {
    NONE,
    SAVED,
    UNSAVED
  }

  private final List<Class<?>> saved;
  private final List<Class<?>> unsaved;
  private final List<Class<?>> unhashed;

  public Marks(List<Class<?>> saved, List<Class<?>> unsaved, List<Class<?>> unhashed) {
    this.saved = saved;
    this.unsaved = unsaved;
    this.unhashed = unhashed;
  }

  /** The mark of a subtype overrules that of its supertype. Of two others, unsaved wins. */
  public Word on(Class<?> type) {
    List<Class<?>> leftOut = new ArrayList<>();
    List<Class<?>> entered = new ArrayList<>();
    for (Class<?> each : Types.withSupertypes(type)) {
      if (unsaved.contains(each)
          || (each.isAnnotationPresent(Unsaved.class) && !saved.contains(each))) {
        leftOut.add(each);
      } else if (saved.contains(each) || each.isAnnotationPresent(Saved.class)) {
        entered.add(each);
      }
    }
    // An array's supertypes cannot be listed.
    unsaved.stream().filter(each -> each.isAssignableFrom(type)).forEach(leftOut::add);
    leftOut.removeIf(each -> entered.stream().anyMatch(each::isAssignableFrom));
    return !leftOut.isEmpty() ? Word.UNSAVED : entered.isEmpty() ? Word.NONE : Word.SAVED;
  }

  /** Returns whether the builder was asked to save this very class. */
  public boolean names(Class<?> type) {
    return saved.contains(type);
  }

  public boolean isUnhashed(Class<?> type) {
    return unhashed.stream().anyMatch(each -> each.isAssignableFrom(type))
        || Types.withSupertypes(type).stream()
            .anyMatch(each -> each.isAnnotationPresent(Unhashed.class))
        || Types.hasRule(type, TypeRule.UNHASHED);
  }

  /** Returns what the builder was told of the very class that has this name. */
  public Word ofBuilderOn(String name) {
    Predicate<Class<?>> isIt = type -> type.getName().equals(name);
    return unsaved.stream().anyMatch(isIt)
        ? Word.UNSAVED
        : saved.stream().anyMatch(isIt) ? Word.SAVED : Word.NONE;
  }

  /** Names all that is saved and unsaved. */
  @Override
  public String toString() {
    return "saved " + saved + ", unsaved " + unsaved;
  }
}
