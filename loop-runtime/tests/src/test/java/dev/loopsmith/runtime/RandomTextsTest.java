package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.StateTextTest.textOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.state.Unhashed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Holds the texts of random graphs to their checksums. For a longer run, set {@code -Dtexts}. */
@Tag("full")
class RandomTextsTest {
  private static final int GRAPHS = Integer.getInteger("texts", 60);
  private static final int TICKS = 30;

  /** It has so few values that most look alike, and only their links tell them apart. */
  static final class Knot {
    int value;
    String name;
    Knot left;
    Knot right;
    @Unhashed int noise;
  }

  private record Reading(long checksum, String text) {}

  private static Reading read(Loop loop, long tick) {
    return new Reading(loop.rollback().checksum(tick), textOf(loop.rollback().snapshot(tick)));
  }

  private static Loop loopOf(Tangle game) {
    Loop loop = TangleLoop.builder(game).clock(new ManualClock()).rollback(0).build();
    loop.rollback().confirm(TICKS);
    return loop;
  }

  private static Reading read(Object load) {
    Loop loop = new Carrier<>(load, game -> {}).builder().rollback(0).build();
    loop.rollback().confirm(0);
    Carrier.play(loop, 1);
    return read(loop, 0);
  }

  @Test
  void aFinalStateReadsLaterAsItDidThen() {
    for (int seed = 0; seed < GRAPHS; seed++) {
      Loop loop = loopOf(new Tangle(seed, false));
      Loop twin = loopOf(new Tangle(seed, false));
      Random random = new Random(seed);
      List<Reading> readings = new ArrayList<>();
      for (int tick = 0; tick < TICKS; tick++) {
        Carrier.play(loop, 1);
        Carrier.play(twin, 1);
        readings.add(
            new Reading(twin.rollback().checksum(tick), textOf(twin.history().snapshot())));
        // A look at the past must leave the later ticks as they would have been.
        int earlier = random.nextInt(tick + 1);
        assertThat(read(loop, earlier)).as("seed %d", seed).isEqualTo(readings.get(earlier));
      }
      assertThat(read(loop, TICKS - 1)).as("seed %d", seed).isEqualTo(readings.get(TICKS - 1));
    }
  }

  @Test
  void theTextChangesJustWhenTheChecksumDoes() {
    int changes = 0;
    int steps = 0;
    for (int seed = 0; seed < GRAPHS; seed++) {
      Tangle game = new Tangle(seed, false);
      Reading last = read(game);
      for (int step = 0; step < 15; step++, steps++) {
        game.scramble();
        Reading next = read(game);
        boolean hasChanged = next.checksum() != last.checksum();
        assertThat(!next.text().equals(last.text())).as("seed %d", seed).isEqualTo(hasChanged);
        changes += hasChanged ? 1 : 0;
        last = next;
      }
    }
    assertThat(changes).isBetween(steps / 4, steps * 19 / 20);
  }

  /** Builds one graph for a seed. The other generator decides only what must not show. */
  private static Object knotsOf(int seed, Random chance) {
    Random random = new Random(seed);
    List<Knot> knots =
        IntStream.range(0, 2 + random.nextInt(14)).mapToObj(n -> new Knot()).toList();
    List<Knot> permuted = new ArrayList<>(knots);
    Collections.shuffle(permuted, random);
    boolean isOfRings = seed % 3 == 0;
    List<Set<Knot>> sets = List.of(new HashSet<>(1 << chance.nextInt(8)), new HashSet<>());
    Map<Knot, Object> map = chance.nextBoolean() ? new HashMap<>() : new IdentityHashMap<>();
    for (int index = 0; index < knots.size(); index++) {
      Knot knot = knots.get(index);
      knot.noise = chance.nextInt();
      knot.left = isOfRings || random.nextInt(3) == 0 ? permuted.get(index) : null;
      sets.get(isOfRings ? 0 : random.nextInt(2)).add(knot);
      if (!isOfRings && random.nextInt(3) == 0) {
        knot.value = random.nextInt(2);
        knot.right = knots.get(random.nextInt(knots.size()));
        map.put(new Knot(), random.nextBoolean() ? knots.get(random.nextInt(knots.size())) : 1);
      }
    }
    return List.of(sets, map);
  }

  /** The seed decides the parts, and the other generator only which part goes where. */
  private static Object dealtOf(int seed, Random deal) {
    Random random = new Random(seed);
    int count = 2 + random.nextInt(3);
    List<Knot> knots = IntStream.range(0, 3 * count).mapToObj(n -> new Knot()).toList();
    for (Knot knot : knots.subList(count, 3 * count)) {
      knot.value = random.nextInt(2);
      knot.name = random.nextBoolean() ? "a" : "b";
      knot.left = random.nextInt(4) == 0 ? knots.get(random.nextInt(3 * count)) : null;
    }
    List<Knot> dealt = new ArrayList<>(knots.subList(2 * count, 3 * count));
    Collections.shuffle(dealt, deal);
    Map<Knot, Knot> map = new HashMap<>();
    for (int index = 0; index < count; index++) {
      Knot knot = knots.get(index);
      knot.left = knots.get(count + index);
      knot.right = seed % 2 == 0 ? dealt.get(index) : null;
      map.put(knot, seed % 2 == 0 ? null : dealt.get(index));
    }
    Object first = knots.get(random.nextInt(3 * count));
    return List.of(
        map, deal.nextBoolean() ? List.of(first, 1) : new LinkedHashMap<>(Map.of(first, 1)));
  }

  @Test
  void eachWayToLinkFourEqualKnotsHasItsOwnTextAndChecksum() {
    List<List<Integer>> orders =
        IntStream.range(0, 256)
            .mapToObj(code -> List.of(code % 4, code / 4 % 4, code / 16 % 4, code / 64))
            .filter(order -> new HashSet<>(order).size() == 4)
            .toList();
    Set<Reading> readings = new HashSet<>();
    for (List<Integer> lefts : orders) {
      for (List<Integer> rights : orders) {
        List<Knot> knots = IntStream.range(0, 4).mapToObj(n -> new Knot()).toList();
        for (int index = 0; index < 4; index++) {
          knots.get(index).left = knots.get(lefts.get(index));
          knots.get(index).right = knots.get(rights.get(index));
        }
        readings.add(read(new HashSet<>(knots)));
      }
    }
    // By Burnside's lemma, the sum of the centralizers' sizes: 24 + 8 + 4 + 4 + 3.
    assertThat(readings).hasSize(43);
    assertThat(readings).extracting(Reading::text).doesNotHaveDuplicates();
    assertThat(readings).extracting(Reading::checksum).doesNotHaveDuplicates();
  }

  @Test
  void likePartsThatAreDealtAnewChangeTheTextJustWhenTheyChangeTheChecksum() {
    Random deal = new Random(0);
    for (int seed = 0; seed < GRAPHS; seed++) {
      Set<Reading> readings = new HashSet<>();
      for (int copy = 0; copy < 10; copy++) {
        readings.add(read(dealtOf(seed, deal)));
      }
      assertThat(readings).as("seed %d", seed).extracting(Reading::text).doesNotHaveDuplicates();
      assertThat(readings)
          .as("seed %d", seed)
          .extracting(Reading::checksum)
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void objectsThatLookAlikeInHashTablesHaveOneOrder() {
    Map<String, Long> checksums = new HashMap<>();
    Random chance = new Random(0);
    for (int seed = 0; seed < 4 * GRAPHS; seed++) {
      Reading first = read(knotsOf(seed, chance));
      for (int copy = 0; copy < 3; copy++) {
        assertThat(read(knotsOf(seed, chance))).as("seed %d", seed).isEqualTo(first);
      }
      assertThat(checksums.computeIfAbsent(first.text(), text -> first.checksum()))
          .as("seed %d", seed)
          .isEqualTo(first.checksum());
    }
    assertThat(checksums).hasSizeGreaterThan(2 * GRAPHS);
  }
}
