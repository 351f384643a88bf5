package dev.loopsmith.match;

import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.runtime.input.LocatedKeyChange;
import dev.loopsmith.runtime.input.PointerChange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one player holds down, so that the host can release it when the player has gone. */
final class HeldKeys {
  /** More than any keyboard has. Only a false guest loses releases by it. */
  private static final int MOST = 256;

  /** Each press, by the release that ends it. */
  private final Map<Object, Object> releases = new LinkedHashMap<>();

  private @Nullable PointerChange pointer;

  void follow(Object input) {
    if (input instanceof KeyChange) {
      KeyChange key = (KeyChange) input;
      note(new KeyChange(key.code(), false), key, key.down());
    } else if (input instanceof LocatedKeyChange) {
      LocatedKeyChange key = (LocatedKeyChange) input;
      note(new LocatedKeyChange(key.code(), key.location(), false), key, key.down());
    } else if (input instanceof PointerChange) {
      pointer = (PointerChange) input;
    }
  }

  private void note(Object release, Object change, boolean isDown) {
    if (!isDown) {
      releases.remove(release);
    } else if (releases.size() < MOST) {
      releases.put(release, change);
    }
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
    // A key's place was pressed before its code, and must be released after it.
    Collections.reverse(inputs);
    if (pointer != null && pointer.buttons() != 0) {
      inputs.add(new PointerChange(pointer.x(), pointer.y(), 0));
    }
    releases.clear();
    pointer = null;
    return inputs;
  }
}
