package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopListener;
import dev.loopsmith.LoopProbe;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.Update;
import dev.loopsmith.state.Unsaved;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What a tool hears of ticks and findings, and what the probe tells it. */
class WatchingTest {
  private static final Duration MINUTE = Duration.ofMinutes(1);

  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;

  private final List<Long> ticks = new ArrayList<>();
  private final List<LoopDifference> differences = new ArrayList<>();
  private Counter game = new Counter();

  @LoopConfig(name = "WatchedLoop", updatesPerSecond = 10)
  static final class Counter {
    long next;
    long fastSteps;
    long inputs;
    long stopAt = -1;
    boolean drifts;
    @Unsaved long runs;

    @OnInput
    void take(Integer input) {
      inputs += input;
    }

    @Update
    void count(Loop loop, LoopTime time) {
      next = time.tick() + 1;
      inputs += drifts ? ++runs : 0;
      if (time.tick() == stopAt) {
        loop.stop();
      }
    }

    @Update(perSecond = 25)
    void hurry() {
      fastSteps++;
    }
  }

  private LoopBuilder<WatchedLoop> builder() {
    return WatchedLoop.builder(game)
        .clock(new ManualClock())
        .listener(
            new LoopListener() {
              @Override
              public void onTick(long tick) {
                // A listener's failure is only logged, so a state that is not whole shows as -1.
                ticks.add(game.next == tick + 1 ? tick : -1);
              }

              @Override
              public void onDifference(LoopDifference difference) {
                differences.add(difference);
              }
            });
  }

  private static void play(Loop loop, int count) {
    for (int i = 0; i < 2 * count; i++) {
      loop.advance(50 * Game.MILLI);
    }
  }

  @Test
  void eachTickIsHeardOnceAndNoStepOfAnotherRate() {
    try (Loop loop = builder().firstTick(10).build()) {
      play(loop, 2);
      loop.advance(200 * Game.MILLI);
      loop.pause();
      play(loop, 2);
      loop.step(1);
      play(loop, 2);
    }
    assertThat(ticks).containsExactly(10L, 11L, 12L, 13L, 14L);
    assertThat(game.fastSteps).isGreaterThan(10);
  }

  @Test
  void soIsTheTickThatStopsTheLoop() {
    game.stopAt = 1;
    play(builder().build(), 4);
    assertThat(ticks).containsExactly(0L, 1L);
  }

  @Test
  void verifyingRepeatsNoTickAndPassesOnItsFindings() {
    game.drifts = true;
    List<LoopDifference> handled = new ArrayList<>();
    try (Loop loop = builder().verify(handled::add).build()) {
      play(loop, 4);
    }
    assertThat(ticks).containsExactly(0L, 1L, 2L, 3L);
    assertThat(differences).hasSize(1).isEqualTo(handled);
  }

  @Test
  void soDoesVerifyingByProperty() {
    game.drifts = true;
    System.setProperty("loopsmith.verify", "true");
    try (Loop loop = builder().build()) {
      play(loop, 4);
      assertThat(loop.probe().isVerifying()).isTrue();
    } finally {
      System.clearProperty("loopsmith.verify");
    }
    assertThat(differences).singleElement().asString().contains("inputs");
  }

  @Test
  void aCorrectionRepeatsNoTick() {
    try (Loop loop = builder().rollback(8).build()) {
      play(loop, 3);
      loop.rollback().submit(0, 1, 7);
      play(loop, 2);
      assertThat(loop.rollback().rerunTicks()).isEqualTo(2);
    }
    assertThat(ticks).containsExactly(0L, 1L, 2L, 3L, 4L);
  }

  @Test
  void afterASeekTheTicksGoOnFromThere() {
    try (Loop loop = builder().keepHistory(MINUTE).build()) {
      play(loop, 4);
      loop.history().seek(1);
      play(loop, 2);
    }
    assertThat(ticks).containsExactly(0L, 1L, 2L, 3L, 1L, 2L);
  }

  private Path recording() {
    Path file = folder.resolve("counter.replay");
    try (Loop loop = builder().record(file).build()) {
      play(loop, 10);
    }
    game = new Counter();
    ticks.clear();
    return file;
  }

  @Test
  void aReplayTellsOfTheTicksThatItPlaysAndNotOfThoseThatItPassesOver() {
    Path file = recording();
    try (Loop loop = builder().replay(file).keepHistory(MINUTE).build()) {
      play(loop, 2);
      loop.history().seek(6);
      play(loop, 1);
      loop.history().seek(8);
      play(loop, 5);
    }
    assertThat(ticks).containsExactly(0L, 1L, 6L, 8L, 9L);
  }

  @Test
  void theProbeSaysWhatWorks() {
    Path file = recording();
    assertThat(abilities(builder())).isEqualTo("frames");
    assertThat(abilities(new Game().untimed())).isEmpty();
    assertThat(abilities(builder().keepHistory(MINUTE))).isEqualTo("frames seek");
    assertThat(abilities(builder().verify(found -> {}))).isEqualTo("frames verify");
    assertThat(abilities(builder().rollback(2).keepHistory(MINUTE))).isEqualTo("frames rollback");
    assertThat(abilities(builder().replay(file))).isEqualTo("frames");
    assertThat(abilities(builder().replay(file).keepHistory(MINUTE))).isEqualTo("frames seek");
    assertThat(abilities(builder().record(folder.resolve("other")).keepHistory(MINUTE)))
        .isEqualTo("frames seek");
  }

  private static String abilities(LoopBuilder<? extends Loop> builder) {
    try (Loop loop = builder.build()) {
      LoopProbe probe = loop.probe();
      assertThat(probe.canSeek()).isEqualTo(catchThrowable(() -> loop.history().seek(0)) == null);
      assertThat(probe.hasRollback()).isEqualTo(catchThrowable(loop::rollback) == null);
      return (probe.timesFrames() ? "frames" : "")
          + (probe.canSeek() ? " seek" : "")
          + (probe.isVerifying() ? " verify" : "")
          + (probe.hasRollback() ? " rollback" : "");
    }
  }

  @Test
  void anotherThreadGetsTheStackOfAFrameAndNoneBetweenFrames() {
    Game scripted = new Game();
    List<StackTraceElement> seen = new ArrayList<>();
    scripted.render =
        loop -> seen.addAll(List.of(CompletableFuture.supplyAsync(loop.probe()::stackTrace).get()));
    Loop loop = scripted.fixed(10).build();
    assertThat(loop.probe().stackTrace()).isEmpty();
    loop.advance(0);
    assertThat(seen).map(StackTraceElement::getMethodName).contains("draw");
    assertThat(loop.probe().stackTrace()).isEmpty();
    loop.close();
    assertThat(loop.probe().stackTrace()).isEmpty();
  }
}
