package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopStall;
import dev.loopsmith.OverrunCause;
import dev.loopsmith.Timing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What a loop does, and says of itself, when it cannot keep up. */
class OverloadTest {
  @RegisterExtension final LogCapture log = new LogCapture();
  private final Game game = new Game();

  @ParameterizedTest
  @EnumSource
  void aServerThatKeepsEveryTickStillHasFramesAndReportsItsRate(Driving driving) {
    game.update = game.work(75 * MILLI);
    game.stopAfter(120);
    Loop loop = game.fixed(20).maxLagMillis(Long.MAX_VALUE).build();
    driving.drive(loop, game.clock, 50 * MILLI);
    assertThat(loop.metrics().frameTime().max()).isLessThan(Duration.ofMillis(400));
    assertThat(loop.metrics().droppedTime()).isZero();
    assertThat(loop.metrics().updatesPerSecond()).isCloseTo(13.3, within(0.1));
  }

  @ParameterizedTest
  @CsvSource({"0, 9223372036854775807", "0, 1000", "0.01, 1000"})
  void slowingDownKeepsABacklog(double speed, long maxLagMillis) {
    Loop loop = game.builder(Timing.FRAME_SKIP, 50).maxLagMillis(maxLagMillis).build();
    loop.advance(SECOND);
    loop.setSpeed(speed);
    loop.advance(10 * MILLI);
    loop.setSpeed(1);
    for (int frame = 0; frame < 50; frame++) {
      loop.advance(SECOND / 50);
    }
    assertThat(loop.metrics().droppedTime()).isZero();
    assertThat(game.updates).isEqualTo(100);
  }

  @Test
  void aFrameEndsEvenOnAClockThatStandsStill() {
    game.fixed(60).maxLagMillis(Long.MAX_VALUE).build().advance(Long.MAX_VALUE);
    assertThat(game.updates).isEqualTo(1_000_001);
  }

  @ParameterizedTest
  @EnumSource(names = {"RUN", "START", "POOL"})
  void uncappedFramesMoveAManualClockAStepEach(Driving driving) {
    game.stopAfter(10);
    driving.drive(game.fixed(60).framesPerSecond(LoopConfig.UNCAPPED).build(), game.clock, 0);
    assertThat(List.of(game.updates, game.frames)).containsExactly(600L, 601L);
  }

  @ParameterizedTest
  @EnumSource
  void aHungTickShowsToAnotherThread(Driving driving) {
    List<LoopMetrics> seen = new ArrayList<>();
    game.update =
        loop -> {
          if (game.updates == 100) {
            seen.add(CompletableFuture.supplyAsync(loop::metrics).join());
            game.clock.advance(60 * SECOND);
            seen.add(CompletableFuture.supplyAsync(loop::metrics).join());
            loop.stop();
          }
        };
    Loop loop = game.fixed(20).build();
    assertThat(loop.metrics().sinceLastFrame()).isZero();
    driving.drive(loop, game.clock, 50 * MILLI);
    assertThat(seen.get(0).updatesPerSecond()).isEqualTo(20);
    assertThat(seen.get(0).sinceLastFrame()).isZero();
    assertThat(seen.get(1).sinceLastFrame()).isEqualTo(Duration.ofMinutes(1));
    assertThat(seen.get(1).updatesPerSecond()).isLessThan(0.5);
    assertThat(seen.get(1).load()).isGreaterThan(0.95);
    assertThat(loop.metrics().sinceLastFrame()).isZero();
  }

  @Test
  void aLoopThatGetsNoTurnShowsItToo() {
    Loop loop = game.untimed().build();
    for (int frame = 0; frame < 100; frame++) {
      game.clock.advance(loop.poll());
    }
    game.clock.advance(60 * SECOND);
    assertThat(loop.metrics().updatesPerSecond()).isLessThan(1);
  }

  @ParameterizedTest
  @EnumSource(names = "WAKING_LATE", mode = EnumSource.Mode.EXCLUDE)
  void theWatchdogNamesTheTickThePhaseAndTheMethod(OverrunCause phase) {
    BlockingQueue<LoopStall> stalls = new LinkedBlockingQueue<>();
    List<LoopStall> caught = new ArrayList<>();
    Runnable stall = () -> caught.add(hangUntilCaught(stalls));
    Game.Hook inThirdFrame = loop -> (game.frames == 3 ? stall : (Runnable) () -> {}).run();
    switch (phase) {
      case TASKS -> game.render = loop -> loop.execute(game.frames == 2 ? stall : () -> {});
      case BEFORE_FRAME -> game.beforeFrame = inThirdFrame;
      case UPDATES -> game.update = inThirdFrame;
      default -> game.render = inThirdFrame;
    }
    game.play(game.untimed().onStall(Duration.ofMinutes(1), stalls::add), 200);
    assertThat(stalls).isEmpty();
    assertThat(caught)
        .singleElement()
        .satisfies(
            seen -> {
              assertThat(seen.phase()).isEqualTo(phase);
              assertThat(seen.tick()).isEqualTo(phase == OverrunCause.RENDERING ? 2 : 1);
              assertThat(seen.duration()).isEqualTo(Duration.ofMinutes(2));
              assertThat(seen.stackTrace())
                  .anyMatch(call -> call.getMethodName().equals("hangUntilCaught"));
            });
  }

  @Test
  void aHangThatBeginsDuringAnotherLoopsHandlerIsReportedAfterIt() {
    CompletableFuture<Void> inHandler = new CompletableFuture<>();
    CompletableFuture<Void> hung = new CompletableFuture<>();
    CompletableFuture<LoopStall> report = new CompletableFuture<>();
    game.update =
        loop -> {
          game.clock.advance(120 * SECOND);
          hung.complete(null);
          report.join();
        };
    Game other = new Game();
    other.render = loop -> inHandler.join();
    Consumer<LoopStall> slowHandler =
        stall -> {
          inHandler.complete(null);
          hung.join();
        };
    try (Loop first = other.untimed().onStall(Duration.ofMillis(1), slowHandler).build();
        Loop second = game.untimed().onStall(Duration.ofMinutes(1), report::complete).build()) {
      first.advance(0);
      second.advance(20 * MILLI);
    }
    assertThat(report.join().phase()).isEqualTo(OverrunCause.UPDATES);
  }

  private LoopStall hangUntilCaught(BlockingQueue<LoopStall> stalls) {
    game.clock.advance(120 * SECOND);
    try {
      return stalls.take();
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  @Test
  void thePropertyLogsAStallEvenOnAClockThatStandsStill() {
    game.update =
        loop -> {
          while (log.lines.isEmpty()) {
            Thread.sleep(5);
          }
        };
    try {
      System.setProperty("loopsmith.stall", "1s");
      assertThatIllegalArgumentException()
          .isThrownBy(game.fixed(60)::build)
          .withMessageContainingAll("loopsmith.stall", "milliseconds");
      System.setProperty("loopsmith.stall", " 300");
      game.play(game.fixed(60), 0.01);
    } finally {
      System.clearProperty("loopsmith.stall");
    }
    assertThat(log.lines.get(0)).contains("GameLoop has been in one frame for", "\tat ");
  }
}
