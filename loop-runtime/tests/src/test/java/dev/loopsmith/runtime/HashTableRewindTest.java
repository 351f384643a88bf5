package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Undoing.checksumOf;
import static dev.loopsmith.runtime.Undoing.undo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.sun.management.ThreadMXBean;
import dev.loopsmith.Loop;
import dev.loopsmith.state.Unsaved;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A hash table goes back with its order, and with the order that it will have. */
@SuppressWarnings({"JdkObsolete", "IdentityHashMapUsage"})
class HashTableRewindTest {
  @RegisterExtension final LogCapture log = new LogCapture();

  record Crowd(int number) implements Comparable<Crowd> {
    @Override
    public int compareTo(Crowd other) {
      return Integer.compare(number, other.number);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Crowd crowd && crowd.number == number;
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  private static Map<Object, Object> with(Map<Object, Object> map, int... keys) {
    IntStream.of(keys).forEach(key -> map.put(key, key));
    return map;
  }

  private static void grow(Map<Object, Object> map) {
    with(map, IntStream.range(30, 100).toArray());
  }

  @Test
  void aMapThatGrewInATickThatIsUndoneHasItsOldOrder() {
    Map<Object, Object> map = with(new HashMap<>(), 1, 17, 2);
    undo(map, () -> grow(map));
    assertThat(map.keySet()).containsExactly(1, 17, 2);
  }

  @Test
  void soDoesOneThatGrewAndWasEmptiedAgain() {
    Map<Object, Object> map = with(new HashMap<>(), 1);
    undo(
        map,
        () -> {
          grow(map);
          map.keySet().retainAll(Set.of(1));
        });
    assertThat(with(map, 17, 2).keySet()).containsExactly(1, 17, 2);
  }

  @Test
  void everyKindOfMapHasTheFutureOfItsTwin() {
    for (int seed = 0; seed < 240; seed++) {
      Random random = new Random(seed);
      int capacity = 2 + random.nextInt(40);
      float load = new float[] {0.75f, 0.75f, 0.6f, 0.3f, 1, 2.7f}[random.nextInt(6)];
      Supplier<Map<Object, Object>> maker =
          List.<Supplier<Map<Object, Object>>>of(
                  HashMap::new,
                  () -> new HashMap<>(capacity, load),
                  () -> Collections.synchronizedMap(new HashMap<>(capacity)),
                  () -> new Hashtable<>(capacity, load),
                  () -> new IdentityHashMap<>(capacity),
                  () -> new LinkedHashMap<>(capacity, load, true))
              .get(seed % 6);
      assertSameFuture(seed, maker, HashTableRewindTest::changeMap, Map::toString);
    }
  }

  @Test
  void everyKindOfSetHasTheFutureOfItsTwin() {
    for (int seed = 0; seed < 120; seed++) {
      Random random = new Random(seed);
      int capacity = random.nextInt(40);
      float load = new float[] {0.75f, 0.6f, 0.3f, 2.7f}[random.nextInt(4)];
      Supplier<Set<Object>> maker =
          List.<Supplier<Set<Object>>>of(
                  HashSet::new,
                  () -> new HashSet<>(capacity, load),
                  () -> Collections.newSetFromMap(new HashMap<>()))
              .get(seed % 3);
      assertSameFuture(
          seed,
          maker,
          (set, next) -> {
            set.remove(next.nextInt(128));
            next.ints(next.nextInt(6), 0, 128).forEach(set::add);
          },
          Set::toString);
    }
  }

  private static void changeMap(Map<Object, Object> map, Random random) {
    int[] keys = random.ints(random.nextInt(8), 0, 128).toArray();
    switch (random.nextInt(4)) {
      case 0 -> map.putAll(with(new TreeMap<>(), keys));
      case 1 -> IntStream.of(keys).forEach(key -> map.computeIfAbsent(key, same -> same));
      case 2 -> IntStream.of(keys).forEach(map::remove);
      default -> with(map, keys);
    }
  }

  private static <T> void assertSameFuture(
      int seed, Supplier<T> maker, BiConsumer<T, Random> change, Function<T, String> text) {
    T table = maker.get();
    T twin = maker.get();
    Random random = new Random(seed);
    Random twins = new Random(seed);
    for (int left = new Random(~seed).nextInt(-3, 12); left > 0; left--) {
      change.accept(table, random);
      change.accept(twin, twins);
    }
    Random other = new Random(-seed);
    undo(table, () -> IntStream.range(0, 40).forEach(time -> change.accept(table, other)));
    for (int time = 0; time < 40; time++) {
      assertThat(text.apply(table)).as("seed %d", seed).isEqualTo(text.apply(twin));
      change.accept(table, random);
      change.accept(twin, twins);
    }
  }

  @Test
  void aMapThatComputeLeftBeyondItsThresholdKeepsItsCapacity() {
    Map<Object, Object> map = new HashMap<>();
    IntStream.range(0, 13).forEach(key -> map.merge(7 * key, 1, (old, next) -> next));
    String before = map.toString();
    undo(map, map::clear);
    assertThat(map).hasToString(before);
  }

  @Test
  void aMapThatGrewForACrowdedBucketGoesBack() {
    Map<Object, Object> map = new HashMap<>();
    IntStream.range(0, 10).forEach(number -> map.put(new Crowd(-number), number));
    String before = map.toString();
    undo(map, map::clear);
    assertThat(map).hasToString(before);
  }

  @Test
  void aBucketThatIsATreeTakesNewValuesAndNewKeys() {
    Map<Object, Object> map = new HashMap<>();
    new Random(1).ints(40).forEach(number -> map.put(new Crowd(number), 0));
    String before = map.toString();
    undo(map, () -> map.replaceAll((key, value) -> 1));
    assertThat(map).hasToString(before);

    undo(map, map::clear);
    assertThat(map).hasToString(before);
  }

  @Test
  void mapsThatNoMethodCanMakeSmallerHaveTheFuturesOfTheirTwins() {
    List<Supplier<Map<Object, Object>>> makers =
        List.of(
            WeakHashMap::new,
            Properties::new,
            () -> new HashMap<>(16, 4.6f),
            () -> new HashMap<>(4, 0.1f),
            () -> new Hashtable<>(3, 6),
            () -> new HashMap<>(0),
            () -> new HashMap<>(1),
            () -> new HashMap<>(1, 3),
            () -> new HashMap<>(1, 0.3f));
    for (int seed = 0; seed < 12 * makers.size(); seed++) {
      assertSameFuture(
          seed, makers.get(seed % makers.size()), HashTableRewindTest::changeMap, Map::toString);
    }
  }

  @Test
  void soDoesASetWithAnUnusualLoadFactor() {
    for (int seed = 0; seed < 20; seed++) {
      float load = seed % 2 == 0 ? 0.1f : 4.6f;
      assertSameFuture(
          seed,
          () -> new HashSet<>(2, load),
          (set, next) -> next.ints(next.nextInt(6), 0, 999).forEach(set::add),
          Object::toString);
    }
  }

  @Test
  void aConcurrentOneIsNamedAndTheGameGoesOn() {
    Map<Object, Object> map = with(new ConcurrentHashMap<>(), 1, 17, 2);
    undo(map, () -> grow(map));
    assertThat(map).containsOnlyKeys(1, 17, 2);
    assertThat(log.lines).singleElement().asString().contains("held is a", "another order");
  }

  @Test
  void eachConcurrentOneThatGrewIsNamedOnceThoughItsOrderIsStillRight() {
    List<Map<Object, Object>> maps =
        Stream.generate(() -> with(new ConcurrentHashMap<>(), 2)).limit(3).toList();
    Carrier<List<Map<Object, Object>>> game =
        new Carrier<>(
            maps,
            each -> {
              grow(maps.get(0));
              with(maps.get(1), 3);
              grow(maps.get(2));
            });
    Loop loop = game.builder().keepHistory(Duration.ofSeconds(1)).build();
    for (int time = 0; time < 3; time++) {
      Carrier.play(loop, 2);
      Carrier.seek(loop, 0);
    }
    assertThat(log.lines)
        .satisfiesExactlyInAnyOrder(
            line -> assertThat(line).contains("load[0] is a"),
            line -> assertThat(line).contains("load[2] is a"));
  }

  @Test
  void aSynchronizedWrapperHasItsOrderInTheChecksumIfItsSourcePromisesOne() {
    assertThat(checksumOf(Collections.synchronizedMap(with(new LinkedHashMap<>(), 1, 2))))
        .isEqualTo(checksumOf(Collections.synchronizedMap(with(new LinkedHashMap<>(99), 1, 2))))
        .isNotEqualTo(checksumOf(Collections.synchronizedMap(with(new LinkedHashMap<>(), 2, 1))));
    assertThat(checksumOf(Collections.synchronizedCollection(new ArrayDeque<>(List.of(1, 2)))))
        .isNotEqualTo(
            checksumOf(Collections.synchronizedCollection(new ArrayDeque<>(List.of(2, 1)))));
    assertThat(checksumOf(Collections.synchronizedMap(with(new HashMap<>(), 1, 17))))
        .isEqualTo(checksumOf(Collections.synchronizedMap(with(new HashMap<>(), 17, 1))));
  }

  static final class Relative {
    final List<Relative> kin = new ArrayList<>();

    @Override
    public boolean equals(Object other) {
      return other == this;
    }

    @Override
    public int hashCode() {
      return kin.hashCode();
    }
  }

  @Test
  void aKeyWhoseHashLeadsInACircleDoesNoHarmUntilItMustBePutBack() {
    for (Set<Object> set :
        List.<Set<Object>>of(
            new HashSet<>(64), new LinkedHashSet<>(), ConcurrentHashMap.newKeySet())) {
      Relative key = new Relative();
      set.add(key);
      key.kin.add(key);
      undo(set, () -> {});
      assertThat(set.iterator().next() == key).isTrue();
      assertThatIllegalStateException()
          .isThrownBy(() -> undo(set, set::clear))
          .withMessageContainingAll("held", "in a circle");
    }
  }

  @Test
  @SuppressWarnings("serial")
  void aSubclassWhoseOverridesArePassedByHasTheStateWrittenOnce() {
    Map<Object, Object> passed =
        new HashMap<>() {
          @Override
          public Object put(Object key, Object value) {
            return super.put(key, value);
          }
        };
    assertThat(hashesInUndoing(passed)).isEqualTo(hashesInUndoing(new HashMap<>()));
  }

  static final class Counted {
    @Unsaved int hashes;
    int number;

    @Override
    public boolean equals(Object other) {
      return other == this;
    }

    @Override
    public int hashCode() {
      hashes++;
      return number;
    }
  }

  private static int hashesInUndoing(Map<Object, Object> map) {
    Counted key = new Counted();
    undo(List.of(map, new HashSet<>(List.of(key))), () -> map.put(1, 1));
    return key.hashes;
  }

  @Test
  void theCapacityIsInNoChecksum() {
    assertThat(checksumOf(with(new HashMap<>(2), 1, 17, 2)))
        .isEqualTo(checksumOf(with(new HashMap<>(999), 1, 17, 2)));
  }

  @Test
  void readingUnchangedMapsAndGeneratorsMakesNoGarbage() {
    Quest game = new Quest();
    game.held =
        List.of(
            new HashMap<>(),
            with(new HashMap<>(), 1, 17, 2),
            with(new HashMap<>(), IntStream.range(0, 300).toArray()),
            with(new Hashtable<>(), 1),
            with(new HashMap<>(), IntStream.range(0, 200).map(key -> key << 16 | key).toArray()),
            Collections.synchronizedMap(with(new HashMap<>(), 1)),
            Collections.unmodifiableList(new ArrayList<>(List.of(1))),
            // Later Javas tell that a buffer has no mark only by an exception.
            Runtime.version().feature() < 23 ? ByteBuffer.allocate(100) : "",
            new Random(1));
    game.level = null;
    Loop loop = game.builder().rollback(2).build();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int stretch = 0; stretch < 8; stretch++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int tick = 0; tick < 100; tick++) {
        loop.rollback().confirm(loop.time().tick());
        loop.advance(Quest.TICK);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }
}
