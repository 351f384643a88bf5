package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Views.all;
import static dev.loopsmith.runtime.Views.at;
import static dev.loopsmith.runtime.Views.changed;
import static dev.loopsmith.runtime.Views.lines;
import static dev.loopsmith.runtime.Views.viewOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.utils.ObjectIntMap;
import com.badlogic.gdx.utils.ObjectMap;
import com.sun.management.ThreadMXBean;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.state.StateEntry;
import dev.loopsmith.state.StateEntry.Kind;
import dev.loopsmith.state.StateReader;
import dev.loopsmith.state.StateView;
import dev.loopsmith.state.Unhashed;
import dev.loopsmith.state.Unsaved;
import java.awt.Point;
import java.io.ByteArrayOutputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The tree that a tool is given. */
class StateViewTest {
  enum Mood {
    CALM
  }

  @SuppressWarnings("ImmutableEnumChecker") // Such a constant is state.
  enum Team {
    RED;

    int score;
  }

  record Cell(int x, int y) {}

  record Room(Cell corner, Mood mood) {}

  static class Unit {
    final int id;
    int health = 9;
    Unit next;

    Unit(int id) {
      this.id = id;
    }
  }

  static final class Captain extends Unit {
    @SuppressWarnings("HidingField") // Both must show.
    int health = 20;

    Captain() {
      super(0);
    }
  }

  static final class Plain {
    long big = Long.MAX_VALUE - 1;
    float part = 0.1f;
    char letter = 'ж';
    boolean flag = true;
    Integer box = 3;
    String name = "Zoë 😀\n\u202e\"";
    Mood mood = Mood.CALM;
    Team team = Team.RED;
    Team other = Team.RED;
    Object nothing;
    @Unhashed double glow = 0.5;
    AtomicInteger count = new AtomicInteger(4);
    AtomicBoolean done = new AtomicBoolean();
    StringBuilder log = new StringBuilder("hi");
    Point place = new Point(1, 2);
    BitSet bits = BitSet.valueOf(new long[] {0b111001});
    Unit captain = new Captain();
  }

  static final class Device implements AutoCloseable {
    int level;

    @Override
    public void close() {}
  }

  static final class Mixed {
    @Unsaved int[] cache = {1};
    List<Object> streams = List.of(new ByteArrayOutputStream(), new ByteArrayOutputStream());
    List<Device> devices = List.of(new Device(), new Device());
  }

  static final class Settings {
    static int volume = 7;

    private Settings() {}
  }

  static final class World {
    Unit player = new Unit(1);
    Unit friend = new Unit(2);
    String name = "a";
    int[] tiles = new int[3];
    List<Unit> units = new ArrayList<>(List.of(new Unit(3), new Unit(4)));
    Map<String, Integer> scores = new HashMap<>(Map.of("a", 1, "b", 1000));
    ObjectIntMap<String> coins = new ObjectIntMap<>();
    Cell cell = new Cell(1, 2);
    Room room = new Room(new Cell(3, 4), Mood.CALM);
    Room lastRoom = room;
    Unit target = units.get(0);
    Unit noTarget;
    Map<String, Integer> turns = new LinkedHashMap<>(new TreeMap<>(Map.of("a", 1, "b", 2)));
    Set<Unit> squad = new HashSet<>(Set.of(new Unit(8)));
  }

  @Test
  void valuesAreSpeltAsInADebugger() {
    assertThat(lines(viewOf(new Plain())))
        .containsSubsequence(
            "load.big NUMBER long 9223372036854775806",
            "load.part NUMBER float 0.1",
            "load.letter VALUE char 'ж'",
            "load.flag VALUE boolean true",
            "load.box NUMBER Integer 3",
            "load.name VALUE String \"Zoë 😀\\n\\u202e\\\"\"",
            "load.mood VALUE Mood CALM",
            "load.team BRANCH Team RED",
            "load.other VALUE Team RED",
            "load.nothing VALUE  null",
            "load.glow NUMBER double 0.5",
            "load.team.score NUMBER int 0",
            "load.count.value() NUMBER long 4",
            "load.done.value() VALUE Boolean false",
            "load.log.value() VALUE String \"hi\"",
            "load.place.y NUMBER int 2",
            "load.bits.value() VALUE String \"0, 3-5\"",
            "load.captain.super.health NUMBER int 9",
            "load.captain.health NUMBER int 20");
    assertThat(at(viewOf("x".repeat(100_000)), "load").text()).hasSizeLessThan(200);
  }

  @Test
  void theRootHasTheFieldsThenTheStaticsThenTheLoop() {
    Loop loop = new Carrier<>(1, game -> {}).builder().saveStatics(Settings.class).build();
    assertThat(Settings.volume).isEqualTo(7);
    Carrier.play(loop, 3);
    StateView view = loop.probe().newStateReader().read();

    assertThat(view.tick()).isEqualTo(3);
    assertThat(view.root().children())
        .extracting(StateEntry::name)
        .containsExactly("load", "ticks", "tick", "Settings", "loop");
    assertThat(lines(view)).contains("Settings.volume NUMBER int 7", "loop.timers BRANCH Timers");
    assertThat(at(view, "Settings.volume").follow().getAsDouble()).isEqualTo(7);
    assertThat(at(view, "loop.random().seed()").kind()).isEqualTo(Kind.NUMBER);
  }

  @Test
  void entriesAreKnownByTheirKeys() {
    Map<Object, Object> map = new LinkedHashMap<>();
    map.put("a\"].b", 1);
    map.put(1, 2);
    map.put(1L, 3);
    map.put(Mood.CALM, 4);
    map.put(null, 5);
    map.put(new Cell(1, 2), 6);
    map.put(new Unit(7), 7);
    map.put(new Room(new Cell(3, 4), Mood.CALM), 8);
    map.put(Team.RED, 9);
    IdentityHashMap<String, Integer> twins = new IdentityHashMap<>();
    twins.put("t", 8);
    twins.put(String.valueOf(new char[] {'t'}), 8);
    ObjectMap<String, Unit> ofGdx = new ObjectMap<>();
    ofGdx.put("k", new Unit(9));

    assertThat(lines(viewOf(List.of(map, twins, ofGdx, Set.of("s")))))
        .contains(
            "load[0] BRANCH LinkedHashMap 9 entries",
            "load[0][\"a\\\"].b\"] NUMBER Integer 1",
            "load[0][1] NUMBER Integer 2",
            "load[0][1L] NUMBER Integer 3",
            "load[0][CALM] NUMBER Integer 4",
            "load[0][null] NUMBER Integer 5",
            "load[0][Cell(x: 1, y: 2)] NUMBER Integer 6",
            "load[0]{id: 7}.key.health NUMBER int 9",
            "load[0]{id: 7}.value NUMBER Integer 7",
            "load[0][Room(corner: Cell(x: 3, y: 4), mood: CALM)] NUMBER Integer 8",
            "load[0]{RED}.key.score NUMBER int 0",
            "load[0]{RED}.value NUMBER Integer 9",
            "load[1][\"t\"]#2 NUMBER Integer 8",
            "load[2][\"k\"].id NUMBER int 9",
            "load[3][\"s\"] VALUE String \"s\"");
  }

  @Test
  void anObjectInAHashSetKeepsItsPathAsOthersComeAndChange() {
    Set<Unit> units = new HashSet<>(List.of(new Unit(0), new Unit(0)));
    Unit marked = new Unit(0);
    marked.health = 77;
    units.add(marked);
    StateReader reader =
        new Carrier<>(units, game -> {}).builder().build().probe().newStateReader();
    StateEntry before =
        all(reader.read()).stream()
            .filter(entry -> entry.text().equals("77"))
            .findFirst()
            .orElseThrow();
    for (int count = 0; count < 50; count++) {
      units.add(new Unit(0));
    }
    marked.health = 1;

    assertThat(at(reader.read(), before.path()).text()).isEqualTo("1");
    assertThat(before.follow().getAsDouble()).isEqualTo(1);
  }

  @Test
  void aSharedObjectIsALinkToItsShallowestPath() {
    World world = new World();
    world.player.next = world.friend;
    world.friend.next = world.friend;
    StateView view = viewOf(world);

    assertThat(lines(view))
        .contains(
            "load.player.next LINK Unit load.friend", "load.friend.next LINK Unit load.friend");
    assertThat(at(view, "load.units").objects()).isEqualTo(2);
    assertThat(at(view, "load.player.next").objects()).isZero();
    assertThat(at(view, "load.units[1].id").ancestors())
        .extracting(StateEntry::name)
        .containsExactly("load", "units", "[1]");
    assertThat(List.of("load.units[2]", "load.units[01]", ".load", "load.player.next.id", "["))
        .allMatch(path -> view.find(path) == null);
  }

  @Test
  void aHugeArrayIsListedAndSearchedByPieces() {
    byte[] bytes = new byte[20_000_000];
    bytes[19_999_999] = 5;
    StateView view = viewOf(bytes);

    assertThat(at(view, "load").children()).hasSize(20_000_000);
    assertThat(at(view, "load").bytes()).isBetween(20_000_000L, 20_000_100L);
    assertThat(view.search("D[19999999]", 9)).extracting(StateEntry::text).containsExactly("5");
    assertThat(view.search("LOAD", 3)).extracting(StateEntry::path).containsExactly("load");
    assertThat(view.search("[12", 2))
        .extracting(StateEntry::path)
        .containsExactly("load[12]", "load[120]");
    assertThat(view.search("absent", 9)).isEmpty();
  }

  @Test
  @Tag("full")
  void aLongChainHasShortPaths() {
    Unit head = new Unit(0);
    Unit last = head;
    Object[] zigzag = {1};
    for (int id = 1; id < 70_000; id++) {
      last.next = new Unit(id);
      last = last.next;
      zigzag = id % 2 == 0 ? new Object[] {zigzag} : new Object[] {null, zigzag};
    }
    StateView view = viewOf(List.of(head, zigzag));
    StateEntry end = at(view, "load[0].next*69999.id");

    assertThat(end.follow().getAsDouble()).isEqualTo(69_999);
    assertThat(end.ancestors()).hasSize(70_001);
    assertThat(view.search("*69999.ID", 5)).containsExactly(end);
    assertThat(all(view.comparedTo(view)))
        .allMatch(entry -> entry.path().length() < 200 && !entry.isChanged());
  }

  @Test
  void whatIsLeftOutOrRefusedHasItsReasonOnceForEachField() {
    Loop loop = new Carrier<>(new Mixed(), game -> {}).builder().build();
    List<StateEntry> omissions = loop.probe().newStateReader().read().omissions();

    assertThat(omissions)
        .extracting(entry -> entry.path() + " " + entry.kind() + " " + entry.type())
        .containsExactly(
            "load.devices[0] REFUSED Device",
            "tick LEFT_OUT Consumer",
            "load.cache LEFT_OUT int[]",
            "load.streams[0] LEFT_OUT ByteArrayOutputStream");
    assertThat(omissions.get(0).text()).contains(".saved(");
    assertThatThrownBy(() -> loop.history().snapshot())
        .hasMessageContaining(omissions.get(0).text());
  }

  @Test
  void theBuildersMarksHold() {
    Loop loop =
        new Carrier<>(List.of(new Device(), new Unit(1)), game -> {})
            .builder()
            .saved(Device.class)
            .unsaved(Unit.class)
            .build();
    StateView view = loop.probe().newStateReader().read();

    assertThat(at(view, "load[0].level").kind()).isEqualTo(Kind.NUMBER);
    assertThat(at(view, "load[1]").kind()).isEqualTo(Kind.LEFT_OUT);
  }

  @Test
  void aComparisonMarksWhatDiffersWithItsAncestors() {
    assertThat(changesBy(world -> {})).isEmpty();
    assertThat(changesBy(world -> world.units.get(1).health--))
        .containsExactly("load", "load.units", "load.units[1]", "load.units[1].health");
    assertThat(changesBy(world -> world.player = new Unit(1)))
        .containsExactly("load", "load.player");
    assertThat(changesBy(world -> world.units.remove(1))).containsExactly("load", "load.units");
    assertThat(changesBy(world -> world.tiles[2] = 1))
        .containsExactly("load", "load.tiles", "load.tiles[2]");
    assertThat(changesBy(world -> world.scores.put("c", 0)))
        .containsExactly("load", "load.scores", "load.scores[\"c\"]");
    assertThat(changesBy(world -> world.coins.put("gold", 2)))
        .containsExactly("load", "load.coins", "load.coins[\"gold\"]");
  }

  @Test
  void anObjectWhosePathMovesHasNotChanged() {
    assertThat(changesBy(world -> world.target = null)).containsExactly("load", "load.target");
    assertThat(changesBy(world -> world.noTarget = world.units.get(1)))
        .containsExactly("load", "load.noTarget");
    assertThat(changesBy(world -> world.squad.add(new Unit(8))))
        .filteredOn(path -> path.endsWith(".health"))
        .hasSize(1);
  }

  @Test
  void aTablesOrderCanChange() {
    assertThat(changesBy(world -> world.turns.put("a", world.turns.remove("a"))))
        .containsExactly("load", "load.turns");
  }

  @Test
  void sizesCountWhatHasNoBranchOnce() {
    String text = "x".repeat(100_000);
    StateView view =
        viewOf(
            List.of(
                List.of(text, text),
                new ArrayDeque<>(Collections.nCopies(10_000, text)),
                Map.of(new Cell(1, 2), 3)));

    assertThat(at(view, "load[0]").bytes()).isBetween(100_000L, 100_200L);
    assertThat(at(view, "load[1]").bytes()).isBetween(40_000L, 40_200L);
    assertThat(at(view, "load[2]").objects()).isEqualTo(2);
  }

  @Test
  void wrappersShareTheirSource() {
    List<Unit> units = new ArrayList<>(List.of(new Unit(1)));

    assertThat(lines(viewOf(List.of(Collections.unmodifiableList(units), units))))
        .contains("load[0].source() LINK ArrayList load[1]", "load[1][0].id NUMBER int 1");
  }

  @Test
  void aFollowerTakesNoOtherObjectForItsOwn() {
    Set<Unit> units = new HashSet<>(Set.of(new Unit(1)));
    Map<Room, Integer> rooms = new HashMap<>(Map.of(new Room(new Cell(1, 2), Mood.CALM), 5));
    StateView view = viewOf(List.of(units, rooms));
    DoubleSupplier health = at(view, "load[0]{id: 1}.health").follow();
    DoubleSupplier ofRoom = at(view, "load[1]").children().get(0).follow();

    units.clear();
    units.addAll(List.of(new Unit(1), new Unit(1)));
    rooms.clear();
    rooms.put(new Room(new Cell(7, 7), Mood.CALM), 99);
    assertThat(List.of(health, ofRoom)).allMatch(each -> Double.isNaN(each.getAsDouble()));

    rooms.put(new Room(new Cell(1, 2), Mood.CALM), 6);
    assertThat(ofRoom.getAsDouble()).isEqualTo(6);
  }

  @Test
  void anEqualValueIsNoChange() {
    assertThat(
            changesBy(
                world -> {
                  world.name = String.valueOf(new char[] {'a'});
                  world.scores.put("b", 1000);
                  world.cell = new Cell(1, 2);
                  world.room = new Room(new Cell(3, 4), Mood.CALM);
                  world.lastRoom = world.room;
                }))
        .isEmpty();
  }

  private static List<String> changesBy(Consumer<World> tick) {
    World world = new World();
    world.coins.put("gold", 1);
    Loop loop = new Carrier<>(world, game -> tick.accept(game.load)).builder().build();
    StateReader reader = loop.probe().newStateReader();
    StateView before = reader.read();
    Carrier.play(loop, 1);
    StateView after = reader.read();
    // A view stays as it was read.
    world.friend.health = 0;
    StateView unread = reader.read();
    assertThat(at(unread, "load.friend.health").text()).isEqualTo("0");
    return CompletableFuture.supplyAsync(() -> changed(after.comparedTo(before))).join();
  }

  @SuppressWarnings("JdkObsolete") // Games do use a LinkedList.
  @Test
  void everyNumberIsFollowedToWhatTheViewShows() {
    World world = new World();
    world.coins.put("gold", 3);
    Map<Object, Object> linked =
        new LinkedHashMap<>(Map.of(new Cell(1, 2), 4.5, new Unit(5), new Unit(6), "k", 7L));
    List<Object> load =
        List.of(
            world,
            new Plain(),
            linked,
            new LinkedList<>(List.of(8, 9)),
            Collections.unmodifiableMap(new TreeMap<>(Map.of(1, 2))),
            new AtomicLongArray(new long[] {1, 1L << 40}),
            Optional.of(new Unit(3)),
            new long[] {-5},
            ByteBuffer.allocate(2).put((byte) 4),
            new HashSet<>(Set.of(11)));

    for (StateEntry entry : all(viewOf(load))) {
      if (entry.kind() == Kind.NUMBER) {
        assertThat((Object) (float) entry.follow().getAsDouble())
            .as(entry.path())
            .isEqualTo(Float.parseFloat(entry.text()));
      }
    }
  }

  @Test
  void aFollowerGoesByThePath() {
    World world = new World();
    Map<Cell, Integer> cells = new HashMap<>(Map.of(new Cell(1, 2), 1));
    Loop loop = new Carrier<>(List.of(world, cells), game -> {}).builder().build();
    StateView view = loop.probe().newStateReader().read();
    DoubleSupplier id = at(view, "load[0].player.id").follow();
    DoubleSupplier ofUnit = at(view, "load[0].units[1].id").follow();
    DoubleSupplier ofCell = at(view, "load[1][Cell(x: 1, y: 2)]").follow();
    LoopSnapshot snapshot = loop.history().snapshot();

    world.player = null;
    world.units.clear();
    cells.clear();
    assertThat(List.of(id, ofUnit, ofCell)).allMatch(each -> Double.isNaN(each.getAsDouble()));
    world.player = new Unit(50);
    cells.put(new Cell(1, 2), 60);
    assertThat(List.of(id, ofCell))
        .extracting(DoubleSupplier::getAsDouble)
        .containsExactly(50.0, 60.0);
    loop.history().restore(snapshot);
    assertThat(List.of(id, ofUnit, ofCell))
        .extracting(DoubleSupplier::getAsDouble)
        .containsExactly(1.0, 4.0, 1.0);
    assertThatThrownBy(() -> at(view, "load[0].name").follow())
        .isInstanceOf(IllegalStateException.class);
  }

  @Test
  void followingFieldsMakesNoGarbage() {
    DoubleSupplier health = at(viewOf(new World()), "load.units[1].health").follow();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    double sum = health.getAsDouble();
    long least = Long.MAX_VALUE;
    for (int stretch = 0; stretch < 5; stretch++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int count = 0; count < 1000; count++) {
        sum += health.getAsDouble();
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(sum).isEqualTo(9 * 5001);
    assertThat(least).isZero();
  }
}
