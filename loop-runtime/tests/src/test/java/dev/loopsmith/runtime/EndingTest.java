package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopException;
import dev.loopsmith.OnStart;
import dev.loopsmith.Update;
import io.netty.channel.DefaultEventLoop;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ways of ending that must not hang. Those that end the JVM are among the integration tests. */
class EndingTest {
  private static final double GLACIAL = 0.01;

  private final Game game = new Game();
  private final ScheduledThreadPoolExecutor pool = new ScheduledThreadPoolExecutor(1);

  @AfterEach
  void shutDownPool() {
    pool.shutdownNow();
  }

  private static Loop idleOn(ScheduledExecutorService executor, Game player) throws Exception {
    Loop loop = player.onRealClock(GLACIAL).build();
    loop.start(executor);
    executor.schedule(() -> {}, 1, TimeUnit.NANOSECONDS).get();
    assertThat(player.frames).isOne();
    return loop;
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void loopsThatCloseEachOtherInARingAllEnd(int count) {
    CyclicBarrier allStopping = new CyclicBarrier(count);
    List<Loop> loops = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int next = (i + 1) % count;
      Game player = new Game();
      player.onStop =
          loop -> {
            allStopping.await();
            loops.get(next).close();
          };
      loops.add(player.onRealClock(GLACIAL).build());
    }
    loops.forEach(Loop::start);
    loops.forEach(Loop::stop);
    loops.forEach(Loop::close);
    assertThat(loops).allSatisfy(loop -> assertThat(loop.completion()).isCompleted());
  }

  @Test
  void aHookThatClosesAnotherLoopWaitsForIt() {
    Game other = new Game();
    Loop room = other.onRealClock(GLACIAL).build();
    room.start();
    game.onStop =
        loop -> {
          room.close();
          assertThat(other.stops).isOne();
        };
    assertThat(game.play(game.fixed(60), 0).errors()).isZero();
  }

  @Test
  void aTimedCloseGivesUpAndTheLoopStillEnds() throws InterruptedException {
    CountDownLatch inHook = new CountDownLatch(1);
    CountDownLatch release = new CountDownLatch(1);
    game.update =
        loop -> {
          assertThat(loop.close(Duration.ofDays(1))).isFalse();
          inHook.countDown();
          release.await();
        };
    Loop loop = game.fixed(60).build();
    assertThatIllegalArgumentException().isThrownBy(() -> loop.close(Duration.ofSeconds(-1)));
    loop.start();
    inHook.await();
    assertThat(loop.close(Duration.ZERO)).isFalse();
    assertThat(loop.close(Duration.ofMillis(1))).isFalse();
    release.countDown();
    assertThat(loop.close(Duration.ofSeconds(Long.MAX_VALUE))).isTrue();
    assertThat(loop.completion()).isCompleted();
    assertThat(game.stops).isOne();
  }

  @Test
  void aCallbackThatWaitsForTheCloserDoesNotHoldIt() {
    CompletableFuture<Void> closed = new CompletableFuture<>();
    Loop loop = game.onRealClock(GLACIAL).build();
    CompletableFuture<Void> callback = loop.completion().thenRun(closed::join);
    loop.start();
    loop.close();
    assertThat(callback).isNotDone();
    closed.complete(null);
  }

  @Test
  void aPoolsOwnTaskClosesItsLoopsWithNoWait() throws Exception {
    List<Game> games = List.of(new Game(), new Game(), new Game());
    List<Loop> loops = new ArrayList<>();
    for (Game player : games) {
      loops.add(idleOn(pool, player));
    }
    assertThat(pool.submit(() -> loops.stream().allMatch(loop -> loop.close(Duration.ZERO))).get())
        .isTrue();
    assertThat(games).allMatch(player -> player.stops == 1);
  }

  @Test
  void nettyCancelsTheNextFrameAsItShutsDown() throws Exception {
    DefaultEventLoop netty = new DefaultEventLoop();
    Loop loop = idleOn(netty, game);
    netty.shutdownGracefully(0, 1, TimeUnit.SECONDS).sync();
    loop.completion().get();
    assertThat(game.stops).isOne();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void soMayAPoolOfTheJdk(boolean abruptly) throws Exception {
    pool.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    Loop loop = idleOn(pool, game);
    (abruptly ? (Runnable) pool::shutdownNow : (Runnable) pool::shutdown).run();
    loop.completion().get();
    assertThat(game.stops).isOne();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void controlCallsDoNotFillAPoolsQueue(boolean bringingTheFrameNearer) throws Exception {
    try (Loop loop = idleOn(pool, game)) {
      for (int i = 0; i < 2000; i++) {
        if (bringingTheFrameNearer) {
          loop.setFramesPerSecond(GLACIAL * (1 + i / 2000.0));
        } else {
          loop.setSpeed(1 + i % 3);
        }
        pool.submit(() -> {}).get();
      }
      assertThat(pool.getQueue()).hasSizeLessThan(5);
    }
  }

  @LoopConfig(name = "TwoStartsLoop")
  static final class TwoStarts {
    final List<String> calls = new ArrayList<>();

    @OnStart
    void first() throws IOException {
      if (calls.isEmpty()) {
        throw new IOException("no sound");
      }
    }

    @OnStart(order = 1)
    void second() {
      calls.add("second");
    }

    @Update
    void update(Loop loop) {
      calls.add("update");
      loop.stop();
    }
  }

  @Test
  void aStartHookThatThrowsSkipsTheNextOnlyIfTheLoopStops() {
    TwoStarts recovering = new TwoStarts();
    TwoStartsLoop.builder(recovering)
        .clock(game.clock)
        .onError(failure -> recovering.calls.add(failure.getMessage()))
        .build()
        .run();
    assertThat(recovering.calls).containsExactly("no sound", "second", "update");

    TwoStarts failing = new TwoStarts();
    assertThatThrownBy(TwoStartsLoop.create(failing)::run)
        .isInstanceOf(LoopException.class)
        .hasRootCauseMessage("no sound")
        .hasNoSuppressedExceptions();
    assertThat(failing.calls).isEmpty();
  }
}
