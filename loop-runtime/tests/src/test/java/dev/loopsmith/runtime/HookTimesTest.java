package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.loopsmith.BeforeFrame;
import dev.loopsmith.Checksum;
import dev.loopsmith.FrameTimings;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopListener;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnMetrics;
import dev.loopsmith.OnRestore;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.OverrunCause;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.state.Unsaved;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HookTimesTest {
  private static final long TICK = 100 * MILLI;

  /** Keeps the latest frame's milliseconds in each hook that took any. */
  static class Watcher implements LoopListener {
    final Map<String, Long> millis = new HashMap<>();
    final List<List<String>> keys = new ArrayList<>();
    final List<String> overruns = new ArrayList<>();
    String slowest = "no frame";
    long updateMillis;

    @Override
    public void onFrame(FrameTimings frame) {
      millis.clear();
      for (int hook = 0; hook < frame.hooks().size(); hook++) {
        if (frame.hookNanos(hook) != 0) {
          millis.put(frame.hooks().get(hook), frame.hookNanos(hook) / MILLI);
        }
      }
      keys.add(frame.hooks());
      slowest = frame.slowestHook();
      updateMillis = frame.updateNanos() / MILLI;
    }

    @Override
    public void onOverrun(FrameTimings frame, OverrunCause cause) {
      overruns.add(cause + " " + frame.slowestHook());
    }
  }

  static class Worker {
    @Unsaved final ManualClock clock;

    Worker(ManualClock clock) {
      this.clock = clock;
    }

    final void work(long millis) {
      clock.advance(millis * MILLI);
    }
  }

  interface Scene {
    @OnStart
    void enter();

    @Update
    void update();

    @OnStop
    void leave();
  }

  static final class Level extends Worker implements Scene {
    Level(ManualClock clock) {
      super(clock);
    }

    @Override
    public void enter() {
      work(200);
    }

    @Override
    public void update() {
      work(4);
    }

    @Override
    public void leave() {
      work(30);
    }
  }

  abstract static class Drawn extends Worker {
    Drawn(ManualClock clock) {
      super(clock);
    }

    @Render
    void render() {
      work(3);
    }
  }

  static final class Hud extends Drawn {
    Hud(ManualClock clock) {
      super(clock);
    }
  }

  @LoopConfig(name = "ClockedLoop", updatesPerSecond = 10)
  static final class Clocked extends Drawn {
    @LoopPart Scene scene;
    @LoopPart Hud left;
    @LoopPart Hud right;
    @Unsaved Consumer<Loop> inUpdate = loop -> {};
    @Unsaved Consumer<Loop> beforeFrame = loop -> {};

    Clocked(ManualClock clock) {
      super(clock);
    }

    @BeforeFrame
    void poll(Loop loop) {
      beforeFrame.accept(loop);
      work(1);
    }

    @OnInput
    void on(String word) {
      work(5);
      if (word.equals("bad")) {
        throw new IllegalStateException();
      }
    }

    @OnInput
    void on(Integer number) {
      work(6);
    }

    @Update
    void update(Loop loop) {
      work(2);
      inUpdate.accept(loop);
    }

    @OnRestore
    void restored() {
      work(8);
    }

    @OnMetrics
    void report() {
      work(9);
    }

    @Checksum
    int slowSum() {
      work(50);
      return 0;
    }
  }

  @LoopConfig(name = "TwoRatesLoop", updatesPerSecond = 10)
  static final class TwoRates extends Worker {
    TwoRates(ManualClock clock) {
      super(clock);
    }

    @Update
    void think() {
      work(3);
    }

    @Update(perSecond = 40)
    void move() {
      work(1);
    }
  }

  @LoopConfig(name = "BareLoop", updatesPerSecond = 10)
  static final class Bare {
    @Update
    void update() {}

    @Render
    void render() {}
  }

  private final ManualClock clock = new ManualClock();
  private final Clocked game = new Clocked(clock);
  private final Watcher watcher = new Watcher();

  private LoopBuilder<? extends Loop> builder() {
    return ClockedLoop.builder(game).clock(clock).listener(watcher);
  }

  private static void play(Loop loop, int frames) {
    for (int frame = 0; frame < frames; frame++) {
      loop.advance(TICK);
    }
  }

  private void assertOnlyTheUsualHooks(long updates) {
    assertThat(watcher.millis)
        .isEqualTo(Map.of("Clocked.poll", 1L, "Clocked.update", 2 * updates, "Clocked.render", 3L));
  }

  @Test
  void aKeyNamesTheGameOrAFieldsTypeAndSumsItsCalls() {
    game.scene = new Level(clock);
    game.left = new Hud(clock);
    game.right = new Hud(clock);
    Loop loop = builder().build();
    loop.send("jump");
    loop.send(7);
    loop.advance(2 * TICK);
    assertThat(watcher.millis)
        .containsOnly(
            entry("Clocked.poll", 1L),
            entry("Clocked.on", 11L),
            entry("Clocked.update", 4L),
            entry("Scene.update", 8L),
            entry("Clocked.render", 3L),
            entry("Hud.render", 6L));
    assertThat(watcher.slowest).isEqualTo("Clocked.on");
    assertThat(watcher.updateMillis).isEqualTo(23);

    play(loop, 1);
    assertThat(watcher.slowest).isEqualTo("Hud.render");
    assertThat(watcher.keys.get(1)).isSameAs(watcher.keys.get(0));
    assertThatThrownBy(watcher.keys.get(0)::clear)
        .isInstanceOf(UnsupportedOperationException.class);
  }

  @Test
  void anIntervalHasItsOwnFramesAndTheReportBeforeThem() {
    Loop loop = builder().build();
    assertThat(loop.metrics().hookTimes()).containsEntry("Clocked.update", ZERO);
    play(loop, 3);
    LoopMetrics early = loop.metrics();
    play(loop, 8);
    assertThat(early.hookTimes()).containsEntry("Clocked.update", ofMillis(6));
    assertThat(loop.metrics().hookTimes())
        .containsEntry("Clocked.update", ofMillis(20))
        .containsEntry("Clocked.report", ZERO);
    assertOnlyTheUsualHooks(1);

    game.inUpdate = unused -> game.work(1);
    play(loop, 13);
    Map<String, Duration> times = loop.metrics().hookTimes();
    assertThat(times)
        .containsEntry("Clocked.update", ofMillis(29))
        .containsEntry("Clocked.render", ofMillis(30))
        .containsEntry("Clocked.report", ofMillis(9));
    assertThat(times.keySet()).containsExactlyElementsOf(watcher.keys.get(0));
    assertThatThrownBy(times::clear).isInstanceOf(UnsupportedOperationException.class);
  }

  @Test
  void eachRateHasItsOwnTimeAndAFrameWithNoHookNamesNone() {
    Loop loop = TwoRatesLoop.builder(new TwoRates(clock)).clock(clock).listener(watcher).build();
    play(loop, 1);
    assertThat(watcher.millis).isEqualTo(Map.of("TwoRates.think", 3L, "TwoRates.move", 4L));
    loop.advance(1);
    assertThat(watcher.slowest).isEmpty();
  }

  @Test
  void aHookThatTookNoTimeStillRan() {
    BareLoop.builder(new Bare()).clock(clock).listener(watcher).build().advance(1);
    assertThat(watcher.slowest).isEqualTo("Bare.render");
  }

  @Test
  void anOverrunNamesTheStartHookOfANewScene() {
    game.scene = new Level(clock);
    Loop loop = builder().build();
    play(loop, 1);
    game.inUpdate = unused -> game.scene = new Level(clock);
    play(loop, 1);
    assertThat(watcher.overruns).containsExactly("UPDATES Scene.enter");
    assertThat(watcher.millis)
        .contains(entry("Scene.update", 4L), entry("Scene.leave", 30L), entry("Scene.enter", 200L));
    loop.send("last");
    loop.close();
    assertThat(loop.metrics().hookTimes())
        .contains(entry("Scene.enter", ofMillis(200)), entry("Scene.leave", ofMillis(30)));
  }

  @Test
  void tasksTimersEffectsAndListenersAreNoHooks() {
    Runnable slow = () -> game.work(10);
    game.inUpdate =
        loop -> {
          loop.time().afterTicks(1, slow);
          loop.time().whenFinal(slow);
        };
    Loop loop = builder().build();
    loop.execute(slow);
    loop.advance(3 * TICK);
    assertOnlyTheUsualHooks(3);
    assertThat(watcher.updateMillis).isEqualTo(6 + 20 + 30);

    game.inUpdate = unused -> {};
    LoopListener slowListener =
        new LoopListener() {
          @Override
          public void onTick(long tick) {
            slow.run();
          }
        };
    builder().listener(slowListener).build().advance(3 * TICK);
    assertOnlyTheUsualHooks(3);
  }

  @Test
  void aTimerIsNotChargedToTheFramesFirstUpdate() {
    Loop loop = builder().build();
    game.inUpdate = unused -> loop.time().afterTicks(1, () -> game.work(10));
    play(loop, 2);
    assertOnlyTheUsualHooks(1);
  }

  @Test
  void aHookThatThrowsKeepsItsTimeWithoutTheHandlers() {
    game.inUpdate =
        unused -> {
          throw new IllegalStateException();
        };
    Loop loop = builder().onError(thrown -> game.work(40)).build();
    loop.send("bad");
    loop.send(1);
    play(loop, 1);
    assertThat(watcher.millis)
        .isEqualTo(Map.of("Clocked.poll", 1L, "Clocked.on", 11L, "Clocked.update", 2L));
  }

  @Test
  void aRecordingsChecksumsAreNoHooks(@TempDir Path folder) {
    try (Loop loop = builder().record(folder.resolve("game.loop")).build()) {
      loop.advance(2 * TICK);
      assertOnlyTheUsualHooks(2);
      assertThat(watcher.updateMillis).isGreaterThan(50);
    }
  }

  @Test
  void verifyingCountsBothRuns() {
    play(builder().verify(difference -> {}).build(), 2);
    assertThat(watcher.millis).containsEntry("Clocked.update", 4L);
  }

  @Test
  void aRollbackCountsTheHooksThatItRunsAgainAndNothingElse() {
    Loop loop = builder().seed(1).rollback(8).build();
    game.inUpdate = unused -> loop.time().whenFinal(() -> game.work(10));
    play(loop, 3);
    loop.rollback().submit(0, 1, "late");
    loop.rollback().confirm(2);
    play(loop, 1);
    assertThat(watcher.millis)
        .contains(
            entry("Clocked.poll", 1L),
            entry("Clocked.on", 5L),
            entry("Clocked.update", 2 * 2L + 2),
            entry("Clocked.render", 3L));
  }

  @Test
  void aHookThatStartsTheGameAgainKeepsItsTime() {
    game.scene = new Level(clock);
    Loop loop = builder().build();
    LoopSnapshot unstarted = loop.history().snapshot();
    play(loop, 1);
    game.beforeFrame = unused -> loop.history().restore(unstarted);
    play(loop, 1);
    assertThat(watcher.millis)
        .contains(
            entry("Clocked.poll", 1L), entry("Scene.enter", 200L), entry("Clocked.restored", 8L));
  }

  @Test
  void hooksCostAReadingEachAndThePhasesLendTheirs() {
    long[] reads = {0};
    Loop loop =
        BareLoop.builder(new Bare())
            .clock(() -> reads[0]++)
            .listener(watcher)
            .metricsIntervalMillis(60_000)
            .build();
    play(loop, 1);
    List<Long> counts = new ArrayList<>();
    for (int ticks = 0; ticks <= 3; ticks++) {
      reads[0] = 0;
      loop.advance(ticks * TICK);
      counts.add(reads[0]);
    }
    // The frame's start, two phases and the listeners. Each further tick also checks its budget.
    assertThat(counts).containsExactly(4L, 5L, 7L, 9L);
  }

  @Test
  void withoutMetricsOrGeneratedCodeThereAreNoHooks() {
    Game untimed = new Game();
    assertThat(untimed.play(untimed.untimed(), 2).hookTimes()).isEmpty();
    FrameMeter meter = new FrameMeter(clock);
    meter.beginFrame();
    meter.updated();
    meter.endFrame();
    assertThat(meter.metrics().hookTimes()).isEmpty();
  }
}
