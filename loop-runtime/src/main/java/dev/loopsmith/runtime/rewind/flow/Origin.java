package dev.loopsmith.runtime.rewind.flow;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a value may have come from. There is one for each source and depth. */
final class Origin {
  /** A parameter, a field or a callback. */
  abstract static class Source {
    private final @Nullable Origin[] origins = new Origin[4];

    @SuppressWarnings("EnumOrdinal") // There are too many sources for a map each.
    final Origin at(Depth depth) {
      Origin origin = origins[depth.ordinal()];
      if (origin == null) {
        origin = new Origin(this, depth);
        origins[depth.ordinal()] = origin;
      }
      return origin;
    }

    final Origin itself() {
      return at(Depth.ITSELF);
    }
  }

  final Source source;
  final Depth depth;

  private Origin(Source source, Depth depth) {
    this.source = source;
    this.depth = depth;
  }

  /** Returns the origins of what one more step gives. */
  static List<Origin> after(Depth step, List<Origin> origins) {
    if (step == Depth.ITSELF || origins.isEmpty()) {
      return origins;
    }
    List<Origin> moved = new ArrayList<>(origins.size());
    for (Origin origin : origins) {
      Depth depth = origin.depthAfter(step);
      if (depth != null) {
        moved.add(origin.source.at(depth));
      }
    }
    return moved;
  }

  private @Nullable Depth depthAfter(Depth step) {
    if (!(source instanceof Callback)) {
      return depth.then(step);
    }
    // A callback is followed into any nest of collections, but not into its own fields.
    return step == Depth.AROUND ? step : depth == Depth.AROUND ? depth.then(step) : null;
  }

  /** Returns null unless it is a field's. */
  @Nullable FieldSlot field() {
    return source instanceof FieldSlot ? (FieldSlot) source : null;
  }

  boolean isOfInstanceField() {
    return source instanceof FieldSlot && !((FieldSlot) source).field.isStatic();
  }

  /** What is called or closed is told by its nearest field, and not by the object that has that. */
  boolean isFartherThanAFieldIn(List<Origin> ofOneValue) {
    for (int index = 0; depth != Depth.ITSELF && index < ofOneValue.size(); index++) {
      if (ofOneValue.get(index).isOfInstanceField()) {
        return true;
      }
    }
    return false;
  }
}
