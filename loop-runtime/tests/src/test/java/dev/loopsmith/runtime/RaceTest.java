package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopState;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Real threads, many times over. What is asserted holds under every interleaving. */
class RaceTest {
  private static final int ROUNDS = 200;

  private final ExecutorService threads = Executors.newCachedThreadPool();

  @AfterEach
  void shutDownThreads() {
    threads.shutdownNow();
  }

  private void race(Runnable... racers) {
    AtomicInteger ready = new AtomicInteger();
    CompletableFuture.allOf(
            Arrays.stream(racers)
                .map(
                    racer ->
                        CompletableFuture.runAsync(
                            () -> {
                              ready.incrementAndGet();
                              for (int spins = 0;
                                  ready.get() < racers.length && spins < 2000;
                                  spins++) {
                                Thread.onSpinWait();
                              }
                              racer.run();
                            },
                            threads))
                .toArray(CompletableFuture<?>[]::new))
        .join();
  }

  @ParameterizedTest
  @EnumSource
  void stopAgainstStart(Driving driving) {
    for (int round = 0; round < ROUNDS; round++) {
      Game game = new Game();
      Loop loop = game.fixed(100).build();
      race(() -> driving.drive(loop, game.clock, 10 * MILLI), loop::stop);
      assertThat(loop.state()).isEqualTo(LoopState.STOPPED);
      assertThat(game.stops).isEqualTo(game.starts).isLessThan(2);
    }
  }

  @ParameterizedTest
  @EnumSource
  void twoClosesBothWaitForTheOneOnStop(Driving driving) {
    for (int round = 0; round < ROUNDS; round++) {
      Game game = new Game();
      CompletableFuture<Void> started = new CompletableFuture<>();
      game.onStart = unused -> started.complete(null);
      Loop loop = game.fixed(100).build();
      Runnable close =
          () -> {
            started.join();
            loop.close();
            assertThat(game.stops).isEqualTo(1);
          };
      race(() -> driving.drive(loop, game.clock, 10 * MILLI), close, close);
    }
  }

  @ParameterizedTest
  @EnumSource
  void closeFromAHookAgainstCloseFromOutside(Driving driving) {
    for (int round = 0; round < ROUNDS; round++) {
      Game game = new Game();
      game.update = Loop::close;
      game.onStop = Loop::close;
      Loop loop = game.fixed(100).build();
      race(() -> driving.drive(loop, game.clock, 10 * MILLI), loop::close);
      assertThat(game.stops).isEqualTo(game.starts);
      assertThat(game.updates).isLessThan(2);
    }
  }

  @ParameterizedTest
  @EnumSource
  void executeAgainstStop(Driving driving) {
    for (int round = 0; round < ROUNDS; round++) {
      Game game = new Game();
      Loop loop = game.fixed(100).build();
      AtomicInteger accepted = new AtomicInteger();
      AtomicInteger ran = new AtomicInteger();
      Runnable submit =
          () -> {
            for (int i = 0; i < 100; i++) {
              try {
                loop.execute(ran::incrementAndGet);
                accepted.incrementAndGet();
              } catch (RejectedExecutionException refused) {
                return;
              }
            }
          };
      race(() -> driving.drive(loop, game.clock, 10 * MILLI), submit, loop::close);
      assertThat(ran).hasValue(accepted.get());
    }
  }

  @Test
  void pauseAgainstResumeLosesNoTime() throws InterruptedException {
    for (int round = 0; round < 50; round++) {
      Game game = new Game();
      Loop loop = game.fixed(100).maxLagMillis(Long.MAX_VALUE).build();
      loop.start();
      race(() -> repeat(loop::pause), () -> repeat(loop::resume));
      loop.resume();
      awaitFrames(loop);
      loop.execute(loop::stop);
      loop.completion().join();
      LoopMetrics metrics = loop.metrics();
      assertThat(metrics.gameTime().plus(metrics.pausedTime()))
          .isCloseTo(metrics.realTime(), Duration.ofMillis(10));
    }
  }

  @Test
  void wakeUpsNeverGiveAPoolTwoFramesAtOnce() throws InterruptedException {
    ScheduledExecutorService pool = Executors.newScheduledThreadPool(4);
    AtomicInteger inside = new AtomicInteger();
    for (int round = 0; round < 50; round++) {
      Game game = new Game();
      game.beforeFrame = unused -> assertThat(inside.incrementAndGet()).isEqualTo(1);
      game.render = unused -> inside.decrementAndGet();
      Loop loop = game.onRealClock(20_000).build();
      loop.start(pool);
      race(() -> repeat(loop::pause), () -> repeat(loop::resume));
      awaitFrames(loop);
      loop.close();
      assertThat(loop.completion()).isCompleted();
    }
    pool.shutdownNow();
  }

  @Test
  void metricsAgainstARunningFrameAreConsistent() {
    Game game = new Game();
    // Each frame renders for as many nanoseconds as its number, so a torn copy of the ring shows.
    game.render = unused -> game.clock.advance(game.frames);
    try (Loop loop = game.fixed(0.5).build()) {
      loop.start();
      for (int checked = 0; checked < 2000; ) {
        LoopMetrics metrics = loop.metrics();
        if (metrics.frames() > 1000) {
          checked++;
          assertThat(metrics.updates()).isEqualTo(metrics.frames() - 1);
          assertThat(metrics.realTime())
              .isEqualTo(metrics.gameTime())
              .isEqualTo(Duration.ofSeconds(2 * metrics.updates()));
          assertThat(metrics.renderTime().max().toNanos()).isEqualTo(metrics.frames());
          assertThat(metrics.renderTime().p50().toNanos()).isEqualTo(metrics.frames() - 500);
        }
      }
    }
  }

  private static void repeat(Runnable call) {
    for (int i = 0; i < 200; i++) {
      call.run();
    }
  }

  private static void awaitFrames(Loop loop) throws InterruptedException {
    for (int i = 0; i < 2; i++) {
      CountDownLatch frame = new CountDownLatch(1);
      loop.execute(frame::countDown);
      frame.await();
    }
  }

  @Test
  void pausesFromAnotherThreadNeverTakeATotalDown() {
    Game game = new Game();
    LoopMetrics[] last = new LoopMetrics[1];
    game.render =
        loop -> {
          LoopMetrics now = loop.metrics();
          if (last[0] != null) {
            assertThat(now.pausedTime()).isBetween(last[0].pausedTime(), now.realTime());
            assertThat(now.realTime()).isGreaterThanOrEqualTo(last[0].realTime());
            assertThat(now.gameTime()).isGreaterThanOrEqualTo(last[0].gameTime());
          }
          last[0] = now;
        };
    Loop loop = game.fixed(100).waitStrategy(nanos -> game.clock.advance(MILLI / 8)).build();
    loop.start();
    for (int call = 0; call < 800; call++) {
      (call % 2 == 0 ? (Runnable) loop::pause : (Runnable) loop::resume).run();
      long until = game.clock.nanoTime() + 3 * MILLI;
      while (game.clock.nanoTime() < until && loop.state() != LoopState.STOPPED) {
        Thread.onSpinWait();
      }
    }
    loop.close();
    assertThat(loop.completion()).isCompleted();
    assertThat(loop.metrics().pausedTime()).isPositive();
  }
}
