package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopState;
import dev.loopsmith.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DriverTest {
  /** A rate whose next frame is 1,000 s away: a test that depended on it would time out. */
  private static final double GLACIAL = 0.001;

  private final Game game = new Game();
  private final ScheduledExecutorService pool = Executors.newScheduledThreadPool(1, Driving.QUIET);

  @AfterEach
  void shutDownPool() {
    pool.shutdownNow();
  }

  @ParameterizedTest
  @EnumSource
  void everyDriverMakesTheSameCalls(Timing timing) {
    List<String> expected = callsUnder(Driving.RUN, timing);
    assertThat(expected).hasSizeGreaterThan(300);
    for (Driving driving : Driving.values()) {
      assertThat(callsUnder(driving, timing)).as("%s", driving).isEqualTo(expected);
    }
  }

  private static List<String> callsUnder(Driving driving, Timing timing) {
    Game game = new Game();
    List<String> calls = new ArrayList<>();
    Random random = new Random(5);
    game.onStart = loop -> calls.add("start " + loop.isLoopThread());
    game.beforeFrame =
        loop -> {
          if (game.frames % 50 == 20) {
            loop.pause();
          } else if (game.frames % 50 == 30) {
            loop.resume();
            loop.setSpeed(loop.speed() * 2);
          }
        };
    game.update = loop -> calls.add("update " + game.delta);
    game.render =
        loop -> {
          calls.add("render " + game.alpha);
          game.clock.advance(random.nextInt(10) == 0 ? random.nextLong(400 * MILLI) : 0);
        };
    game.onStop =
        loop -> calls.add("stop " + game.reports.size() + " " + loop.metrics().droppedTime());
    game.stopAfter(8);
    driving.drive(game.builder(timing, 50).build(), game.clock, 20 * MILLI);
    return calls;
  }

  @Test
  void pollRunsAFrameOnlyWhenOneIsDue() {
    Loop loop = game.fixed(100).build();
    assertThat(loop.poll()).isEqualTo(10 * MILLI);
    game.clock.advance(4 * MILLI);
    assertThat(loop.poll()).isEqualTo(6 * MILLI);
    assertThat(game.frames).isEqualTo(1);
    assertThat(loop.isLoopThread()).isFalse();
  }

  @Test
  void theHostsCallThatSeesTheStopEndsTheLoopAndLaterOnesDoNothing() {
    Loop loop = game.fixed(100).build();
    loop.advance(0);
    loop.stop();
    assertThat(game.stops).isZero();
    loop.advance(10 * MILLI);
    loop.advance(10 * MILLI);
    assertThat(loop.poll()).isZero();
    assertThat(List.of(game.starts, game.stops, (int) game.frames)).containsOnly(1);
    assertThat(loop.state()).isEqualTo(LoopState.STOPPED);
  }

  @Test
  void advanceToTakesTimestampsThatMayWrap() {
    Loop loop = game.fixed(100).build();
    long start = Long.MAX_VALUE - 5 * MILLI;
    loop.advanceTo(start);
    assertThat(game.updates).isZero();
    loop.advanceTo(start + 30 * MILLI);
    loop.advanceTo(start + 29 * MILLI);
    assertThat(game.updates).isEqualTo(3);
    assertThat(game.frames).isEqualTo(3);
  }

  @Test
  void closeEndsAHostDrivenLoop() {
    Loop loop = game.fixed(100).build();
    loop.poll();
    loop.close();
    loop.close();
    assertThat(game.stops).isEqualTo(1);
    assertThat(loop.completion()).isCompleted();
  }

  @ParameterizedTest
  @EnumSource
  void aStopBeforeTheStartIsKept(Driving driving) {
    Loop loop = game.fixed(60).build();
    loop.stop();
    driving.drive(loop, game.clock, MILLI);
    assertThat(List.of(game.starts, game.stops, (int) game.frames)).containsOnly(0);
    assertThat(loop.state()).isEqualTo(LoopState.STOPPED);
  }

  @Test
  void aStopBeforeTheThreadHasBegunIsKept() {
    CompletableFuture<Void> go = new CompletableFuture<>();
    Loop loop = game.fixed(60).build();
    loop.start(
        task ->
            new Thread(
                () -> {
                  go.join();
                  task.run();
                }));
    loop.stop();
    go.complete(null);
    loop.completion().join();
    assertThat(game.frames).isZero();
    assertThat(List.of(game.starts, game.stops)).containsOnly(1);
  }

  @Test
  void aStopFromAnUpdateTakesNoFurtherStep() {
    game.update = Loop::stop;
    game.fixed(100).build().advance(50 * MILLI);
    assertThat(game.updates).isEqualTo(1);
    assertThat(game.stops).isEqualTo(1);
  }

  @Test
  void aLoopHasOneDriverAndRunsOnce() {
    Loop hosted = game.fixed(60).build();
    hosted.poll();
    assertThatIllegalStateException()
        .isThrownBy(hosted::run)
        .withMessageContaining("already driven by poll()");
    assertThatIllegalStateException().isThrownBy(hosted::start);
    assertThatIllegalStateException().isThrownBy(() -> hosted.start(pool));
    assertThatIllegalStateException().isThrownBy(() -> hosted.advance(0));
    hosted.close();
    assertThatIllegalStateException().isThrownBy(hosted::run).withMessageContaining("runs once");
  }

  @Test
  void aHookCannotDriveItsOwnLoop() {
    game.render = loop -> loop.advance(0);
    assertThatIllegalStateException()
        .isThrownBy(() -> game.fixed(60).build().advance(0))
        .withMessageContaining("never from a hook");
  }

  @Test
  void startMakesANamedNonDaemonThread() {
    CompletableFuture<Thread> thread = new CompletableFuture<>();
    game.onStart = loop -> thread.complete(Thread.currentThread());
    try (Loop loop = game.onRealClock(GLACIAL).build()) {
      CompletableFuture.runAsync(
              loop::start,
              task -> {
                Thread daemon = new Thread(task);
                daemon.setDaemon(true);
                daemon.start();
              })
          .join();
      assertThat(thread.join().getName()).isEqualTo("loopsmith-GameLoop");
      assertThat(thread.join().isDaemon()).isFalse();
    }
  }

  @Test
  void aFactoryThatGivesNoThreadLeavesTheLoopNew() {
    Loop loop = game.fixed(60).build();
    assertThatThrownBy(() -> loop.start((ThreadFactory) task -> null))
        .hasMessageContaining("factory");
    assertThat(loop.state()).isEqualTo(LoopState.NEW);
  }

  @ParameterizedTest
  @ValueSource(strings = {"adaptive", "park", "sleep", "yield", "hybrid", "spin"})
  void aLongWaitIsCutShortByARateChangeAndByAStop(String strategy) throws InterruptedException {
    CountDownLatch first = new CountDownLatch(1);
    CountDownLatch several = new CountDownLatch(5);
    game.render =
        loop -> {
          first.countDown();
          several.countDown();
        };
    try (Loop loop = game.onRealClock(GLACIAL).waitStrategy(strategy).build()) {
      loop.start();
      first.await();
      loop.setFramesPerSecond(500);
      several.await();
      loop.setFramesPerSecond(GLACIAL);
    }
    assertThat(game.stops).isEqualTo(1);
  }

  @Test
  void anInactiveLoopDoesNotCallItsStrategy() throws InterruptedException {
    CountDownLatch frames = new CountDownLatch(3);
    game.onStart = loop -> loop.setActive(false);
    game.render = loop -> frames.countDown();
    List<Long> waits = new ArrayList<>();
    try (Loop loop =
        game.onRealClock(1000).inactiveFramesPerSecond(200).waitStrategy(waits::add).build()) {
      loop.start();
      frames.await();
    }
    assertThat(waits).isEmpty();
  }

  @Test
  void anInterruptStopsRunAndLeavesTheFlagSetButNotDuringOnStop() {
    game.render = loop -> Thread.currentThread().interrupt();
    game.onStop = loop -> assertThat(Thread.currentThread().isInterrupted()).isFalse();
    game.fixed(60).build().run();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(game.frames).isEqualTo(1);
  }

  @Test
  void anInterruptThatLandsInAHookOrAWaitIsNoFailure() {
    game.render =
        loop -> {
          throw new InterruptedException();
        };
    game.fixed(60).build().run();
    assertThat(Thread.interrupted()).isTrue();
    new Game()
        .fixed(60)
        .waitStrategy(
            nanos -> {
              throw new InterruptedException();
            })
        .build()
        .run();
    assertThat(Thread.interrupted()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aPoolThatShutsDownDoesNotLeaveCloseHanging(boolean abruptly) throws InterruptedException {
    Loop loop = startedOnPool(game);
    if (abruptly) {
      pool.shutdownNow();
    } else {
      pool.shutdown();
    }
    loop.close();
    assertThat(game.stops).isEqualTo(1);
    assertThat(loop.completion()).isCompleted();
  }

  @Test
  void aLoopCanBeClosedFromThePoolsOnlyThread() throws Exception {
    Loop loop = startedOnPool(game);
    pool.submit(() -> loop.close()).get();
    assertThat(game.stops).isEqualTo(1);
  }

  @Test
  void aPoolThatIsShutDownIsRefusedAndTheLoopStaysNew() {
    pool.shutdown();
    Loop loop = game.fixed(60).build();
    assertThatThrownBy(() -> loop.start(pool)).isInstanceOf(RejectedExecutionException.class);
    assertThat(loop.state()).isEqualTo(LoopState.NEW);
  }

  @Test
  void oneLoopsFailureLeavesTheOthersOnItsPoolRunning() {
    Game failing = new Game();
    failing.update =
        loop -> {
          throw new AssertionError("boom");
        };
    Loop bad = failing.fixed(60).build();
    game.stopAfter(5);
    Loop good = game.fixed(60).build();
    bad.start(pool);
    good.start(pool);
    good.completion().join();
    assertThat(bad.completion()).isCompletedExceptionally();
    assertThat(game.updates).isEqualTo(300);
  }

  @Test
  void cancellingOneFutureSpoilsNoOther() {
    Loop loop = game.fixed(60).build();
    CompletableFuture<Void> kept = loop.completion();
    loop.completion().cancel(true);
    assertThat(kept).isNotDone();
    loop.close();
    assertThat(kept).isCompleted();
  }

  private Loop startedOnPool(Game player) throws InterruptedException {
    CountDownLatch frame = new CountDownLatch(1);
    player.render = loop -> frame.countDown();
    Loop loop = player.onRealClock(GLACIAL).build();
    loop.start(pool);
    frame.await();
    return loop;
  }
}
