package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.LoopTimer;
import dev.loopsmith.runtime.rewind.flow.Residents;
import dev.loopsmith.runtime.rewind.types.Marks;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists the classes in a state, with the fields that hold them. */
public final class Census {
  private static final class Place {
    final Object object;
    final Layout layout;

    /** The nearest field on the way to it, or null within the loop's own state. */
    final @Nullable Field holder;

    Place(Object object, Layout layout, @Nullable Field holder) {
      this.object = object;
      this.layout = layout;
      this.holder = holder;
    }
  }

  private final Roots roots;
  private final Residents residents = new Residents();
  private final Set<Object> met = Collections.newSetFromMap(new IdentityHashMap<>());
  private final ArrayDeque<Place> work = new ArrayDeque<>();

  /** Null if it reads the game itself. */
  private final @Nullable Map<Object, Values> copies;

  private Census(Roots roots, @Nullable Map<Object, Values> copies) {
    this.roots = roots;
    this.copies = copies;
  }

  /** For the loop's thread. */
  static Residents of(Roots roots) {
    return take(new Census(roots, null));
  }

  /** Takes an image of {@link Roots#toShow}, on any thread. */
  public static Residents of(Image image, Marks marks) {
    Residents residents = take(new Census(image.roots, image.byObject()));
    // A state that is saved also has the constants of the enums that its fields are declared with.
    Roots.enumsOf(image.all[0].object.getClass(), marks).forEach(residents::add);
    Arrays.stream(image.all)
        .map(values -> values.layout.fields)
        .distinct()
        .forEach(
            fields ->
                EnumConstants.declaredIn(fields, Collections.emptySet()).forEach(residents::add));
    return residents;
  }

  private static Residents take(Census census) {
    Roots roots = census.roots;
    for (int root = 0; root < roots.count(); root++) {
      census.met.add(roots.object(root));
      census.work.add(new Place(roots.object(root), roots.newNode(root).layout, null));
    }
    while (!census.work.isEmpty() && census.met.size() < Roots.MOST_OBJECTS) {
      try {
        census.enter(census.work.remove());
      } catch (RuntimeException unreadable) {
        // Saving the state will say so.
      }
    }
    return census.residents;
  }

  private Layout layoutOf(Object held) {
    if (copies == null) {
      return roots.layoutOf(held);
    }
    Values copy = copies.get(held);
    return copy == null ? roots.layoutOfClass(held) : copy.layout;
  }

  private void enter(Place place) {
    Values values =
        copies == null ? Values.ofConstant(place.object, place.layout) : copies.get(place.object);
    if (values == null) {
      return;
    }
    Field[] fields = place.layout.fields.ofReferences;
    for (int slot = 0; slot < values.referenceCount; slot++) {
      Object held = values.isKept(slot) ? null : values.references[slot];
      if (held == null || held instanceof String || held instanceof Number) {
        continue;
      }
      // A library's list stands between a field and what it holds as the JDK's does.
      boolean isNamed =
          slot < fields.length
              && !(place.object instanceof Iterable || place.object instanceof Map);
      Field holder = isNamed ? fields[slot] : place.holder;
      if (holder != null || place.object instanceof LoopTimer) {
        residents.add(held.getClass(), place.object instanceof LoopTimer ? null : holder);
      } else {
        residents.add(held.getClass());
      }
      Layout layout = layoutOf(held);
      if ((layout.kind == Layout.Kind.ENTERED || layout.fields.ofReferences.length > 0)
          && !layout.isOfPrimitives()
          && met.add(held)) {
        work.add(new Place(held, layout, holder));
      }
    }
  }
}
