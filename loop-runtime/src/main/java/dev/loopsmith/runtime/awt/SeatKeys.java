package dev.loopsmith.runtime.awt;

import dev.loopsmith.runtime.input.KeyChange;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The sets of keys of a game for one keyboard. The keys in the same place of each do the same. */
final class SeatKeys {
  private static final int LAST_SEAT = 7;

  private final Map<Integer, int[]> sets = new LinkedHashMap<>();

  /** By player, the keys of any set that are down. */
  private final Map<Integer, Set<Integer>> held = new LinkedHashMap<>();

  void give(int player, int[] codes) {
    if (player < 0 || player > LAST_SEAT) {
      throw new IllegalArgumentException(
          "seatKeys takes a seat from 0 to 7 before the keys, but got " + player);
    }
    sets.forEach(
        (other, theirs) -> {
          String seats = "Seats " + other + " and " + player;
          if (other != player && theirs.length != codes.length) {
            throw new IllegalArgumentException(
                seats
                    + " have "
                    + theirs.length
                    + " and "
                    + codes.length
                    + " keys. Give each as many, in the same order");
          } else if (other != player
              && Arrays.stream(codes).anyMatch(code -> placeIn(theirs, code) >= 0)) {
            throw new IllegalArgumentException(
                seats + " share a key. Leave it out of both, and it counts from anyone");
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
    if (place < 0) {
      return change;
    } else if (own == null) {
      return null;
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
