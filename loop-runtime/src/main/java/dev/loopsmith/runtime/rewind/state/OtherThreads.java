package dev.loopsmith.runtime.rewind.state;

import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Finds signs in a state that another thread uses it too. */
public final class OtherThreads {
  private OtherThreads() {}

  /**
   * Returns the path of a queue that is made for several threads, or of another such collection
   * that has changed between two images with no tick between them; or null if there is neither.
   */
  public static @Nullable String findIn(Image now, @Nullable Image earlier) {
    Map<Object, Values> before = null;
    for (Values values : now.all) {
      Contents contents = values.layout.contents;
      if (contents == null || !contents.isThreadSafe()) {
        continue;
      }
      before = before == null && earlier != null ? earlier.byObject() : before;
      Values old = before == null ? null : before.get(values.object);
      if (values.object instanceof Queue || (old != null && !haveSameElements(old, values))) {
        return Survey.pathTo(values.object, now.roots, now.all, now.all.length);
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
