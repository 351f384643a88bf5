package dev.loopsmith.runtime.core.observers;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.Game;
import dev.loopsmith.runtime.micrometer.LoopMeterBinder;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HookReportsTest {
  @LoopConfig(name = "EarlierLoop", updatesPerSecond = 50)
  static final class Earlier {
    @Update
    void update() {}
  }

  @TempDir Path folder;
  private final Game game = new Game();

  /** Three frames overrun: by a hook, a task and a timer. */
  private void playSlowFrames(Path trace) {
    Runnable slow = () -> game.clock.advance(50 * MILLI);
    game.render =
        loop -> {
          game.clock.advance(game.frames == 2 ? 50 * MILLI : MILLI);
          if (game.frames == 4) {
            loop.execute(slow);
          } else if (game.frames == 7) {
            loop.time().afterTicks(1, slow);
          }
        };
    game.play(game.fixed(50).traceFile(trace), 0.5);
  }

  @Test
  void theTraceNamesAHookOnlyIfTheHooksFilledTheFrame() throws IOException {
    playSlowFrames(folder.resolve("trace.json"));
    String json = Files.readString(folder.resolve("trace.json"));
    assertThat(json.lines().filter(line -> line.matches(".*\"frame\".*\"dur\":5[01]000\\..*")))
        .satisfiesExactly(
            hook -> assertThat(hook).contains("\"hook\":\"Fixed.draw\",\"hookNanos\":50000000}"),
            task -> assertThat(task).doesNotContain("hook"),
            timer -> assertThat(timer).doesNotContain("hook"));
  }

  @Test
  void aFrameThatWokeLateBlamesNoHook() throws IOException {
    Path trace = folder.resolve("trace.json");
    game.render = game.work(MILLI);
    try (Loop loop = game.fixed(50).traceFile(trace).build()) {
      game.clock.advance(loop.poll() + 50 * MILLI);
      loop.poll();
    }
    assertThat(Files.readAllLines(trace))
        .filteredOn(line -> line.contains("\"frame\""))
        .extracting(line -> line.contains("Fixed.draw"))
        .containsExactly(true, false);
  }

  @Test
  @Tag("full")
  void soDoesFlightRecorder() throws IOException {
    try (Recording recording = new Recording()) {
      recording.start();
      playSlowFrames(folder.resolve("trace.json"));
      recording.dump(folder.resolve("game.jfr"));
    }
    assertThat(RecordingFile.readAllEvents(folder.resolve("game.jfr")))
        .filteredOn(event -> event.getEventType().getName().equals("dev.loopsmith.SlowFrame"))
        .extracting(
            event ->
                event.getString("cause")
                    + " "
                    + event.getString("hook")
                    + " "
                    + event.getDuration("hookTime").toMillis())
        .containsExactly("RENDERING Fixed.draw 50", "TASKS  0", "UPDATES  0");
  }

  @Test
  void micrometerHasAGaugeForEachHookOfTheLoopThatHasTheName() {
    MeterRegistry registry = new SimpleMeterRegistry();
    registry.config().commonTags("host", "a");
    Loop earlier = EarlierLoop.create(new Earlier());
    new LoopMeterBinder(earlier, "room").bindTo(registry);
    new LoopMeterBinder(earlier, "room", Tags.of("region", "eu")).bindTo(registry);
    Loop loop = game.fixed(50).build();
    new LoopMeterBinder(loop, "room").bindTo(registry);
    game.update = game.work(2 * MILLI);
    game.stopAfter(2);
    loop.run();

    assertThat(
            registry
                .get("loopsmith.hook.time")
                .tags("loop", "room", "hook", "Fixed.step")
                .timeGauge()
                .value(TimeUnit.MILLISECONDS))
        .isEqualTo(100);
    assertThat(registry.get("loopsmith.hook.time").tag("hook", "Earlier.update").meters())
        .extracting(meter -> meter.getId().getTag("region"))
        .containsExactly("eu");
  }
}
