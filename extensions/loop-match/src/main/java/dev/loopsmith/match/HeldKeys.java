package dev.loopsmith.match;

import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.runtime.input.LocatedKeyChange;
import dev.loopsmith.runtime.input.PointerChange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one player holds down, so that the host can release it when the player has gone. */
final class HeldKeys {
  /** More than any keyboard has. Only a false guest loses releases by it. */
  private static final int MOST = 256;

  private final Set<Object> releases = new LinkedHashSet<>();
  private @Nullable PointerChange pointer;

  void follow(Object input) {
    if (input instanceof KeyChange) {
      KeyChange key = (KeyChange) input;
      note(new KeyChange(key.code(), false), key.down());
    } else if (input instanceof LocatedKeyChange) {
      LocatedKeyChange key = (LocatedKeyChange) input;
      note(new LocatedKeyChange(key.code(), key.location(), false), key.down());
    } else if (input instanceof PointerChange) {
      pointer = (PointerChange) input;
    }
  }

  private void note(Object release, boolean isDown) {
    if (!isDown) {
      releases.remove(release);
    } else if (releases.size() < MOST) {
      releases.add(release);
    }
  }

  List<Object> releaseAll() {
    List<Object> inputs = new ArrayList<>(releases);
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
