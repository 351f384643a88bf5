package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Undoing.assertCannotUndo;
import static dev.loopsmith.runtime.Undoing.checksumOf;
import static dev.loopsmith.runtime.Undoing.undo;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.loopsmith.Loop;
import dev.loopsmith.Timing;
import dev.loopsmith.state.Unsaved;
import java.awt.Point;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Subclasses of collections, keys that change, views, and collections that threads share. */
@SuppressWarnings("serial")
class CollectionRewindTest {
  static final class Pack extends ArrayList<Integer> {
    int weight;

    @Override
    public boolean add(Integer item) {
      if (weight + item > 100) {
        return false;
      }
      weight += item;
      return super.add(item);
    }
  }

  static final class Feed extends ArrayDeque<Integer> {
    @Unsaved final List<Integer> heard = new ArrayList<>();

    @Override
    public void addLast(Integer item) {
      heard.add(item);
      addFirst(item);
    }

    @Override
    public void clear() {
      heard.add(0);
    }
  }

  static final class Hidden extends HashSet<Integer> {
    @Override
    public Iterator<Integer> iterator() {
      return Collections.emptyIterator();
    }

    @Override
    public int size() {
      return 0;
    }
  }

  static final class Recent extends LinkedHashMap<Integer, Integer> {
    @Unsaved int asked;

    Recent() {
      super(4, 0.75f, true);
    }

    @Override
    protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) {
      asked++;
      return size() > 2;
    }
  }

  /** It counts each call of {@code equals}. */
  static final class Counted {
    static int comparisons;

    @Override
    public boolean equals(Object other) {
      comparisons++;
      return other == this;
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  @Test
  void aListWithAWeightLimitGetsItsItemsBack() {
    Pack pack = new Pack();
    pack.add(60);
    undo(pack, () -> pack.add(30));
    assertThat(pack).containsExactly(60);
    assertThat(pack.weight).isEqualTo(60);
  }

  @Test
  void oneThatPutsTheNewestFirstKeepsItsOrderAndTellsNobody() {
    Feed feed = new Feed();
    List.of(1, 2).forEach(feed::add);
    undo(feed, () -> feed.add(3));
    assertThat(feed).containsExactly(2, 1);
    assertThat(feed.heard).containsExactly(1, 2, 3);
  }

  @Test
  void aMapWithABudgetGetsItsEntriesBack() {
    Tangle.Ledger ledger = new Tangle.Ledger();
    ledger.budget = 2;
    List.of(1, 2).forEach(key -> ledger.put(key, key));
    undo(ledger, () -> ledger.remove(1));
    assertThat(ledger).containsOnlyKeys(1, 2);
    assertThat(ledger.budget).isZero();
  }

  @Test
  void overridesDoNotHideWhatASetHolds() {
    Hidden set = new Hidden();
    set.add(1);
    undo(set, () -> set.remove(1));
    assertThat(set.remove(1)).isTrue();
  }

  @Test
  void aCacheGetsItsOrderOfUseBackAndEvictsNothing() {
    Recent cache = new Recent();
    List.of(1, 2, 1).forEach(key -> cache.put(key, key));
    undo(cache, () -> cache.put(3, 3));
    assertThat(cache.keySet()).containsExactly(2, 1);
    assertThat(cache.asked).isEqualTo(3);
    assertThat(cache.get(2)).isEqualTo(2);
    assertThat(cache.keySet()).containsExactly(1, 2);
  }

  private static List<Set<Point>> setsOfTwoPointsAtOnePlace() {
    Comparator<Point> byX = Comparator.comparingInt(point -> point.x);
    List<Set<Point>> sets =
        List.of(new LinkedHashSet<>(), new TreeSet<>(byX), new ConcurrentSkipListSet<>(byX));
    for (Set<Point> set : sets) {
      Point moving = new Point(2, 0);
      set.addAll(List.of(new Point(1, 0), moving));
      moving.x = 1;
    }
    return sets;
  }

  @Test
  void twoPointsThatMovedToOnePlaceStayTwoOrAreAnError() {
    for (Set<Point> set : setsOfTwoPointsAtOnePlace()) {
      undo(set, () -> {});
      assertThat(set).hasSize(2);
      assertCannotUndo(set, () -> set.add(new Point(5, 0)), "Take an element out");
    }
  }

  @Test
  void aKeyThatItsSetHadLostStaysLostOrIsAnError() {
    Point point = new Point(1, 0);
    Set<Point> set = new LinkedHashSet<>(List.of(point));
    point.x = 2;
    undo(set, () -> {});
    assertThat(set.contains(point)).isFalse();
    assertCannotUndo(set, set::clear, "Take an element out");
  }

  @Test
  void aQueueWhoseNodeBecameCheaperInPlaceKeepsItsOrderOrIsAnError() {
    Queue<Tangle.Spot> open = new PriorityQueue<>();
    List<Tangle.Spot> nodes = IntStream.of(1, 2, 3).mapToObj(Tangle.Spot::new).toList();
    open.addAll(nodes);
    nodes.get(2).place = 0;
    undo(open, () -> {});
    assertThat(open).containsExactlyElementsOf(nodes);
    assertCannotUndo(open, open::remove, "Take an element out");
  }

  @Test
  void aHeapHashesAlikeHoweverItIsLaidOut() {
    Queue<Integer> one = new PriorityQueue<>(List.of(1, 2, 3));
    Queue<Integer> other = new PriorityQueue<>(List.of(1, 3, 2));
    assertThat(one.toArray()).isNotEqualTo(other.toArray());
    assertThat(checksumOf(one))
        .isEqualTo(checksumOf(other))
        .isNotEqualTo(checksumOf(new PriorityQueue<>(List.of(1, 2, 4))));
  }

  @Test
  void whatOnlyAWrapperOrARangeShowsGoesBack() {
    TreeMap<Integer, Integer> map = new TreeMap<>(Map.of(1, 1, 9, 9));
    for (Object view : List.of(Collections.unmodifiableMap(map), map.headMap(5))) {
      undo(view, map::clear);
      assertThat(map).containsOnlyKeys(1, 9);
    }
    Pack pack = new Pack();
    undo(Collections.unmodifiableList(Collections.unmodifiableList(pack)), () -> pack.add(5));
    assertThat(pack).isEmpty();
    assertThat(pack.weight).isZero();

    Set<Timing> flags = Collections.synchronizedSet(EnumSet.of(Timing.FIXED));
    undo(flags, flags::clear);
    assertThat(flags).containsExactly(Timing.FIXED);
  }

  @Test
  void aViewWhoseMapIsHiddenIsAnErrorOnceTheMapChanges() {
    Map<Integer, Integer> map = new HashMap<>(Map.of(1, 1, 2, 2));
    Set<Integer> keys = map.keySet();
    undo(keys, () -> {});
    undo(List.of(keys, map), () -> keys.remove(1));
    assertThat(keys).containsExactly(1, 2);
    assertCannotUndo(keys, () -> keys.remove(1), "in a field too");
  }

  @Test
  void aFullBoundedQueueInAWrapperGoesBack() {
    Queue<Integer> queue = new ArrayBlockingQueue<>(2, false, List.of(1, 2));
    undo(Collections.synchronizedCollection(queue), () -> queue.add(queue.remove()));
    assertThat(queue).containsExactly(1, 2);
  }

  @Test
  @Tag("java21")
  void theReverseOfAnUnmodifiableListGoesBack() throws ReflectiveOperationException {
    List<Integer> list = new ArrayList<>(List.of(1, 2));
    Object reversed = List.class.getMethod("reversed").invoke(Collections.unmodifiableList(list));
    undo(List.of(reversed, list), () -> list.add(3));
    assertThat(reversed).isEqualTo(List.of(2, 1));
  }

  @Test
  void playGoesOnWhileAnotherThreadDrainsAQueue() throws InterruptedException {
    Queue<Integer> queue = new ConcurrentLinkedQueue<>();
    Quest game = new Quest();
    game.held = queue;
    game.inUpdate = unused -> IntStream.range(0, 200).forEach(queue::add);
    Loop loop = game.builder().keepHistory(Duration.ofSeconds(1)).build();
    Thread drainer =
        new Thread(
            () -> {
              while (!Thread.currentThread().isInterrupted()) {
                queue.poll();
              }
            });
    drainer.start();
    try {
      for (int time = 0; time < 200; time++) {
        Quest.play(loop, 2);
        loop.history().seek(loop.time().tick() - 1);
        loop.advance(0);
      }
    } finally {
      drainer.interrupt();
      drainer.join();
    }
    assertThat(game.ticks).isEqualTo(200);
  }

  @Test
  void aListThatCopiesOnWriteIsCopiedOnlyAFewTimes() {
    List<Integer> items = IntStream.range(0, 20_000).boxed().toList();
    List<Integer> list = new CopyOnWriteArrayList<>(items);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long[] before = {0};
    undo(
        list,
        () -> {
          list.remove(0);
          before[0] = threads.getCurrentThreadAllocatedBytes();
        });
    // A copy for each element would be 800 MB.
    assertThat(threads.getCurrentThreadAllocatedBytes() - before[0]).isLessThan(20_000_000);
    assertThat(list).isEqualTo(items);
  }

  @Test
  void suchASetIsNotSearchedForEachElement() {
    List<Counted> items = IntStream.range(0, 100).mapToObj(index -> new Counted()).toList();
    Set<Counted> set = new CopyOnWriteArraySet<>(items);
    Counted.comparisons = 0;
    undo(set, set::clear);
    assertThat(Counted.comparisons).isZero();
    assertThat(List.copyOf(set)).isEqualTo(items);
  }
}
