package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Bout.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.ReplayException;
import dev.loopsmith.Update;
import dev.loopsmith.state.Unsaved;
import java.io.Closeable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A recording under rollback has the checksums of the whole state. */
class ReplayedStateTest {
  private static final int TICKS = 80;

  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;
  private final Raid game = new Raid();

  static final class Tally {
    int count;
  }

  static final class Link implements Closeable {
    @Override
    public void close() {}
  }

  /** It has no {@code @Checksum}. */
  @LoopConfig(name = "RaidLoop", updatesPerSecond = 50)
  static final class Raid {
    /** Stands for {@code Math.random()}: the one tick that has a drop. */
    @Unsaved long luckyTick = -1;

    final Tally ticks = new Tally();
    boolean hasDrop;
    int damage;
    int steps;
    Object held;

    @OnInput
    void hit(int force, LoopTime time) {
      damage = 31 * damage + force * time.player();
    }

    @Update
    void update(Loop loop) {
      ticks.count++;
      hasDrop = loop.time().tick() == luckyTick;
      if (loop.time().tick() == 30) {
        loop.setUpdatesPerSecond(100);
      }
    }

    @Update(perSecond = 130)
    void step() {
      steps++;
    }

    LoopBuilder<RaidLoop> builder() {
      return RaidLoop.builder(this).clock(new ManualClock());
    }
  }

  @AfterEach
  void clearProperties() {
    System.clearProperty("loopsmith.replay");
    System.clearProperty("loopsmith.compare");
  }

  private Path file() {
    return folder.resolve("raid.replay");
  }

  /** Each input comes some ticks late. */
  private void record(Raid live, UnaryOperator<LoopBuilder<RaidLoop>> marks) {
    try (Loop loop = marks.apply(live.builder()).rollback(8).record(file()).build()) {
      for (int tick = 0; tick < TICKS; tick++) {
        while (loop.time().tick() < Math.min(tick + 4, TICKS)) {
          loop.advance(Game.MILLI);
        }
        loop.rollback().submit(1 + tick % 3, tick, tick);
        loop.rollback().confirm(tick);
      }
    }
  }

  private void record() {
    record(new Raid(), builder -> builder);
  }

  private Loop replay() {
    return game.builder().replay(file()).build();
  }

  private static ReplayException mismatchOf(Runnable replay) {
    return catchThrowableOfType(ReplayException.class, replay::run);
  }

  @Test
  void aDeterministicGameReplaysWithNothingToSay() {
    record();
    replay().run();
    assertThat(game.ticks.count).isEqualTo(TICKS);
    assertThat(log.lines).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 30, 31, 57, TICKS - 1})
  void aGameWithNoChecksumStopsAtTheFirstTickThatDiffers(int tick) {
    record();
    game.luckyTick = tick;
    ReplayException mismatch = mismatchOf(replay());
    assertThat(mismatch.tick()).isEqualTo(tick);
    assertThat(mismatch.member()).isEqualTo("the whole state");
    assertThat(mismatch)
        .hasMessageContainingAll(
            "after tick " + tick, "-Dloopsmith.verify=true", "-Dloopsmith.compare=checksums");
    assertThat(game.ticks.count).isEqualTo(tick + 1);
  }

  @Test
  void itStopsWithRollbackAndAnErrorHandlerOnTheBuilderAndByThePropertyAlone() {
    record();
    game.luckyTick = 12;
    Loop replay = game.builder().rollback(8).onError(failure -> {}).replay(file()).build();
    assertThat(mismatchOf(replay).tick()).isEqualTo(12);

    Raid other = new Raid();
    other.luckyTick = 13;
    System.setProperty("loopsmith.replay", file().toString());
    assertThat(mismatchOf(other.builder().build()).tick()).isEqualTo(13);
  }

  @Test
  void seeksCompareTheTicksThatTheyPassAndThoseThatTheyRepeat() {
    record();
    Loop replay = game.builder().replay(file()).keepHistory(Duration.ofSeconds(1)).build();
    for (long tick : new long[] {70, 3, 40, 33, 0}) {
      replay.history().seek(tick);
      play(replay, 1);
    }
    game.luckyTick = 20;
    replay.history().seek(25);
    assertThat(mismatchOf(() -> play(replay, 1)).tick()).isEqualTo(20);
  }

  @Test
  void aChangedGameCanBeWatchedByTheProperty() {
    record();
    game.held = "new";
    System.setProperty("loopsmith.compare", "checksums");
    replay().run();
    assertThat(game.ticks.count).isEqualTo(TICKS);
    assertThat(log.lines).singleElement().asString().contains("will not be noticed");

    System.setProperty("loopsmith.compare", "no");
    assertThatIllegalArgumentException()
        .isThrownBy(this::replay)
        .withMessageContainingAll("loopsmith.compare", "state or checksums");
  }

  @Test
  void checksumMembersAreComparedFirstAndWhateverThePropertySays() {
    try (Loop loop = new Bout().builder(8).record(file()).build()) {
      loop.rollback().confirm(9);
      play(loop, 10);
    }
    Bout changed = new Bout();
    changed.inUpdate = loop -> changed.held = changed.ticks > 3 ? "new" : null;
    assertThat(mismatchOf(changed.builder(0).replay(file()).build()))
        .hasMessageContaining("after tick 3, in the whole state");

    for (String compared : new String[] {"state", "checksums"}) {
      System.setProperty("loopsmith.compare", compared);
      Bout cheat = new Bout();
      cheat.inUpdate = loop -> cheat.sum = cheat.ticks > 5 ? 1 : 0;
      assertThat(mismatchOf(cheat.builder(0).replay(file()).build()))
          .hasMessageEndingWith("after tick 5, in sum");
    }
  }

  @Test
  void theSameMarksMayComeInAnyOrder() {
    record(new Raid(), builder -> builder.unsaved(Tally.class, Link.class));
    game.luckyTick = 9;
    Loop replay = game.builder().unsaved(Link.class, Tally.class).replay(file()).build();
    assertThat(mismatchOf(replay).tick()).isEqualTo(9);
  }

  @Test
  void aReplayWithOtherMarksGoesOnAndNamesThem() {
    record(new Raid(), builder -> builder.unhashed(Tally.class));
    replay().run();
    assertThat(game.ticks.count).isEqualTo(TICKS);
    assertThat(log.lines)
        .singleElement()
        .asString()
        .contains("WARNING", "tick 0", "unhashed(" + Tally.class.getName() + ")", "has none");
  }

  @Test
  void otherMarksDoNotHideALaterDifference() {
    record(new Raid(), builder -> builder.unsaved(Link.class));
    game.luckyTick = 20;
    assertThat(mismatchOf(replay()))
        .hasMessageContainingAll(
            "after tick 20,", "unsaved(" + Link.class.getName() + ")", "the replay has none")
        .hasMessageNotContaining("from the start");
  }

  @Test
  void whatOnlyTheReplayCannotSaveIsNamedWhereItDiffers() {
    record();
    game.held = new Object[] {new Link()};
    assertThat(mismatchOf(replay()))
        .hasMessageContainingAll("after tick 0,", "held[0]", "Link", "compare=checksums");
  }

  @Test
  void aTimerThatOnlyTheReplayHasIsNamedAsACause() {
    record();
    Loop replay = replay();
    replay.time().afterTicks(10, () -> {});
    assertThat(mismatchOf(replay))
        .hasMessageContainingAll("after tick 0,", "Timers and parts", "only the replay has");
  }
}
