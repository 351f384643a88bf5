package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Views.all;
import static dev.loopsmith.runtime.Views.at;
import static dev.loopsmith.runtime.Views.lines;
import static dev.loopsmith.runtime.Views.viewOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopListener;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.life.Supervisor;
import dev.loopsmith.state.StateEntry;
import dev.loopsmith.state.StateEntry.Kind;
import dev.loopsmith.state.StateReader;
import dev.loopsmith.state.StateView;
import java.io.Serializable;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A reader works on any loop, and the game cannot tell that it is there. */
@SuppressWarnings({"serial", "JavaUtilDate", "JdkObsolete"})
class StateReaderTest {
  private static final List<String> CALLS = new CopyOnWriteArrayList<>();

  @RegisterExtension final LogCapture log = new LogCapture();

  private static <T> T note(String call, T result) {
    CALLS.add(call);
    return result;
  }

  @SuppressWarnings("ComparableAndComparator") // One class spies on both.
  static final class Spy implements Comparable<Spy>, Comparator<Spy>, Serializable {
    int rank;

    Spy(int rank) {
      this.rank = rank;
    }

    @Override
    public int hashCode() {
      return note("hashCode", 0);
    }

    @Override
    public boolean equals(Object other) {
      return note("equals", this == other);
    }

    @Override
    public String toString() {
      return note("toString", "");
    }

    @Override
    public int compareTo(Spy other) {
      return note("compareTo", Integer.compare(rank, other.rank));
    }

    @Override
    public int compare(Spy one, Spy other) {
      return one.compareTo(other);
    }

    Object writeReplace() {
      return note("writeReplace", this);
    }
  }

  static final class SpyList extends ArrayList<Integer> {
    @Override
    public int size() {
      return note("size", super.size());
    }

    @Override
    public Integer get(int index) {
      return note("get", super.get(index));
    }

    @Override
    public Iterator<Integer> iterator() {
      return note("iterator", super.iterator());
    }

    @Override
    public Object[] toArray() {
      return note("toArray", super.toArray());
    }

    Object writeReplace() {
      return note("writeReplace", this);
    }
  }

  static final class SpyDeque extends ArrayDeque<Integer> {
    @Override
    public int size() {
      return note("size", super.size());
    }
  }

  static final class SpyMap extends TreeMap<String, Integer> {
    @Override
    public Set<Map.Entry<String, Integer>> entrySet() {
      return note("entrySet", super.entrySet());
    }

    @Override
    public Comparator<? super String> comparator() {
      return note("comparator", super.comparator());
    }

    @Override
    public int size() {
      return note("size", super.size());
    }
  }

  static final class SpySet extends HashSet<Integer> {
    @Override
    public Iterator<Integer> iterator() {
      return note("iterator", super.iterator());
    }

    @Override
    public int size() {
      return note("size", super.size());
    }
  }

  static final class SpyDate extends Date {
    @Override
    public long getTime() {
      return note("getTime", 0L);
    }
  }

  static final class SpyRandom extends Random {
    Object writeReplace() {
      return note("writeReplace", this);
    }
  }

  enum Lazy {
    ONE {};

    static {
      CALLS.add("Lazy");
    }
  }

  record Sleeper(Lazy lazy) {}

  static final class Unused {
    static int count = note("Unused", 3);

    private Unused() {}
  }

  @LoopConfig(updatesPerSecond = 50)
  static final class Counter {
    static int total;
    static boolean counts;

    @Update
    void update() {
      if (counts) {
        total++;
      }
    }
  }

  @Test
  void noneOfTheGamesCodeRuns() {
    Map<Spy, Integer> crowded = new HashMap<>();
    for (int rank = 0; rank < 20; rank++) {
      crowded.put(new Spy(rank), rank);
    }
    TreeMap<Spy, Integer> sorted = new TreeMap<>(new Spy(0));
    sorted.putAll(crowded);
    SpyList list = new SpyList();
    SpyDeque deque = new SpyDeque();
    SpySet set = new SpySet();
    List.<Collection<Integer>>of(list, deque, set).forEach(each -> each.add(5));
    SpyMap map = new SpyMap();
    map.put("k", 5);
    List<Object> load =
        List.of(
            list,
            deque,
            set,
            map,
            Collections.unmodifiableList(list),
            Collections.synchronizedMap(crowded),
            sorted.headMap(new Spy(9)),
            new SpyDate(),
            new Spy(0).reversed(),
            sorted.headMap(new Spy(9)).keySet(),
            new ConcurrentSkipListSet<>(crowded.keySet()).headSet(new Spy(9)),
            new SpyRandom(),
            new Sleeper(null),
            crowded,
            sorted,
            crowded.keySet(),
            crowded.values(),
            new HashSet<>(crowded.keySet()),
            new LinkedHashSet<>(crowded.keySet()),
            new TreeSet<>(crowded.keySet()),
            new PriorityQueue<>(crowded.keySet()),
            new ConcurrentHashMap<>(crowded),
            Set.copyOf(crowded.keySet()),
            Collections.unmodifiableSet(map.keySet()),
            Collections.newSetFromMap(new TreeMap<Spy, Boolean>()));
    StateReader reader = new Carrier<>(load, game -> {}).builder().build().probe().newStateReader();
    CALLS.clear();

    StateView view = reader.read().comparedTo(reader.read());
    all(view).stream()
        .filter(entry -> !entry.isChanged() && entry.kind() == Kind.NUMBER)
        .forEach(
            entry ->
                assertThat(Double.isNaN(entry.follow().getAsDouble()))
                    .as(entry.path())
                    .isEqualTo(entry.text().equals("NaN")));

    assertThat(view.omissions()).isNotEmpty();
    assertThat(lines(view))
        .contains(
            "load[0][0] NUMBER Integer 5",
            "load[1][0] NUMBER Integer 5",
            "load[2][5] NUMBER Integer 5",
            "load[3][\"k\"] NUMBER Integer 5",
            "load[4].source() LINK SpyList load[0]",
            "load[5].source() LINK HashMap load[13]",
            "load[15] BRANCH KeySet 20 elements",
            "load[19] BRANCH TreeSet 20 elements");
    for (int index = 6; index <= 10; index++) {
      assertThat(at(view, "load[" + index + "]").text()).contains("the game's code");
    }
    assertThat(CALLS).isEmpty();
  }

  @Test
  @Tag("java17")
  void aRangeOfATreeSetIsLeftOut() {
    Set<Spy> range = new TreeSet<>(List.of(new Spy(1), new Spy(2))).headSet(new Spy(2));
    CALLS.clear();

    assertThat(at(viewOf(range), "load").kind()).isEqualTo(Kind.LEFT_OUT);
    assertThat(CALLS).isEmpty();
  }

  @Test
  @Tag("java17")
  void savedStaticsAreShownOnceTheGameHasUsedThem() {
    StateReader reader =
        new Carrier<>(1, game -> {})
            .builder()
            .saveStatics(Unused.class)
            .build()
            .probe()
            .newStateReader();
    CALLS.clear();

    assertThat(at(reader.read(), "Unused").kind()).isEqualTo(Kind.LEFT_OUT);
    assertThat(CALLS).isEmpty();
    assertThat(Unused.count).isEqualTo(3);
    assertThat(at(reader.read(), "Unused.count").text()).isEqualTo("3");
  }

  @Test
  void ordersMarksAndGeneratorsStayAsTheyWere() {
    Map<String, Integer> recent = new LinkedHashMap<>(4, 1, true);
    recent.put("a", 1);
    recent.put("b", 2);
    ByteBuffer buffer = ByteBuffer.allocate(4).position(1).mark().position(3);
    Random random = new Random(1);
    StateView view = viewOf(List.of(recent, buffer, random, ByteBuffer.allocateDirect(1)));

    assertThat(at(view, "load[0][\"a\"]").follow().getAsDouble()).isEqualTo(1);
    assertThat(at(view, "load[3]").kind()).isEqualTo(Kind.LEFT_OUT);
    assertThat(recent.keySet()).containsExactly("a", "b");
    assertThat(buffer.position()).isEqualTo(3);
    assertThat(buffer.reset().position()).isEqualTo(1);
    assertThat(random.nextLong()).isEqualTo(new Random(1).nextLong());
  }

  @Test
  void aLibrarysPooledObjectKeepsItsPool() {
    com.badlogic.gdx.scenes.scene2d.Action action =
        com.badlogic.gdx.scenes.scene2d.actions.Actions.delay(1);

    assertThat(at(viewOf(action), "load.pool").kind()).isEqualTo(Kind.LEFT_OUT);
    assertThat(action.getPool()).isNotNull();
  }

  @Test
  void weakKeysAndOldViewsAreLetGo() {
    Map<Object, Integer> weak = new WeakHashMap<>();
    Carrier<Object[]> game =
        new Carrier<>(
            new Object[] {new int[1], new Spy(1), weak, Collections.synchronizedMap(weak)},
            each -> {});
    List<WeakReference<Object>> gone =
        List.of(new WeakReference<>(game.load[0]), new WeakReference<>(game.load[1]));
    weak.put(game.load[1], 1);
    StateReader reader = game.builder().build().probe().newStateReader();
    DoubleSupplier follower = at(reader.read(), "load[0][0]").follow();
    game.load[0] = new int[] {4};
    game.load[1] = null;
    StateView later = reader.read();
    System.gc();

    assertThat(gone).allMatch(each -> each.get() == null);
    assertThat(at(later, "load[3].source()").text()).contains("weak");
    assertThat(follower.getAsDouble()).isEqualTo(4);
    assertThat(reader.read().tick()).isZero();
  }

  @Test
  void aCollectionThatThrowsIsLeftOutUntilItCanBeRead() {
    List<Integer> whole = new ArrayList<>(List.of(1, 2));
    TreeMap<Integer, Integer> map = new TreeMap<>();
    Object[] load = {whole, map};
    Loop loop = new Carrier<>(load, game -> {}).builder().build();
    StateReader reader = loop.probe().newStateReader();
    AtomicBoolean ends = new AtomicBoolean();
    CompletableFuture<Void> writer =
        CompletableFuture.runAsync(
            () -> {
              for (int key = 0; !ends.get(); key++) {
                map.put(key % 2000, key);
                map.remove((key + 1000) % 2000);
              }
            });
    try {
      for (int count = 0; count < 300; count++) {
        StateView view = reader.read();
        assertThat(at(view, "load[0][1]").text()).isEqualTo("2");
        assertThat(at(view, "load[1]").text()).containsPattern("entr|another thread");
      }
    } finally {
      ends.set(true);
      writer.join();
    }
    assertThat(at(reader.read(), "load[1]").children()).hasSize(map.size());
  }

  @Test
  @Tag("full")
  void aReaderWorksAgainAfterAStateBeyondTheLimit() {
    Object[] many = new Object[1_000_001];
    Arrays.setAll(many, index -> new Spy(index));
    Carrier<Object> game = new Carrier<>(many, each -> {});
    StateReader reader = game.builder().build().probe().newStateReader();

    assertThatThrownBy(reader::read).hasMessageContaining("beyond the limit");
    game.load = 1;
    assertThat(at(reader.read(), "load").text()).isEqualTo("1");
  }

  @Test
  void anUnmarkedStaticIsListedAndThePlainLoopStaysPlain() {
    Loop loop = StateReaderTest_CounterLoop.builder(new Counter()).clock(new ManualClock()).build();
    StateView view = loop.probe().newStateReader().read();
    StateEntry refused = CompletableFuture.supplyAsync(view::omissions).join().get(0);

    assertThat(refused.kind()).isEqualTo(Kind.REFUSED);
    assertThat(refused.path()).endsWith("Counter.total");
    assertThat(view.find(refused.path())).isEqualTo(refused);
    assertThat(Play.of(loop).supervisor()).isSameAs(Supervisor.NONE);
    assertThat(log.lines).isEmpty();
    assertThatThrownBy(() -> loop.history().snapshot()).hasMessageContaining(refused.text());
  }

  @Test
  void aListenerReadsEachTickUnderVerifyingAndRollback() {
    for (boolean rollsBack : new boolean[] {false, true}) {
      List<Object> differences = new ArrayList<>();
      Carrier<Object> game = new Carrier<>(null, each -> {});
      LoopBuilder<? extends Loop> builder = game.builder();
      List<String> seen = new ArrayList<>();
      StateReader[] reader = new StateReader[1];
      Loop loop =
          (rollsBack
                  ? builder.rollback(8)
                  : builder.keepHistory(Duration.ofSeconds(1)).verify(differences::add))
              .listener(
                  new LoopListener() {
                    @Override
                    public void onTick(long tick) {
                      seen.add(at(reader[0].read(), "ticks").text());
                    }
                  })
              .build();
      reader[0] = loop.probe().newStateReader();
      StateView held = reader[0].read();
      game.load =
          List.of(
              loop.probe(),
              reader[0],
              held,
              held.root(),
              held.root().children(),
              at(held, "ticks").follow());
      Carrier.play(loop, 3);

      assertThat(seen).containsExactly("1", "2", "3");
      assertThat(differences).isEmpty();
      assertThat(at(reader[0].read(), "load").children())
          .allMatch(entry -> entry.kind() == Kind.LEFT_OUT);
    }
  }

  @Test
  void aStepAndAnotherThreadAreRefused() {
    StateReader[] reader = new StateReader[1];
    List<Throwable> failures = new ArrayList<>();
    Loop loop =
        new Carrier<>(
                1,
                game -> {
                  try {
                    reader[0].read();
                  } catch (IllegalStateException inStep) {
                    failures.add(inStep);
                  }
                })
            .builder()
            .build();
    reader[0] = loop.probe().newStateReader();
    Carrier.play(loop, 1);

    assertThat(failures).singleElement().asString().contains("in a step");
    assertThatThrownBy(() -> CompletableFuture.supplyAsync(reader[0]::read).join())
        .hasMessageContaining("while another drives");
    assertThatThrownBy(() -> reader[0].read().comparedTo(viewOf(1)))
        .hasMessageContaining("another reader");
  }
}
