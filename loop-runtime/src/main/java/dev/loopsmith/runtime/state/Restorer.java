package dev.loopsmith.runtime.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes values back into their objects. */
final class Restorer {
  /** Keys that are collections of collections need a round for each level. */
  private static final int MOST_ROUNDS = 8;

  private final Slots slots = new Slots();
  private final List<Values> keyed = new ArrayList<>();

  void restore(Values[] all, int count) {
    keyed.clear();
    for (int index = 0; index < count; index++) {
      Values values = all[index];
      Layout layout = values.layout;
      layout.fields.write(values);
      if (values.elements != null) {
        System.arraycopy(values.elements, 0, values.object, 0, Primitive.lengthOf(values.object));
      } else if (layout.isKeyed) {
        keyed.add(values);
      } else if (layout.contents != null) {
        layout.contents.transfer(values.object, contentsOf(values));
      }
    }
    // The deepest come first, since they may be the keys of the others.
    for (int index = keyed.size() - 1; index >= 0; index--) {
      Values values = keyed.get(index);
      Objects.requireNonNull(values.layout.contents).transfer(values.object, contentsOf(values));
    }
    for (int round = 0; round < MOST_ROUNDS && mendKeyed(); round++) {}
    keyed.clear();
  }

  private boolean mendKeyed() {
    boolean any = false;
    for (int index = keyed.size() - 1; index >= 0; index--) {
      Values values = keyed.get(index);
      any |= Objects.requireNonNull(values.layout.contents).mend(values.object, contentsOf(values));
    }
    return any;
  }

  private Slots contentsOf(Values values) {
    return values.layout.fields.skip(slots.beginRestoring(values));
  }
}
