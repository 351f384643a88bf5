package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.types.Spelling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lists all that is in the way of saving a state. It also looks into what the game could have saved
 * by saying so, or each line that was pasted would bring another refusal. For the loop's thread.
 */
final class Obstacles {
  private static final class Place {
    final Object object;
    final Layout layout;
    final Trace trace;

    /** The way to the nearest refused object that it is inside of. */
    final @Nullable Trace outer;

    Place(Object object, Layout layout, Trace trace, @Nullable Trace outer) {
      this.object = object;
      this.layout = layout;
      this.trace = trace;
      this.outer = outer;
    }
  }

  private final Roots roots;
  private final Set<Object> met = Collections.newSetFromMap(new IdentityHashMap<>());
  private final ArrayDeque<Place> work = new ArrayDeque<>();
  private final Map<Object, Refusal> byField = new LinkedHashMap<>();

  Obstacles(Image image) {
    roots = image.roots;
    met.addAll(image.byObject().keySet());
  }

  List<Refusal> listFrom(List<Values> refused, List<Trace> ways) {
    for (int index = 0; index < refused.size(); index++) {
      Values values = refused.get(index);
      work.add(new Place(values.object, values.layout, ways.get(index), null));
    }
    while (!work.isEmpty()) {
      visit(work.remove());
    }
    return new ArrayList<>(byField.values());
  }

  private void visit(Place place) {
    if (place.layout.kind != Layout.Kind.REFUSED) {
      enter(place, place.layout, place.outer);
      return;
    }
    Layout ifSaved = place.layout.yieldsToParts ? roots.layoutIfSaved(place.object) : place.layout;
    String advice = roots.adviceOn(place.object, place.layout);
    Refusal refusal = new Refusal(place.trace, Spelling.ofType(place.object), advice, place.outer);
    byField.putIfAbsent(refusal.field(), refusal);
    enter(place, ifSaved, place.trace);
  }

  private void enter(Place place, Layout layout, @Nullable Trace outer) {
    Values values;
    try {
      values = Values.ofConstant(place.object, layout);
    } catch (RuntimeException ofAnotherThread) {
      // A resource's own threads may be using what it holds.
      return;
    }
    for (int slot = 0; slot < values.referenceCount && met.size() < Roots.MOST_OBJECTS; slot++) {
      Object held = values.isKept(slot) ? null : values.references[slot];
      if (held != null && !roots.isValue(held) && met.add(held)) {
        Layout ofHeld = roots.layoutOf(held);
        if (ofHeld.isFollowed()) {
          work.add(new Place(held, ofHeld, place.trace.toReference(values, slot), outer));
        }
      }
    }
  }
}
