package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.contents.Contents;
import dev.loopsmith.runtime.rewind.types.Spelling;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Finds signs in a state that another thread uses it too. */
public final class OtherThreads {
  private static final String ADVICE =
      "Another thread can change it outside a tick, and to run a tick again could lose that change, so verifying no longer does. Let that thread send inputs instead. If only ticks use it, make it a plain collection, such as an ArrayDeque";

  private OtherThreads() {}

  /**
   * Names a queue that is made for several threads, or of another such collection that has changed
   * between two images with no tick between them; or returns null if there is neither.
   */
  public static @Nullable Refusal findIn(Image now, @Nullable Image earlier) {
    Map<Object, Values> before = null;
    for (Values values : now.all) {
      Contents contents = values.layout.contents;
      if (contents == null || !contents.isThreadSafe()) {
        continue;
      }
      before = before == null && earlier != null ? earlier.byObject() : before;
      Values old = before == null ? null : before.get(values.object);
      if (values.object instanceof Queue || (old != null && !haveSameElements(old, values))) {
        return new Refusal(
            Survey.wayTo(values.object, now), Spelling.ofType(values.object), ADVICE, null);
      }
    }
    return null;
  }

  private static boolean haveSameElements(Values one, Values other) {
    boolean areSame = one.referenceCount == other.referenceCount;
    for (int place = 0; areSame && place < one.referenceCount; place++) {
      areSame = one.references[place] == other.references[place];
    }
    return areSame;
  }
}
