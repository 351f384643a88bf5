package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.utils.ObjectIntMap;
import com.badlogic.gdx.utils.ObjectMap;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.runtime.rewind.types.Decimals;
import dev.loopsmith.state.Unhashed;
import java.awt.Point;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The form of a state's text. RandomTextsTest holds it to the checksum. */
class StateTextTest {
  private static final String NASTY = "a\nb = 1\r\033[2J\u009b\u202e\u2028\ud800\0\"\\";
  private static final String PRINTABLE = "[ -~\n]*";

  enum Mood {
    CALM
  }

  @SuppressWarnings("ImmutableEnumChecker") // Such a constant is state.
  enum Team {
    RED,
    BLUE;

    int score;
  }

  record Cell(int x, int y) {}

  static final class Unit {
    final int id;
    int health = 9;
    Unit target;
    Object other;
    @Unhashed double glow;

    Unit(int id) {
      this.id = id;
    }

    @Override
    public String toString() {
      throw new AssertionError("The game's own method was called");
    }
  }

  static final class Army {
    final List<Unit> units = new ArrayList<>();
  }

  static final class World {
    Unit aim;
    Army army = new Army();
    final Set<Unit> ghosts = new HashSet<>();
    final Map<Unit, Integer> kills = new HashMap<>();

    World() {
      IntStream.range(0, 5).forEach(id -> army.units.add(new Unit(id)));
      IntStream.range(5, 10).forEach(id -> ghosts.add(new Unit(id)));
      for (Unit unit : army.units) {
        unit.target = army.units.get((unit.id + 1) % 5);
        unit.other = this;
        kills.put(unit, 0);
      }
      aim = army.units.get(3);
    }
  }

  static String textOf(LoopSnapshot snapshot) {
    StringBuilder text = new StringBuilder();
    snapshot.writeTo(text);
    return text.toString();
  }

  static String textOfLoad(Object load) {
    return textOf(new Carrier<>(load, game -> {}).builder().seed(1).build().history().snapshot());
  }

  /** Returns the lines that only the second text has. */
  static List<String> newLines(String before, String after) {
    Set<String> old = new HashSet<>(before.lines().toList());
    return after.lines().filter(line -> !old.contains(line)).toList();
  }

  private static List<String> diffOf(Object load, Runnable change) {
    String before = textOfLoad(load);
    change.run();
    return newLines(before, textOfLoad(load));
  }

  @Test
  void eachValueHasALine() {
    Map<Object, Object> load = new LinkedHashMap<>();
    Unit unit = new Unit(7);
    unit.target = unit;
    load.put("hero", unit);
    load.put(new Cell(1, 2), Mood.CALM);
    load.put(3L, Set.of(10, 9));
    load.put('c', new float[] {0.1f});
    load.put(unit, new AtomicLong(5));
    assertThat(textOfLoad(load).replace(getClass().getName() + "$", ""))
        .startsWith(
            """
            this = dev.loopsmith.runtime.Carrier
            ticks = 0
            load = ordered map
            load["hero"] = Unit
            load["hero"].health = 9
            load["hero"].id = 7
            load["hero"].other = null
            load["hero"].target = &load["hero"]
            load[Cell(x: 1, y: 2)] = Mood.CALM
            load[3L] = unordered collection
            load[3L][9] = present
            load[3L][10] = present
            load['c'] = float[1]
            load['c'][0] = 0.1
            load[&load["hero"]] = object
            load[&load["hero"]].value() = 5
            loop =\
            """);
  }

  @Test
  void oneChangedFieldChangesOneLine() {
    World world = new World();
    List<Unit> units = world.army.units;
    Unit ghost = world.ghosts.stream().filter(unit -> unit.id == 5).findAny().orElseThrow();
    assertThat(diffOf(world, () -> units.get(3).health--))
        .containsExactly("load.army.units[3].health = 8");
    assertThat(diffOf(world, () -> world.aim = units.get(1)))
        .containsExactly("load.aim = &load.army.units[1]");
    assertThat(diffOf(world, () -> units.get(0).target = units.get(4)))
        .containsExactly("load.army.units[0].target = &load.army.units[4]");
    assertThat(diffOf(world, () -> world.kills.put(units.get(2), 1)))
        .containsExactly("load.kills[&load.army.units[2]] = 1");
    assertThat(diffOf(world, () -> ghost.health = 99))
        .containsExactly("load.ghosts{id: 5}.health = 99");
  }

  @Test
  void anEntryThatIsAddedRenumbersNoOther() {
    for (Map<String, Unit> map :
        List.<Map<String, Unit>>of(new HashMap<>(), new TreeMap<>(), new LinkedHashMap<>())) {
      IntStream.range(0, 12).forEach(id -> map.put("unit " + id, new Unit(id)));
      assertThat(diffOf(map, () -> map.put("a", new Unit(12))))
          .hasSize(5)
          .allMatch(line -> line.startsWith("load[\"a\"]"));
    }
  }

  @Test
  void aKeyThatIsAnObjectIsKnownByWhatStaysInIt() {
    Map<Object, Integer> map = new HashMap<>(Map.of(new Point(5, 5), 1, new Unit(5), 2));
    assertThat(diffOf(map, () -> map.put(new Point(1, 2), 3)))
        .contains("load{x: 1, y: 2}.value = 3")
        .allMatch(line -> line.startsWith("load{x: 1, y: 2}"));
    assertThat(diffOf(map, () -> map.put(new Unit(1), 4)))
        .contains("load{id: 1}.value = 4")
        .allMatch(line -> line.startsWith("load{id: 1}"));
  }

  @Test
  void aLibrarysTableIsWrittenByItsKeys() {
    Set<String> texts = new HashSet<>();
    for (int copy = 0; copy < 5; copy++) {
      ObjectMap<Object, Object> objects = new ObjectMap<>();
      ObjectIntMap<Object> numbers = new ObjectIntMap<>();
      for (int id = 0; id < 10; id++) {
        objects.put(new Unit(id % 3), "unit " + id);
        numbers.put(id == 0 ? Mood.CALM : new Unit(id), id);
      }
      texts.add(textOfLoad(List.of(objects, numbers)));
    }
    assertThat(texts).singleElement().asString().contains("load[1]{id: 4}.value = 4\n");
  }

  @Test
  void statesThatDifferHaveOtherTextsAndCopiesTheSame() {
    List<String> texts =
        StateChecksumTest.unlikeStates().stream().map(StateTextTest::textOfLoad).toList();
    assertThat(texts).doesNotHaveDuplicates();
    assertThat(StateChecksumTest.unlikeStates().stream().map(StateTextTest::textOfLoad))
        .isEqualTo(texts);
  }

  @Test
  @SuppressWarnings("JdkObsolete")
  void whatAChecksumIgnoresDoesNotShow() {
    Unit glowing = new Unit(1);
    glowing.glow = 1;
    int captured = glowing.id;
    List<Object> one =
        Arrays.asList(
            new ArrayList<>(List.of(1)),
            new PriorityQueue<>(List.of(1, 2, 3)),
            (IntSupplier) () -> captured,
            glowing,
            new ByteArrayOutputStream(),
            new double[] {Double.NaN},
            new File("maps\\one"));
    List<Object> other =
        Arrays.asList(
            Collections.unmodifiableList(new LinkedList<>(List.of(1))),
            new PriorityQueue<>(List.of(1, 3, 2)),
            (IntSupplier) () -> -captured,
            new Unit(1),
            null,
            new double[] {Double.longBitsToDouble(-1)},
            new File("maps/one"));
    assertThat(textOfLoad(one)).isEqualTo(textOfLoad(other)).doesNotContain("Lambda", "arg$");
  }

  @Test
  void aConstantThatCanChangeHasAPathOfItsOwn() {
    String team = Team.class.getName();
    assertThat(textOfLoad(Map.of(Team.RED, 1)))
        .contains("load[&" + team + ".RED] = 1\n", team + ".BLUE.score = 0\n");
  }

  @Test
  void numbersReadBackExactlyInAnyLocale() {
    Random random = new Random(1);
    for (int attempt = 0; attempt < 2000; attempt++) {
      double wide =
          attempt % 2 == 0 ? random.nextGaussian() : Double.longBitsToDouble(random.nextLong());
      float narrow = attempt % 2 == 0 ? (float) wide : Float.intBitsToFloat(random.nextInt());
      assertThat(Double.valueOf(Decimals.ofDouble(wide))).isEqualTo(Double.valueOf(wide));
      assertThat(Float.valueOf(Decimals.ofFloat(narrow))).isEqualTo(Float.valueOf(narrow));
    }
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("ar-EG"));
    try {
      // Before Java 19, Double.toString gives 1.9999999999999998E23.
      assertThat(textOfLoad(new double[] {Double.parseDouble("2e23"), -0.0, 1234.5, -1e-5}))
          .contains("load[0] = 2.0E23\nload[1] = -0.0\nload[2] = 1234.5\nload[3] = -1.0E-5\n");
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  @SuppressWarnings("UnnecessaryStringBuilder") // It is in the state.
  void stringsAreEscapedInValuesKeysAndPaths() {
    String text =
        textOfLoad(
            List.of(
                NASTY,
                Map.of(NASTY, new Unit(1)),
                NASTY.toCharArray(),
                '\033',
                new StringBuilder(NASTY),
                new File(NASTY)));
    assertThat(text)
        .matches(PRINTABLE)
        .contains(
            "load[0] = \"a\\nb = 1\\r\\u001b[2J\\u009b\\u202e\\u2028\\ud800\\u0000\\\"\\\\\"\n");
  }

  @Test
  void verifyingEscapesInTheSameWay() {
    int[] runs = {0};
    Carrier<Map<String, Object>> game =
        new Carrier<>(
            new HashMap<>(),
            each -> each.load.put(NASTY, each.ticks < 2 ? "" : new char[] {(char) runs[0]++}));
    List<LoopDifference> found = new ArrayList<>();
    Carrier.play(game.builder().verify(found::add).build(), 4);
    assertThat(found).hasSize(1);
    assertThat(found.get(0).toString()).matches(PRINTABLE);
    assertThat(textOfLoad(game.load)).contains(found.get(0).path() + " = '\\u00");
  }

  @Test
  void aLongStringIsCutAndStillDiffers() {
    String[] load = {"x".repeat(1_000_000) + "a"};
    assertThat(diffOf(load, () -> load[0] = "x".repeat(1_000_000) + "b"))
        .singleElement()
        .asString()
        .matches("load\\[0] = \"x{80}\"\\.\\.\\. \\(1000001 chars, hash \\w{16}\\)");
  }

  @Test
  void aLargeArrayShowsTheRangeThatDiffers() {
    byte[] memory = new byte[4 << 20];
    assertThat(textOfLoad(memory)).hasSizeLessThan(16_000).contains("load[0..16383] = all 0\n");
    assertThat(diffOf(memory, () -> memory[40_000]++))
        .singleElement()
        .asString()
        .startsWith("load[32768..49151] = hash ");
    long[] row = new long[100];
    assertThat(diffOf(row, () -> row[97] = -1)).containsExactly("load[96..99] = 0, -1, 0, 0");
    List<Integer> boxes = new ArrayList<>(Collections.nCopies(4000, 1));
    assertThat(diffOf(boxes, () -> boxes.set(17, 2)))
        .singleElement()
        .asString()
        .startsWith("load[16..31] = hash ");
  }

  @Test
  @Tag("full")
  void aLongChainHasShortLines() {
    for (boolean isEven : new boolean[] {true, false}) {
      List<Unit> chain = IntStream.range(0, 100_000).mapToObj(id -> new Unit(0)).toList();
      for (int index = 1; index < chain.size(); index++) {
        if (isEven || index % 2 == 0) {
          chain.get(index - 1).target = chain.get(index);
        } else {
          chain.get(index - 1).other = chain.get(index);
        }
      }
      assertThat(textOfLoad(chain.get(0)).lines().mapToInt(String::length).max().orElseThrow())
          .isLessThan(300);
      assertThat(diffOf(chain.get(0), () -> chain.get(70_000).health = 1))
          .singleElement()
          .asString()
          .endsWith(isEven ? "load.target*70000.health = 1" : ".health = 1");
      // In a set they all look alike, but for how far each is from the ends.
      assertThat(textOfLoad(new HashSet<>(chain)).lines().count()).isGreaterThan(500_000);
    }
  }

  @Test
  void itWritesWhatTheSnapshotHolds() {
    Carrier<List<int[]>> game =
        new Carrier<>(
            new ArrayList<>(List.of(new int[1])),
            each -> each.load.add(new int[] {each.load.get(0)[0]++}));
    Loop loop = game.builder().build();
    LoopSnapshot snapshot = loop.history().snapshot();
    String before = textOf(snapshot);
    Carrier.play(loop, 3);
    assertThat(textOf(snapshot)).isEqualTo(before);
  }

  @Test
  void aSaveSlotCountsAsNull() {
    Carrier<Object> game = new Carrier<>(null, each -> {});
    Loop loop = game.builder().build();
    game.load = loop.history().snapshot();
    assertThat(textOf(loop.history().snapshot())).contains("load = null\n");
  }

  @Test
  void aSnapshotThatIsYetToBeTakenAndAWriterThatFailsAreErrors() throws Exception {
    Bout game = new Bout();
    game.inUpdate = loop -> textOf(loop.history().snapshot());
    Loop loop = game.builder(8).build();
    loop.rollback().confirm(0);
    LoopSnapshot first = loop.history().snapshot();
    assertThatThrownBy(() -> Bout.play(loop, 1)).hasMessageContaining("Write it later");
    Writer closed = Writer.nullWriter();
    closed.close();
    assertThatThrownBy(() -> first.writeTo(closed)).isInstanceOf(UncheckedIOException.class);
  }
}
