package dev.loopsmith.runtime.input;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What each player holds at one moment, and all of them together. It never changes. */
final class Holdings {
  /** In place of a player, stands for all of them. */
  static final int EVERYONE = -1;

  static final Holdings NOTHING = new Holdings(new Devices[0], Devices.AT_REST);

  private final Devices[] byPlayer;
  private final Devices together;

  private Holdings(Devices[] byPlayer, Devices together) {
    this.byPlayer = byPlayer;
    this.together = together;
  }

  Devices of(int player) {
    if (player == EVERYONE) {
      return together;
    }
    return player < byPlayer.length ? byPlayer[player] : Devices.AT_REST;
  }

  Holdings with(int player, @Nullable KeyChange key, @Nullable PointerChange pointer) {
    Devices[] next = Arrays.copyOf(byPlayer, Math.max(byPlayer.length, player + 1));
    Arrays.fill(next, byPlayer.length, next.length, Devices.AT_REST);
    next[player] = changed(of(player), key, pointer);
    return new Holdings(
        next, changed(together, sharedKey(player, key), sharedPointer(player, pointer)));
  }

  private static Devices changed(
      Devices held, @Nullable KeyChange key, @Nullable PointerChange pointer) {
    Devices next = key == null ? held : held.withKey(key.code(), key.down());
    return pointer == null ? next : next.withPointer(pointer);
  }

  /** Returns what a player's change is to all together: nothing, if another holds that key. */
  @Nullable KeyChange sharedKey(int player, @Nullable KeyChange change) {
    for (int other = 0; other < byPlayer.length; other++) {
      if (change != null && other != player && byPlayer[other].down().has(change.code())) {
        return null;
      }
    }
    return change;
  }

  /** Returns a player's change with the buttons that others hold down too. */
  @Nullable PointerChange sharedPointer(int player, @Nullable PointerChange change) {
    if (change == null) {
      return null;
    }
    int buttons = change.buttons();
    for (int other = 0; other < byPlayer.length; other++) {
      buttons |= other == player ? 0 : byPlayer[other].buttons();
    }
    return buttons == change.buttons()
        ? change
        : new PointerChange(change.x(), change.y(), buttons);
  }
}
