package dev.loopsmith.match;

import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.runtime.input.LocatedKeyChange;
import dev.loopsmith.runtime.input.PointerChange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one player holds down, so that the host can release it when the player has gone. */
final class HeldKeys {
  /** More than any keyboard has. It bounds what a false guest can add to every side's state. */
  private static final int MOST = 256;

  /** Each press, by the release that ends it. */
  private final Map<Object, Object> releases = new LinkedHashMap<>();

  /** The releases of {@link #releaseAll}, for keys that have not changed since. */
  private final Set<Object> madeUp = new HashSet<>();

  private @Nullable PointerChange pointer;

  /** Returns the release of the key that an input is about, or null if it is about none. */
  private static @Nullable Object releaseOf(Object input) {
    if (input instanceof LocatedKeyChange) {
      LocatedKeyChange key = (LocatedKeyChange) input;
      return new LocatedKeyChange(key.code(), key.location(), false);
    }
    return input instanceof KeyChange ? new KeyChange(((KeyChange) input).code(), false) : null;
  }

  /** Returns whether an input changes what this release is of. */
  static boolean overrules(Object input, Object release) {
    return release instanceof PointerChange
        ? input instanceof PointerChange
        : release.equals(releaseOf(input));
  }

  /** Returns whether the input is a release that has already been made up. */
  boolean isMadeUp(Object input) {
    return releaseOf(input) != null && madeUp.contains(input);
  }

  /** Returns the release of the oldest key if there are now too many, or else null. */
  @Nullable Object follow(Object input) {
    Object release = releaseOf(input);
    madeUp.remove(release);
    if (input instanceof PointerChange) {
      pointer = (PointerChange) input;
    } else if (release != null && release.equals(input)) {
      releases.remove(release);
    } else if (release != null) {
      releases.put(release, input);
    }
    Object oldest = releases.size() > MOST ? releases.keySet().iterator().next() : null;
    releases.remove(oldest);
    return oldest;
  }

  /** Returns the press that makes up for a release of something that is still held, or null. */
  @Nullable Object undo(Object release) {
    if (release instanceof PointerChange) {
      return pointer == null || pointer.buttons() == 0 ? null : pointer;
    }
    return releases.get(release);
  }

  List<Object> releaseAll() {
    List<Object> inputs = new ArrayList<>(releases.keySet());
    // As from a feed, codes come up before their places.
    inputs.sort(Comparator.comparing(release -> release instanceof LocatedKeyChange));
    if (madeUp.size() + inputs.size() <= MOST) {
      madeUp.addAll(inputs);
    }
    if (pointer != null && pointer.buttons() != 0) {
      inputs.add(new PointerChange(pointer.x(), pointer.y(), 0));
    }
    releases.clear();
    pointer = null;
    return inputs;
  }
}
