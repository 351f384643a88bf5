package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.utils.ObjectMap;
import com.sun.management.ThreadMXBean;
import dev.loopsmith.Loop;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.util.AbstractMap.SimpleEntry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** States that differ only in how like parts are put together, or in a class of the same shape. */
class LookAlikeStatesTest {
  enum Rune {
    Aa,
    BB
  }

  enum Team1 {
    B
  }

  enum Team2 {
    A
  }

  static final class Aa {
    int value;
  }

  static final class BB {
    int value;
  }

  static final class Pair {
    Object left;
    Object right;

    Pair(Object left, Object right) {
      this.left = left;
      this.right = right;
    }
  }

  private record Reading(long checksum, String text) {}

  private static Reading read(Object load) {
    Loop loop = new Carrier<>(load, game -> {}).builder().seed(1).rollback(0).build();
    loop.rollback().confirm(0);
    Carrier.play(loop, 1);
    return new Reading(
        loop.rollback().checksum(0), StateTextTest.textOf(loop.rollback().snapshot(0)));
  }

  private static void assertDiffer(Object... states) {
    List<Reading> readings = List.of(states).stream().map(LookAlikeStatesTest::read).toList();
    assertThat(readings).extracting(Reading::text).doesNotHaveDuplicates();
    assertThat(readings).extracting(Reading::checksum).doesNotHaveDuplicates();
  }

  /** The state is made for 0 or 1. Each copy has new objects, and so another order in a table. */
  private static void assertSwapShows(IntFunction<Object> state) {
    assertDiffer(state.apply(0), state.apply(1));
    assertThat(IntStream.range(0, 4).mapToObj(copy -> read(state.apply(1))).distinct()).hasSize(1);
  }

  private static Object box(int value) {
    return new int[] {value};
  }

  private static Object buried(Object object, int depth) {
    return depth == 0 ? object : new Pair(buried(object, depth - 1), null);
  }

  @Test
  void elementsOfASetSwapOneOfTwoChildren() {
    for (int depth : new int[] {0, 1, 40}) {
      assertSwapShows(
          swap ->
              Set.of(
                  new Pair(buried(box(2), depth), buried(box(swap), depth)),
                  new Pair(buried(box(3), depth), buried(box(1 - swap), depth))));
    }
  }

  @Test
  void keysThatDifferInAStringSwapValues() {
    assertSwapShows(
        swap -> Map.of(new Pair("a", null), List.of(swap), new Pair("b", null), List.of(1 - swap)));
  }

  @Test
  void theSameInALibrarysTable() {
    assertSwapShows(
        swap -> {
          ObjectMap<Object, Object> map = new ObjectMap<>();
          map.put(new Pair("a", null), List.of(swap));
          map.put(new Pair("b", null), List.of(1 - swap));
          return map;
        });
  }

  @Test
  void keysThatOnlyAListTellsApartSwapValues() {
    assertSwapShows(
        swap -> {
          List<Pair> keys = List.of(new Pair(null, null), new Pair(null, null));
          return List.of(keys, Map.of(keys.get(swap), List.of(1), keys.get(1 - swap), List.of(2)));
        });
  }

  @Test
  void elementsThatOnlyALaterReferenceTellsApartSwapChildren() {
    assertSwapShows(
        swap -> {
          Pair chosen = new Pair(box(swap), null);
          return List.of(Set.of(chosen, new Pair(box(1 - swap), null)), buried(chosen, 3));
        });
  }

  @Test
  void tablesInASetSwapAnEntry() {
    assertSwapShows(
        swap -> {
          List<Object> keys = List.of(box(0), box(0));
          List<Object> values = List.of(box(1), box(1));
          Set<Pair> owners = new HashSet<>();
          for (int owner = 0; owner < 2; owner++) {
            Map<Object, Object> map = new HashMap<>();
            map.put(keys.get(0), values.get(owner ^ swap));
            map.put(keys.get(1), values.get(1 - (owner ^ swap)));
            owners.add(new Pair(map, List.of(owner)));
          }
          return List.of(keys, values, owners);
        });
  }

  @Test
  void aRingOfSixIsNotTwoOfThree() {
    assertSwapShows(
        swap -> {
          int length = 3 << swap;
          List<Pair> all = IntStream.range(0, 6).mapToObj(index -> new Pair(null, null)).toList();
          for (int index = 0; index < 6; index++) {
            all.get(index).left = all.get(index / length * length + (index + 1) % length);
          }
          return new HashSet<>(all);
        });
  }

  @Test
  void equalObjectsThatHoldEachOtherSwapChildren() {
    assertSwapShows(
        swap -> {
          List<Pair> both = List.of(new Pair(null, null), new Pair(null, null));
          for (int index = 0; index < 2; index++) {
            both.get(index).left = both.get(index ^ swap);
            both.get(index).right = both.get(1 - index);
          }
          return new HashSet<>(both);
        });
  }

  @Test
  void hashingLookAlikesMakesNoGarbage() {
    Set<Pair> crowd = new HashSet<>();
    for (int index = 0; index < 10; index++) {
      Pair pair = new Pair(new HashMap<>(Map.of(box(0), box(index % 2))), null);
      pair.right = new Pair(pair, Rune.BB);
      crowd.add(pair);
    }
    Loop loop = new Carrier<>(crowd, game -> {}).builder().rollback(0).build();
    loop.rollback().confirm(Integer.MAX_VALUE);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int stretch = 0; stretch < 20 && least > 0; stretch++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      Carrier.play(loop, 200);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }

  @Test
  void anOrderedMapIsNotAListOfItsKeysAndValues() {
    assertDiffer(new TreeMap<>(Map.of("a", "b")), List.of("a", "b"));
  }

  @Test
  @SuppressWarnings("UnnecessaryStringBuilder") // It is one of the states.
  void classesOfOneShapeDiffer() {
    assertDiffer(
        new Point(0, 5),
        new Dimension(0, 5),
        new AtomicLong(5),
        new StringBuilder("\0\5"),
        BitSet.valueOf(new long[] {31}),
        new Rectangle(),
        new Insets(0, 0, 0, 0),
        new ArrayList<>(),
        new SimpleEntry<>(null, null));
  }

  @Test
  void aCapturedZeroIsNotACapturedNull() {
    int zero = Integer.parseInt("0");
    String none = System.getProperty("no.such.property");
    assertDiffer((Supplier<Object>) () -> zero, (Supplier<Object>) () -> none);
  }

  @Test
  void namesAndValuesWithEqualHashCodesDiffer() {
    assertDiffer(Rune.Aa, Rune.BB);
    assertDiffer(Team1.B, Team2.A);
    assertDiffer(new Aa(), new BB());
    assertDiffer(new File("Aa"), new File("BB"));
    assertDiffer(1.0, Double.longBitsToDouble(Double.doubleToLongBits(1.0) ^ (1L << 32 | 1)));
  }
}
