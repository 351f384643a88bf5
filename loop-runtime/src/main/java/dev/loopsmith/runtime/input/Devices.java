package dev.loopsmith.runtime.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keys and the pointer at one moment. It never changes. */
final class Devices {
  static final Devices AT_REST = new Devices(Keys.NONE, null);

  private final Keys down;

  /** Null until it has been heard of. */
  private final @Nullable PointerChange pointer;

  private Devices(Keys down, @Nullable PointerChange pointer) {
    this.down = down;
    this.pointer = pointer;
  }

  Keys down() {
    return down;
  }

  @Nullable PointerChange pointer() {
    return pointer;
  }

  int buttons() {
    return pointer == null ? 0 : pointer.buttons();
  }

  /** Returns this very object if nothing changes. */
  Devices withKey(int code, boolean isDown) {
    return down.has(code) == isDown ? this : new Devices(down.with(code, isDown), pointer);
  }

  /** Returns this very object if nothing changes. */
  Devices withPointer(PointerChange moved) {
    return moved.equals(pointer) ? this : new Devices(down, moved);
  }

  /** Gives the inputs that lead from here to there, with the releases first. */
  void changesTo(Devices next, boolean withKeys, List<Object> inputs) {
    down.forEach(
        code -> {
          if (withKeys && !next.down.has(code)) {
            inputs.add(new KeyChange(code, false));
          }
        });
    next.down.forEach(
        code -> {
          if (withKeys && !down.has(code)) {
            inputs.add(new KeyChange(code, true));
          }
        });
    if (next.pointer != null && !next.pointer.equals(pointer)) {
      inputs.add(next.pointer);
    }
  }
}
