package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Quest.play;
import static dev.loopsmith.runtime.Quest.send;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.LoopTime;
import dev.loopsmith.LoopTimer;
import dev.loopsmith.OnStart;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.Quest.Order;
import dev.loopsmith.state.Unsaved;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SnapshotTest {
  @RegisterExtension final LogCapture log = new LogCapture();

  private final Quest game = new Quest();
  private Loop loop = game.builder().build();

  static final class Link {
    Link next;
    int value;
  }

  @Unsaved
  interface Cache {}

  static class Counter {
    int count;
  }

  static final class Glyphs extends Counter implements Cache {}

  record ByDistance(Map<String, Integer> distances) implements Comparator<String> {
    @Override
    public int compare(String one, String other) {
      return distances.get(one) - distances.get(other);
    }
  }

  @SuppressWarnings("serial")
  static final class Bag extends ArrayList<Integer> {
    int weight;

    @Override
    public boolean add(Integer item) {
      weight += item;
      return super.add(item);
    }
  }

  static final class Globals {
    static final Counter COUNTER = new Counter();
    static int score;
    @Unsaved static int frames;

    private Globals() {}
  }

  @SuppressWarnings("serial")
  static final class Board extends JPanel {
    int updates;

    @Update
    void step() {
      updates++;
    }
  }

  @SuppressWarnings("serial")
  @LoopConfig(name = "PanelLoop", updatesPerSecond = 50)
  static final class Panel extends JPanel {
    @LoopPart static Board shared = new Board();
    @LoopPart final Board board = new Board();
    @LoopPart @Unsaved final Board overlay = new Board();
    final Board waiting = new Board();
    int starts;

    @OnStart
    void start() {
      starts++;
    }
  }

  @Test
  void aPowerUpEndsWhenItWouldHaveAfterAQuickLoad() {
    send(loop, Order.POWER);
    play(loop, 18);
    send(loop, Order.SAVE);
    assertThat(game.saved.tick()).isEqualTo(20);
    for (int time = 0; time < 2; time++) {
      play(loop, 100);
      assertThat(game.powered).isFalse();
      send(loop, Order.LOAD);
      assertThat(loop.time().tick()).isEqualTo(20);
      assertThat(game.ticks).isEqualTo(20);
      play(loop, 30);
      assertThat(game.powered).isTrue();
      play(loop, 1);
      assertThat(game.powered).isFalse();
    }
    assertThat(loop.metrics().updates()).isEqualTo(284);
    assertThat(loop.metrics().gameTime()).isEqualTo(Duration.ofMillis(284 * 20));
  }

  @Test
  void aSpawnADeathAndAChangeOfSceneAreUndoneWithNoHook() {
    play(loop, 15);
    Quest.Level level = game.level;
    List<Quest.Enemy> enemies = List.copyOf(level.enemies);
    LoopSnapshot before = loop.history().snapshot();
    play(loop, 10);
    int luck = game.luck;
    for (Order order : List.of(Order.SPAWN, Order.KILL, Order.NEXT_LEVEL)) {
      send(loop, order);
    }
    Quest.Level next = game.level;
    game.calls.clear();

    loop.history().restore(before);
    play(loop, 10);
    assertThat(game.level).isSameAs(level);
    assertThat(level.enemies).isEqualTo(enemies).allMatch(enemy -> enemy.hitbox.x == 25);
    assertThat(List.of(level.waves, next.waves, game.luck)).containsExactly(2, 0, luck);
    assertThat(game.calls).isEmpty();
    loop.close();
    assertThat(game.calls).containsExactly("stop");
  }

  @Test
  void anEnemyThatIsOnlyATargetIsRestoredToo() {
    Quest.Enemy gone = game.level.enemies.remove(1);
    game.level.enemies.get(0).target = gone;
    LoopSnapshot snapshot = loop.history().snapshot();
    gone.hitbox.x = 7;
    loop.history().restore(snapshot);
    assertThat(gone.hitbox.x).isZero();
  }

  @Test
  void aSharedArrayStaysSharedAndALongChainOverflowsNoStack() {
    int[] shared = {1};
    Link first = new Link();
    Link last = first;
    for (int link = 1; link < 100_000; link++) {
      last.next = new Link();
      last = last.next;
    }
    Object[] holders = {new Object[] {shared}, new Object[] {shared}, first};
    game.held = holders;
    LoopSnapshot snapshot = loop.history().snapshot();
    shared[0] = 2;
    ((Object[]) holders[1])[0] = shared.clone();
    last.value = 5;
    first.next = null;
    loop.history().restore(snapshot);
    assertThat(((Object[]) holders[1])[0]).isSameAs(shared);
    assertThat(List.of(shared[0], last.value)).containsExactly(1, 0);
    assertThat(first.next).isNotNull();
    assertThat(snapshot.toString()).containsPattern("1000\\d\\d objects");
  }

  @Test
  void sortedCollectionsGoBackAfterTheMapsThatTheirComparatorsRead() {
    for (Map<String, Integer> distances :
        List.<Map<String, Integer>>of(new HashMap<>(), new TreeMap<>())) {
      distances.putAll(Map.of("a", 2, "b", 1));
      Set<String> ranks = new TreeSet<>(new ByDistance(distances));
      PriorityQueue<String> open = new PriorityQueue<>(new ByDistance(distances));
      List.of(ranks, open).forEach(each -> each.addAll(distances.keySet()));
      game.held = List.of(distances, ranks, open);
      LoopSnapshot snapshot = loop.history().snapshot();
      List.of(ranks, open, distances.keySet()).forEach(each -> each.clear());
      loop.history().restore(snapshot);
      assertThat(List.copyOf(ranks)).containsExactly("b", "a");
      assertThat(List.of(open.remove(), open.remove())).containsExactly("b", "a");
    }
  }

  @Test
  void aSubclassThatCountsWhatItIsGivenCountsNothingTwice() {
    Bag bag = new Bag();
    bag.add(5);
    game.held = bag;
    LoopSnapshot snapshot = loop.history().snapshot();
    bag.add(7);
    loop.history().restore(snapshot);
    assertThat(bag).containsExactly(5);
    assertThat(bag.weight).isEqualTo(5);
  }

  @Test
  void viewsOfASynchronizedMapGoBackWithItAndDoNotEmptyIt() {
    Map<Integer, Integer> map = Collections.synchronizedMap(new HashMap<>(Map.of(1, 2)));
    game.held = List.of(map.values(), map, map.keySet());
    LoopSnapshot snapshot = loop.history().snapshot();
    map.put(3, 4);
    loop.history().restore(snapshot);
    assertThat(map).isEqualTo(Map.of(1, 2));
  }

  @Test
  void whatOnlyATimerHoldsIsState() {
    int[] count = {0};
    loop.time().everyTicks(1, () -> count[0]++);
    play(loop, 3);
    LoopSnapshot snapshot = loop.history().snapshot();
    play(loop, 3);
    loop.history().restore(snapshot);
    assertThat(count[0]).isEqualTo(2);
  }

  @Test
  void aTimerThatGoingBackHasUndoneIsNotPendingAndCancelsNoOther() {
    play(loop, 1);
    int[] count = {0};
    loop.time().afterTicks(10, () -> count[0]++);
    LoopSnapshot snapshot = loop.history().snapshot();
    List<LoopTimer> undone =
        List.of(
            loop.time().afterTicks(2, () -> count[0] += 10),
            loop.time().afterTicks(20, () -> count[0] += 10),
            loop.time().after(Duration.ofSeconds(1), () -> count[0] += 10));
    loop.history().restore(snapshot);
    for (LoopTimer timer : undone) {
      assertThat(timer.isPending()).isFalse();
      assertThat(timer.remaining()).isZero();
      assertThat(timer.cancel()).isFalse();
    }
    play(loop, 60);
    assertThat(count[0]).isOne();
  }

  @Test
  void norIsThatOfAPartWhoseStartHasBeenUndone() {
    play(loop, 1);
    LoopSnapshot snapshot = loop.history().snapshot();
    send(loop, Order.NEXT_LEVEL);
    LoopTime kept = loop.time().of(game.level);
    LoopTimer undone = kept.afterTicks(5, () -> {});
    loop.history().restore(snapshot);
    assertThat(undone.isPending()).isFalse();
    kept.afterTicks(9, () -> {});
    assertThat(undone.isPending()).isFalse();
  }

  @Test
  void theHostsObjectsAreLeftOutAndListed() throws IOException {
    Counter counter = new Counter();
    Glyphs glyphs = new Glyphs();

    StringReader reader = new StringReader("ab");
    Object image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    loop = game.builder().unsaved(Link.class).build();
    Link link = new Link();
    ManualClock clock = new ManualClock();
    Object[] held = {
      image,
      counter,
      glyphs,
      reader,
      link,
      clock,
      Thread.currentThread(),
      loop,
      loop.time(),
      BigDecimal.ONE,
      Duration.ZERO,
      new Object()
    };
    game.held = held;
    LoopSnapshot snapshot = loop.history().snapshot();
    held[0] = null;
    counter.count = glyphs.count = link.value = reader.read();
    clock.advance(5);
    loop.history().restore(snapshot);
    assertThat(held[0]).isSameAs(image);
    assertThat(List.of(counter.count, glyphs.count, link.value, reader.read()))
        .containsExactly(0, 97, 97, 98);
    assertThat(clock.nanoTime()).isEqualTo(5);
    assertThat(snapshot.toString())
        .contains("before tick 0", "Left out: held[0] (java.awt.image.BufferedImage)");
  }

  @Test
  void theGameAndItsPartsAreEnteredWhateverTheyExtendUnlessTheirFieldIsUnsaved() {
    Panel panel = new Panel();
    Panel.shared.updates = 0;
    loop = PanelLoop.create(panel);
    play(loop, 2);
    LoopSnapshot snapshot = loop.history().snapshot();
    play(loop, 3);
    panel.starts = 9;
    panel.setName("kept");
    loop.history().restore(snapshot);
    assertThat(
            List.of(panel.starts, panel.board.updates, Panel.shared.updates, panel.overlay.updates))
        .containsExactly(1, 2, 2, 5);
    assertThat(panel.getName()).isEqualTo("kept");
  }

  @Test
  void aSceneThatWaitsInAPlainFieldIsEnteredLikeOneThatRuns() {
    Panel panel = new Panel();
    loop = PanelLoop.create(panel);
    LoopSnapshot snapshot = loop.history().snapshot();
    panel.waiting.updates = 3;
    loop.history().restore(snapshot);
    assertThat(panel.waiting.updates).isZero();
  }

  @Test
  void anUnsavedPartStaysOutWhoeverElseRefersToIt() {
    Panel panel = new Panel();
    loop = PanelLoop.create(panel);
    Board overlay = panel.overlay;
    loop.time().everyTicks(1, overlay::step);
    play(loop, 1);
    LoopSnapshot snapshot = loop.history().snapshot();
    play(loop, 2);
    loop.history().restore(snapshot);
    assertThat(overlay.updates).isEqualTo(5);
  }

  @Test
  void aStaticPartThatHasBeenAssignedGetsAWarningUnlessItsClassIsSaved() {
    for (boolean saved : new boolean[] {true, false}) {
      LoopBuilder<PanelLoop> builder = PanelLoop.builder(new Panel());
      loop = (saved ? builder.saveStatics(Panel.class) : builder).build();
      play(loop, 1);
      LoopSnapshot snapshot = loop.history().snapshot();
      Panel.shared = new Board();
      play(loop, 1);
      loop.history().restore(snapshot);
      assertThat(log.lines).hasSize(saved ? 0 : 1).allMatch(line -> line.contains("saveStatics"));
    }
  }

  @Test
  void unsavedTypesCannotTakeTheLoopsOwnStateOut() {
    assertThatThrownBy(() -> game.builder().unsaved(List.class)).hasMessageContaining("narrower");
    loop = game.builder().unsaved(Random.class).build();
    game.held = new Random();
    LoopSnapshot snapshot = loop.history().snapshot();
    long drawn = loop.random().nextLong();
    loop.history().restore(snapshot);
    assertThat(loop.random().nextLong()).isEqualTo(drawn);
  }

  @Test
  void staticsAreStateOnlyIfAskedFor() {
    for (boolean asked : new boolean[] {false, true}) {
      loop = (asked ? game.builder().saveStatics(Globals.class) : game.builder()).build();
      Globals.score = Globals.frames = Globals.COUNTER.count = 0;
      LoopSnapshot snapshot = loop.history().snapshot();
      // Enough for method handles to take over.
      for (int time = 0; time < 100; time++) {
        Globals.score = Globals.frames = Globals.COUNTER.count = 1;
        loop.history().snapshot();
        loop.history().restore(snapshot);
        assertThat(List.of(Globals.score, Globals.COUNTER.count, Globals.frames))
            .containsExactly(asked ? 0 : 1, asked ? 0 : 1, 1);
      }
    }
  }

  @Test
  void whatCannotBeSavedIsRefusedWithEachPathAndItsFix() {
    game.held = Map.of("dice", new SplittableRandom());
    loop.time().afterTicks(9, new StringTokenizer("")::nextToken);
    for (int time = 0; time < 2; time++) {
      assertThatThrownBy(loop.history()::snapshot)
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContainingAll(
              "held[\"dice\"] is a java.util.SplittableRandom",
              "LoopRandom",
              "loop.timers[0].",
              "StringTokenizer",
              "@Unsaved");
    }
  }

  @Test
  void aRefusalInATickGoesToTheErrorPolicyAndItsSnapshotIsOfNoUse() {
    List<Exception> failures = new ArrayList<>();
    loop = game.builder().onError(failures::add).build();
    game.held = new ArrayList<>(List.of(1, 2)).subList(0, 1);
    send(loop, Order.SAVE);
    send(loop, Order.LOAD);
    assertThat(failures).hasSize(2);
    assertThat(failures.get(0)).hasMessageContaining("held is a java.util.ArrayList$SubList");
    assertThat(failures.get(1))
        .hasMessageContaining("could not be taken")
        .hasCause(failures.get(0));
    assertThat(game.ticks).isEqualTo(2);
  }

  @Test
  void aStateBeyondTheLimitIsRefusedWithWhatFillsIt() {
    game.held = Stream.generate(Counter::new).limit(1_000_000).toArray();
    assertThatThrownBy(loop.history()::snapshot)
        .hasMessageContainingAll("beyond the limit", "SnapshotTest$Counter", "@Unsaved");
    game.held = null;
    assertThat(loop.history().snapshot().tick()).isZero();
  }

  @Test
  void inputsThatWereWaitingAreNotLost() {
    play(loop, 5);
    LoopSnapshot snapshot = loop.history().snapshot();
    play(loop, 20);
    loop.sendAt(30, Order.KILL);
    loop.send(Order.SPAWN);
    loop.history().restore(snapshot);
    assertThat(loop.send(Order.POWER)).isEqualTo(5);
    play(loop, 30);
    assertThat(game.calls).containsExactly("start", "SPAWN 5", "POWER 5", "KILL 30");
  }

  @Test
  void theStateFromBeforeTheStartIsStartedAgain() {
    LoopSnapshot unstarted = loop.history().snapshot();
    play(loop, 25);
    loop.history().restore(unstarted);
    play(loop, 25);
    assertThat(List.of(game.ticks, game.level.waves)).containsExactly(25, 2);
  }

  @Test
  void mistakesAreRefusedWithTheirCause(@TempDir Path folder) {
    LoopSnapshot anothers = new Quest().builder().build().history().snapshot();
    assertThatThrownBy(() -> loop.history().restore(anothers))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("not one of this QuestLoop's");
    assertThatThrownBy(() -> loop.history().seek(0)).hasMessageContaining("keepHistory");
    assertThatThrownBy(() -> game.builder().keepHistory(Duration.ZERO))
        .hasMessageContaining("longer than zero");
    play(loop, 1);
    FutureTask<LoopSnapshot> task = new FutureTask<>(loop.history()::snapshot);
    new Thread(task).start();
    assertThatThrownBy(task::get).hasMessageContaining("another thread");

    try (Loop recording = game.builder().record(folder.resolve("a.replay")).build()) {
      send(recording, Order.SAVE);
      assertThatThrownBy(recording.history()::snapshot)
          .hasMessageContaining("outside a tick while QuestLoop is recording");
      assertThatThrownBy(() -> recording.history().restore(game.saved))
          .hasMessageContaining("outside a tick");
    }
  }
}
