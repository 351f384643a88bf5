package dev.loopsmith.runtime.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The keys and the pointer at one moment. It never changes. */
final class Devices {
  static final Devices AT_REST = new Devices(Keys.NONE, new ArrayList<>(), false, null);

  private final Keys down;

  /** The press of each key that is down, if the host gave its location. */
  private final List<LocatedKeyChange> presses;

  private final boolean tellsLocations;

  /** Null until it has been heard of. */
  private final @Nullable PointerChange pointer;

  private Devices(
      Keys down,
      List<LocatedKeyChange> presses,
      boolean tellsLocations,
      @Nullable PointerChange pointer) {
    this.down = down;
    this.presses = presses;
    this.tellsLocations = tellsLocations;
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

  /** Returns this very object if nothing changes. A release is that of every key of the code. */
  Devices withKey(int code, boolean isDown) {
    if (down.has(code) == isDown) {
      return this;
    }
    List<LocatedKeyChange> others = new ArrayList<>(presses);
    others.removeIf(press -> press.code() == code);
    return new Devices(down.with(code, isDown), others, tellsLocations, pointer);
  }

  /**
   * Returns this very object if nothing changes.
   *
   * @param tells whether the game takes locations, or only hears of the code
   */
  Devices withKeyAt(LocatedKeyChange change, boolean tells) {
    int code = change.code();
    List<LocatedKeyChange> held = new ArrayList<>(presses);
    if (!change.down()) {
      held.remove(new LocatedKeyChange(code, change.location(), true));
    } else if (!held.contains(change)) {
      held.add(change);
    }
    Keys codes = down.with(code, held.stream().anyMatch(press -> press.code() == code));
    return codes == down && held.equals(presses) ? this : new Devices(codes, held, tells, pointer);
  }

  /** Returns this very object if nothing changes. */
  Devices withPointer(@Nullable PointerChange moved) {
    return Objects.equals(moved, pointer)
        ? this
        : new Devices(down, presses, tellsLocations, moved);
  }

  /** Returns this with the keys of one code down as well, wherever the other has them. */
  Devices withKeyOf(Devices other, int code) {
    List<LocatedKeyChange> held = new ArrayList<>(presses);
    for (LocatedKeyChange press : other.presses) {
      if (press.code() == code && !held.contains(press)) {
        held.add(press);
      }
    }
    return new Devices(
        down.with(code, true), held, tellsLocations || other.tellsLocations, pointer);
  }

  /** Gives the changes of keys that lead from here to there, with the releases first. */
  void keyChangesTo(Devices next, boolean withKeys, List<Object> inputs) {
    releasesTo(next, withKeys, inputs);
    next.tellLocationsNotIn(this, true, inputs);
    if (withKeys) {
      next.down.forEachNotIn(down, code -> inputs.add(new KeyChange(code, true)));
    }
  }

  /** Gives the releases of the keys that are down here and not there. */
  void releasesTo(Devices next, boolean withKeys, List<Object> inputs) {
    if (withKeys) {
      down.forEachNotIn(next.down, code -> inputs.add(new KeyChange(code, false)));
    }
    tellLocationsNotIn(next, false, inputs);
  }

  private void tellLocationsNotIn(Devices other, boolean isDown, List<Object> inputs) {
    for (LocatedKeyChange press : presses) {
      if (tellsLocations && !other.presses.contains(press)) {
        inputs.add(new LocatedKeyChange(press.code(), press.location(), isDown));
      }
    }
  }
}
