package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Bout.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopRandom;
import dev.loopsmith.state.Unsaved;
import java.awt.Color;
import java.awt.Font;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What the hash of a whole state notices, and what it must not. */
class StateChecksumTest {
  enum Suit {
    CLUBS,
    HEARTS
  }

  record Card(Suit suit, int rank) {}

  record Tile(Suit suit, int rank) {}

  static final class Unit {
    double x;
    long id;
    Object other;
    @Unsaved int cache;

    Unit(double x, long id, Object other) {
      this.x = x;
      this.id = id;
      this.other = other;
    }
  }

  private static long checksumOf(Object held) {
    return checksumAfter(game -> loop -> game.held = held);
  }

  private static long checksumAfter(Function<Bout, Game.Hook> update) {
    Bout game = new Bout();
    game.inUpdate = update.apply(game);
    Loop loop = game.builder(0).build();
    loop.rollback().confirm(0);
    play(loop, 1);
    return loop.rollback().checksum(0);
  }

  private static Unit unit(int id) {
    return new Unit(0, id, null);
  }

  private static List<Object> pointingAt(int target, boolean inTable) {
    List<Unit> units = List.of(unit(1), unit(2));
    return List.of(inTable ? new HashSet<>(units) : units, new Unit(0, 0, units.get(target)));
  }

  @SuppressWarnings("UnnecessaryStringBuilder") // It is one of the states.
  static List<Object> unlikeStates() {
    Unit shared = unit(1);
    Unit ring = unit(1);
    ring.other = ring;
    return Arrays.asList(
        null,
        0,
        0L,
        1L << 32 | 1,
        0.0,
        -0.0,
        "",
        "a",
        'a',
        Suit.CLUBS,
        Suit.HEARTS,
        new BigDecimal("1.0"),
        new BigDecimal("1.00"),
        Duration.ofSeconds(1),
        new Color(1, 2, 3, 4),
        new Color(1, 2, 3, 5),
        new Font("Serif", Font.PLAIN, 12),
        new Font("Serif", Font.BOLD, 12),
        new Card(Suit.CLUBS, 1),
        new Card(Suit.CLUBS, 2),
        new Card(Suit.HEARTS, 1),
        new Tile(Suit.CLUBS, 1),
        new int[0],
        new int[1],
        new int[] {1, 2},
        new int[] {2, 1},
        new long[] {1L << 40},
        new double[] {1, 1},
        new double[] {-1, -1},
        new StringBuilder("a"),
        new LoopRandom(1),
        new LoopRandom(2),
        unit(1),
        new Unit(Math.ulp(0.0), 1, null),
        new Unit(0, 1L << 60 | 1, null),
        ring,
        List.of(shared, shared),
        List.of(unit(1), unit(1)),
        List.of(unit(1), unit(2)),
        List.of(unit(2), unit(1)),
        Arrays.asList(null, unit(1)),
        Arrays.asList(unit(1), null),
        pointingAt(0, false),
        pointingAt(1, false),
        pointingAt(0, true),
        pointingAt(1, true),
        new LinkedHashSet<>(List.of(1, 2)),
        new LinkedHashSet<>(List.of(2, 1)),
        Set.of(1, 4),
        Set.of(2, 3),
        Map.of("a", 1, "b", 2),
        Map.of("a", 2, "b", 1),
        Map.of(unit(1), unit(3), unit(2), unit(4)),
        Map.of(unit(1), unit(4), unit(2), unit(3)),
        Set.of(new Unit(0, 1, unit(3)), new Unit(0, 2, unit(4))),
        Set.of(new Unit(0, 1, unit(4)), new Unit(0, 2, unit(3))));
  }

  @Test
  void statesThatDifferHaveOtherChecksumsAndCopiesTheSame() {
    List<Long> checksums = unlikeStates().stream().map(StateChecksumTest::checksumOf).toList();
    assertThat(checksums).doesNotHaveDuplicates();
    assertThat(unlikeStates().stream().map(StateChecksumTest::checksumOf)).isEqualTo(checksums);
  }

  @Test
  void aPathCountsAlikeWithEitherSeparator() {
    assertThat(checksumOf(new File("maps\\one")))
        .isEqualTo(checksumOf(new File("maps/one")))
        .isNotEqualTo(checksumOf(new File("maps/two")));
  }

  @Test
  void theLoopsOwnStateCounts() {
    List<Game.Hook> deeds =
        List.of(
            loop -> {},
            loop -> loop.random().nextInt(),
            loop -> loop.time().afterTicks(5, () -> {}),
            loop -> loop.time().afterTicks(6, () -> {}),
            loop -> loop.send("a"),
            loop -> loop.send("b"),
            loop -> loop.setUpdatesPerSecond(30));
    assertThat(deeds.stream().map(deed -> checksumAfter(game -> deed))).doesNotHaveDuplicates();
  }

  @Test
  void neitherTheOrderOfAHashTableCountsNorWhatIsLeftOut() {
    Set<Long> checksums = new HashSet<>();
    for (int attempt = 0; attempt < 20; attempt++) {
      List<Unit> units = IntStream.range(0, 30).mapToObj(id -> unit(id % 7)).toList();
      Map<Unit, Object> table = new HashMap<>(1 << attempt % 10);
      for (int index = 0; index < units.size(); index++) {
        units.get(index).other = index % 3 == 0 ? units.get(index / 2) : new int[] {index % 2};
        units.get(index).cache = attempt;
        table.put(units.get(index), index % 4 == 0 ? units.get(29 - index) : index);
      }
      Object device = attempt % 2 == 0 ? null : new ByteArrayOutputStream();
      checksums.add(checksumOf(Arrays.asList(table, table.values(), new Object(), device)));
    }
    assertThat(checksums).hasSize(1);
  }

  @Test
  void anArrayIsHashedAsItWasAfterEachTick() {
    List<List<Long>> checksums = new ArrayList<>();
    for (int window : new int[] {0, 8}) {
      Bout game = new Bout();
      game.held = new int[1];
      // Only the array tells of the input.
      game.inUpdate =
          loop -> {
            ((int[]) game.held)[0] += game.heard.size();
            game.heard.clear();
            game.sum = 0;
          };
      Loop loop = game.builder(window).build();
      loop.rollback().submit(0, 3, "late");
      for (int tick = 0; tick < 6; tick++) {
        play(loop, 8);
        loop.rollback().submit(0, tick, "word");
        loop.rollback().confirm(tick);
      }
      play(loop, 1);
      checksums.add(LongStream.range(0, 6).mapToObj(loop.rollback()::checksum).toList());
    }
    assertThat(checksums.get(1)).isEqualTo(checksums.get(0));
  }

  @Test
  void aChangeInAnArrayAloneIsNoticed() {
    Set<Long> checksums = new HashSet<>();
    for (int value = 0; value < 2; value++) {
      Bout game = new Bout();
      int[] cells = new int[1];
      game.held = cells;
      Loop loop = game.builder(0).build();
      loop.rollback().confirm(1);
      play(loop, 1);
      cells[0] = value;
      play(loop, 1);
      checksums.add(loop.rollback().checksum(1));
    }
    assertThat(checksums).hasSize(2);
  }

  @SuppressWarnings("ImmutableEnumChecker")
  enum Gait {
    WALK,
    RUN,
    CHARGE {
      @SuppressWarnings("unused")
      int timer;
    }
  }

  @Test
  void constantsOfAnEnumThatCanChangeDiffer() {
    assertThat(checksumOf(List.of(Gait.WALK))).isNotEqualTo(checksumOf(List.of(Gait.RUN)));
  }
}
