package dev.loopsmith.runtime.rewind.contents;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The elements that a collection is to get back, or a map's keys and values in turn. */
final class Row {
  private static final Object[] EMPTY = {};

  private @Nullable Object[] references = EMPTY;
  private int from;
  int length;
  TableShape shape = TableShape.NONE;

  Row set(@Nullable Object[] all, int first, int count, TableShape ofTable) {
    references = all;
    from = first;
    length = count;
    shape = ofTable;
    return this;
  }

  void release() {
    references = EMPTY;
  }

  @Nullable Object at(int place) {
    return references[from + place];
  }

  List<@Nullable Object> asList() {
    return Arrays.asList(references).subList(from, from + length);
  }

  /** Returns whether these slots hold the same objects at every so many places. */
  boolean matches(SlotBuffer now, int step) {
    if (now.referenceCount != length) {
      return false;
    }
    for (int place = 0; place < length; place += step) {
      if (now.references[place] != references[from + place]) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether these slots hold the same objects at every so many places, in any order. */
  boolean matchesInAnyOrder(SlotBuffer now, int step) {
    if (now.referenceCount != length) {
      return false;
    }
    IdentityHashMap<@Nullable Object, int[]> surplus = new IdentityHashMap<>();
    for (int place = 0; place < length; place += step) {
      surplus.computeIfAbsent(at(place), key -> new int[1])[0]++;
      surplus.computeIfAbsent(now.references[place], key -> new int[1])[0]--;
    }
    return surplus.values().stream().allMatch(count -> count[0] == 0);
  }
}
