package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Undoing.checksumOf;
import static dev.loopsmith.runtime.Undoing.undo;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector2;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopSnapshot;
import java.awt.Point;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A bucket that many keys have turned into a tree goes back with its order and its future. */
class CrowdedTableRewindTest {
  private static final List<Supplier<Set<Object>>> KINDS =
      List.of(
          HashSet::new,
          () -> Collections.newSetFromMap(new HashMap<>()),
          () -> Collections.synchronizedSet(new HashSet<>(128)),
          () -> new HashSet<>(16, 0.6f),
          Cells::new,
          LinkedHashSet::new);

  @SuppressWarnings("serial")
  static final class Cells extends HashSet<Object> {}

  private static List<Object> grid(int side, BiFunction<Integer, Integer, Object> key) {
    List<Object> keys = new ArrayList<>();
    for (int cell = 0; cell < side * side; cell++) {
      keys.add(key.apply(cell / side, cell % side));
    }
    Collections.shuffle(keys, new Random(side));
    return keys;
  }

  @Test
  void theUsualKeysOfAGridGoBack() {
    assertGoesBack(grid(4, (x, y) -> new Vector2(x, y)));
    assertGoesBack(grid(12, (x, y) -> (long) x << 32 | y));
    assertGoesBack(grid(12, (x, y) -> x << 16 | y));
    assertGoesBack(grid(80, Point::new));
  }

  private static void assertGoesBack(List<Object> keys) {
    Set<Object> set = new HashSet<>();
    Map<Object, Object> map = new HashMap<>();
    keys.forEach(set::add);
    keys.forEach(key -> map.put(key, map.size()));
    String before = set + " " + map;
    undo(
        List.of(set, map),
        () -> {
          set.remove(keys.get(0));
          map.remove(keys.get(0));
        });
    assertThat(set + " " + map).isEqualTo(before);
    assertThat(keys.stream().allMatch(key -> set.contains(key) && map.containsKey(key))).isTrue();
    assertThat(set.remove(keys.get(1))).isTrue();
  }

  @Test
  void aTreeThatHasShrunkToTheLengthOfAListHasTheFutureOfItsTwin() {
    for (int seed = 0; seed < 30; seed++) {
      List<Long> keys = new ArrayList<>();
      IntStream.range(0, 12).forEach(x -> keys.add((long) x << 32 | x));
      Collections.shuffle(keys, new Random(seed));
      List<Set<Long>> twins = List.of(new HashSet<>(128), new HashSet<>(128));
      for (Set<Long> each : twins) {
        each.addAll(keys);
        each.removeIf(keys.subList(0, 5 + seed % 6)::contains);
      }
      undo(twins.get(0), () -> twins.get(0).add(5L));
      twins.forEach(each -> each.add(20L << 32 | 20));
      assertThat(twins.get(0)).as("seed %d", seed).containsExactlyElementsOf(twins.get(1));
    }
  }

  @Test
  void aListThatIsLongEnoughForATreeStaysAList() {
    for (int seed = 0; seed < 30; seed++) {
      List<Object> keys = new ArrayList<>();
      IntStream.range(0, 10).forEach(x -> keys.add(x << 16 | x));
      Collections.shuffle(keys, new Random(seed));
      List<Set<Object>> twins = List.of(new HashSet<>(), new HashSet<>());
      twins.forEach(each -> each.addAll(keys));
      undo(twins.get(0), twins.get(0)::clear);
      for (Set<Object> each : twins) {
        each.remove(keys.get(0));
        each.add(20 << 16 | 20);
      }
      assertThat(twins.get(0)).as("seed %d", seed).containsExactlyElementsOf(twins.get(1));
    }
  }

  @Test
  void everyKindHasTheFutureOfItsTwin() {
    IntStream.range(0, 18).forEach(CrowdedTableRewindTest::assertSameFuture);
  }

  @Test
  @Tag("full")
  void andSoItIsForManyMoreSeeds() {
    IntStream.range(18, 900).forEach(CrowdedTableRewindTest::assertSameFuture);
  }

  /** Keys that cannot be compared are placed by identity, so twins share theirs. */
  private static void assertSameFuture(int seed) {
    List<Object> keys =
        switch (seed / KINDS.size() % 3) {
          case 0 -> grid(12, (x, y) -> x << 16 | y);
          case 1 -> grid(9, (x, y) -> new Vector2(x, y));
          default -> grid(14, (x, y) -> x + y == 0 ? null : (Object) ((long) x << 32 | y << 4));
        };
    Supplier<Set<Object>> kind = KINDS.get(seed % KINDS.size());
    Random random = new Random(seed);
    Carrier<Set<Object>> game =
        new Carrier<>(kind.get(), each -> change(each.load, keys, 1000L * seed + each.ticks));
    Loop loop = game.builder().keepHistory(Duration.ofSeconds(9)).build();
    Set<Object> twin = kind.get();
    List<String> expected = new ArrayList<>(List.of(twin.toString()));
    for (int tick = 1; tick < 200; tick++) {
      change(twin, keys, 1000L * seed + tick);
      expected.add(twin.toString());
    }
    Carrier.play(loop, 10);
    LoopSnapshot snapshot = loop.history().snapshot();
    for (int round = 0; round < 100; round++) {
      if (round == 80) {
        loop.history().restore(snapshot);
      } else if (random.nextInt(8) == 0) {
        Carrier.seek(loop, Math.max(0, loop.time().tick() + random.nextInt(-9, 4)));
      } else {
        Carrier.play(loop, 1);
      }
      assertThat(game.load.toString()).as("seed %d", seed).isEqualTo(expected.get(game.ticks));
    }
  }

  private static void change(Set<Object> set, List<Object> keys, long seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    IntStream places = random.ints(random.nextInt(30), 0, keys.size());
    switch (random.nextInt(6)) {
      case 0 -> places.forEach(place -> set.remove(keys.get(place)));
      case 1 -> set.removeIf(key -> random.nextInt(3) == 0);
      default -> places.forEach(place -> set.add(keys.get(place)));
    }
  }

  @Test
  void treesAreInNoChecksum() {
    List<Object> keys = grid(12, (x, y) -> x << 16 | y);
    Set<Object> roomy = new HashSet<>(1 << 12);
    roomy.addAll(keys.stream().sorted().toList());
    assertThat(checksumOf(new HashSet<>(keys))).isEqualTo(checksumOf(roomy));
  }
}
