package dev.loopsmith.runtime.core.observers;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.FrameTimings;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopListener;
import dev.loopsmith.runtime.Bout;
import dev.loopsmith.runtime.micrometer.LoopMeterBinder;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RollbackObserversTest {
  @Test
  void metricsFlightRecorderAndTheTraceShowARollbackAndItsTime(@TempDir Path folder)
      throws IOException {
    Bout game = new Bout();
    game.inUpdate = loop -> game.clock.advance(MILLI);
    List<String> frames = new ArrayList<>();
    LoopListener listener =
        new LoopListener() {
          @Override
          public void onFrame(FrameTimings frame) {
            frames.add(
                frame.rerunTicks()
                    + " in "
                    + frame.rollbackNanos() / MILLI
                    + " of "
                    + frame.updateNanos() / MILLI);
          }
        };
    MeterRegistry registry = new SimpleMeterRegistry();
    Path trace = folder.resolve("trace.json");
    Loop loop = game.builder(8).listener(listener).traceFile(trace).build();
    new LoopMeterBinder(loop, "bout").bindTo(registry);
    try (Recording recording = new Recording()) {
      recording.start();
      Bout.play(loop, 4);
      loop.rollback().submit(0, 1, "late");
      Bout.play(loop, 2);
      recording.dump(folder.resolve("bout.jfr"));
    }
    loop.close();

    assertThat(frames).endsWith("0 in 0 of 1", "3 in 3 of 4", "0 in 0 of 1");
    assertThat(loop.metrics().toString()).endsWith("1 rollbacks in 0.003 s");
    assertThat(
            Stream.of("rollbacks", "updates.rerun", "time.rollback")
                .map(name -> registry.get("loopsmith." + name).functionCounter().count()))
        .containsExactly(1.0, 3.0, 0.003);
    assertThat(Files.readAllLines(trace))
        .filteredOn(line -> line.contains("rollback"))
        .singleElement()
        .asString()
        .contains("\"ts\":4000.000,\"dur\":3000.000,\"args\":{\"ticks\":3}");
    assertThat(RecordingFile.readAllEvents(folder.resolve("bout.jfr")))
        .filteredOn(event -> event.getEventType().getName().equals("dev.loopsmith.Rollback"))
        .singleElement()
        .satisfies(
            event -> {
              assertThat(event.getLong("frame")).isEqualTo(5);
              assertThat(event.getLong("ticks")).isEqualTo(3);
              assertThat(event.getDuration("rollbackTime")).isEqualTo(Duration.ofMillis(3));
            });
  }
}
