package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopStall;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStop;
import dev.loopsmith.OverrunCause;
import dev.loopsmith.Update;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The watchdog over what a loop does after its last frame. */
class HungEndingTest {
  private final ManualClock clock = new ManualClock();
  private final CompletableFuture<LoopStall> report = new CompletableFuture<>();
  private String hangsIn = "";

  @LoopConfig(name = "SaverLoop")
  final class Saver {
    @LoopPart final Level level = new Level();

    @Update
    void update() {}

    @OnInput
    void lastInput(String key) {
      reach("lastInput");
    }

    @OnStop
    void stopGame() {
      reach("stopGame");
    }
  }

  final class Level {
    @OnStop
    void stopPart() {
      reach("stopPart");
    }
  }

  private void lastTask() {
    reach("lastTask");
  }

  private void reach(String method) {
    if (method.equals(hangsIn)) {
      clock.advance(120 * SECOND);
      report.orTimeout(30, TimeUnit.SECONDS).join();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"lastTask", "lastInput", "stopGame", "stopPart"})
  void aHangIsReportedWithTheTimeSinceTheEndingBegan(String method) {
    hangsIn = method;
    try (Loop loop =
        SaverLoop.builder(new Saver())
            .clock(clock)
            .onStall(Duration.ofMinutes(1), report::complete)
            .build()) {
      loop.advance(0);
      clock.advance(3600 * SECOND);
      loop.execute(this::lastTask);
      loop.send("key");
    }
    assertThat(report).isCompleted();
    LoopStall stall = report.join();
    assertThat(stall.stackTrace()).anyMatch(call -> call.getMethodName().equals(method));
    assertThat(stall.phase()).isEqualTo(OverrunCause.TASKS);
    assertThat(stall.duration()).isEqualTo(Duration.ofMinutes(2));
    assertThat(stall.toString()).contains("SaverLoop has been stopping for", "@OnStop");
  }
}
