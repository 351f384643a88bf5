package dev.loopsmith.runtime.awt;

import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.input.KeyChange;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The sets of keys of a game for one keyboard. The keys in the same place of each do the same. */
final class SeatKeys {
  private final Map<Integer, int[]> sets = new LinkedHashMap<>();

  /** By player, the keys of any set that are down. */
  private final Map<Integer, Set<Integer>> held = new LinkedHashMap<>();

  void give(int player, int[] codes) {
    sets.forEach(
        (other, theirs) -> {
          if (other != player
              && (theirs.length != codes.length
                  || Arrays.stream(codes).anyMatch(code -> placeIn(theirs, code) >= 0))) {
            throw Checks.refusal(
                "The keys of player " + player,
                Arrays.toString(codes),
                "as many as player " + other + "'s, and none of them: " + Arrays.toString(theirs));
          }
        });
    sets.put(player, codes);
  }

  boolean has(int code) {
    return placeOf(code) >= 0;
  }

  /** Returns what a player's change is in that player's own set, or null if it is nothing. */
  @Nullable KeyChange asOwn(int player, KeyChange change) {
    int place = placeOf(change.code());
    int[] own = sets.get(player);
    if (place < 0 || own == null) {
      return place < 0 ? change : null;
    }
    Set<Integer> down = held.computeIfAbsent(player, first -> new LinkedHashSet<>());
    boolean isNews = change.down() ? down.add(change.code()) : down.remove(change.code());
    boolean isTwinDown =
        sets.values().stream()
            .anyMatch(set -> set[place] != change.code() && down.contains(set[place]));
    return isNews && !isTwinDown ? new KeyChange(own[place], change.down()) : null;
  }

  private int placeOf(int code) {
    int place = -1;
    for (int[] set : sets.values()) {
      place = Math.max(place, placeIn(set, code));
    }
    return place;
  }

  private static int placeIn(int[] set, int code) {
    int place = set.length - 1;
    while (place >= 0 && set[place] != code) {
      place--;
    }
    return place;
  }
}
