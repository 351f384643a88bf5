package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Quest.play;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.OrderedMap;
import dev.loopsmith.Checksum;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.OnInput;
import dev.loopsmith.Update;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.awt.image.BufferedImage;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A restore leaves alone the places that hold snapshots. */
class SaveSlotsTest {
  record Named(List<String> names, BufferedImage thumbnail, LoopSnapshot snapshot) {}

  static final class Drawer {
    LoopSnapshot snapshot;
    int opened;
  }

  @LoopConfig(name = "SlotsLoop", updatesPerSecond = 50)
  static final class Slots {
    final LoopSnapshot[] array = new LoopSnapshot[2];
    final Map<Integer, List<LoopSnapshot>> nested = new HashMap<>();
    final List<Named> records = new ArrayList<>();
    final Array<LoopSnapshot> gdxArray = new Array<>();
    final OrderedMap<String, LoopSnapshot> gdxMap = new OrderedMap<>();
    final Int2ObjectOpenHashMap<LoopSnapshot> fastMap = new Int2ObjectOpenHashMap<>();
    final Drawer[] drawers = {new Drawer(), new Drawer()};
    final List<Integer> loads = new ArrayList<>();
    List<LoopSnapshot> lazy;
    Optional<LoopSnapshot> latest = Optional.empty();
    @Checksum int ticks;

    @OnInput
    void save(Integer slot, Loop loop) {
      LoopSnapshot snapshot = loop.history().snapshot();
      array[slot] = drawers[slot].snapshot = snapshot;
      drawers[slot].opened++;
      nested.computeIfAbsent(slot, key -> new ArrayList<>()).add(snapshot);
      records.add(
          new Named(
              List.of("slot " + slot),
              new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB),
              snapshot));
      gdxArray.add(snapshot);
      fastMap.put(1 + slot, snapshot);
      gdxMap.put("slot " + slot, snapshot);
      lazy = lazy == null ? new ArrayList<>() : new ArrayList<>(lazy);
      lazy.add(snapshot);
      latest = Optional.of(snapshot);
    }

    @OnInput
    void load(Long slot, Loop loop) {
      loads.add(ticks);
      loop.history().restore(array[slot.intValue()]);
    }

    @Update
    void update() {
      ticks++;
    }
  }

  private final Slots game = new Slots();

  private static void send(Loop loop, Object... inputs) {
    for (Object input : inputs) {
      loop.send(input);
      play(loop, 3);
    }
  }

  @Test
  void loadingTheFirstSlotKeepsTheSecondWhereverItIs() {
    Loop loop = SlotsLoop.create(game);
    send(loop, 0, 1);
    LoopSnapshot second = game.array[1];
    send(loop, 0L);
    assertThat(game.ticks).isEqualTo(3);
    assertThat(
            new Object[] {
              game.array[1],
              game.nested.get(1).get(0),
              game.records.get(1).snapshot(),
              game.gdxArray.peek(),
              game.fastMap.get(2),
              game.gdxMap.get(game.gdxMap.orderedKeys().peek()),
              game.drawers[1].snapshot,
              game.lazy.get(1),
              game.latest.orElseThrow()
            })
        .containsOnly(second);
    assertThat(game.drawers[1].opened).as("state beside a slot").isZero();
    assertThat(game.loads).as("a list that holds no snapshot").isEmpty();
    send(loop, 1L);
    assertThat(game.ticks).isEqualTo(6);
  }

  @Test
  void aSlotThatHasBeenEmptiedStaysSoAndOneThatIsFilledOutsideATickKeepsItself() {
    Loop loop = SlotsLoop.create(game);
    send(loop, 0);
    game.array[1] = loop.history().snapshot();
    game.records.clear();
    game.drawers[0].snapshot = null;
    send(loop, 1L);
    assertThat(game.array).doesNotContainNull();
    assertThat(game.records).isEmpty();
    assertThat(game.drawers[0].snapshot).isNull();
  }

  @Test
  void aSeekStillTakesTheSlotsBack() {
    Loop loop = SlotsLoop.builder(game).keepHistory(Duration.ofSeconds(1)).build();
    send(loop, 0, 1);
    loop.history().seek(2);
    loop.advance(0);
    assertThat(game.array[0]).isNotNull();
    assertThat(game.array[1]).isNull();
  }

  @Test
  void aSnapshotKeepsNoEarlierOneAlive() {
    Quest quest = new Quest();
    Loop loop = quest.builder().build();
    Quest.send(loop, Quest.Order.SAVE);
    WeakReference<LoopSnapshot> first = new WeakReference<>(quest.saved);
    for (int save = 0; save < 3; save++) {
      quest.saved = loop.history().snapshot();
    }
    System.gc();
    assertThat(first.get()).isNull();
    assertThat(quest.saved.tick()).isOne();
  }

  @Test
  void itVerifiesAndReplays(@TempDir Path folder) {
    Path file = folder.resolve("slots.replay");
    List<LoopDifference> found = new ArrayList<>();
    try (Loop loop = SlotsLoop.builder(game).verify(found::add).record(file).build()) {
      send(loop, 0, 1, 0L, 1L, 0, 1L);
    }
    assertThat(found).isEmpty();
    Slots again = new Slots();
    Loop replay = SlotsLoop.builder(again).replay(file).build();
    play(replay, 30);
    assertThat(List.of(again.ticks, again.records.size())).containsExactly(game.ticks, 3);
  }

  @Test
  void aMapThatHadOtherStateAtTheSaveGoesBack() {
    Quest quest = new Quest();
    Map<String, Object> notes = new HashMap<>(Map.of("score", 5));
    quest.held = notes;
    Loop loop = quest.builder().build();
    LoopSnapshot snapshot = loop.history().snapshot();
    notes.clear();
    notes.put("retry", snapshot);
    loop.history().restore(snapshot);
    assertThat(notes).containsExactly(Map.entry("score", 5));
  }

  static final class Board extends AbstractList<Integer> {
    final int[] cells = {0};
    LoopSnapshot undo;

    @Override
    public Integer get(int index) {
      return cells[index];
    }

    @Override
    public int size() {
      return cells.length;
    }
  }

  @Test
  void aCollectionOfTheGamesOwnGoesBackThoughItHasASlot() {
    Quest quest = new Quest();
    Board board = new Board();
    quest.held = board;
    Loop loop = quest.builder().build();
    board.undo = loop.history().snapshot();
    board.cells[0]++;
    loop.history().restore(board.undo);
    assertThat(board.cells).containsOnly(0);
    assertThat(board.undo).isNotNull();
  }

  @Test
  void aLibrarysCollectionIsAStoreIfItIsEmptyAndStateIfItHeldAny() {
    Quest quest = new Quest();
    List<Array<LoopSnapshot>> profiles = List.of(new Array<>(), new Array<>());
    quest.held = profiles;
    Loop loop = quest.builder().build();
    profiles.get(0).add(loop.history().snapshot());
    loop.history().restore(profiles.get(0).first());
    assertThat(profiles.get(0)).hasSize(1);

    OrderedMap<String, Object> notes = new OrderedMap<>();
    notes.put("score", 5);
    quest.held = notes;
    LoopSnapshot snapshot = loop.history().snapshot();
    notes.clear();
    notes.put("retry", snapshot);
    loop.history().restore(snapshot);
    assertThat(notes.get("score")).isEqualTo(5);
  }
}
