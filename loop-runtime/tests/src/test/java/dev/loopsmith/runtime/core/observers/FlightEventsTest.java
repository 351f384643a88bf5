package dev.loopsmith.runtime.core.observers;

import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.runtime.Game;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlightEventsTest {
  @Test
  void aRecordingShowsAHitchAroundItsGarbageCollection(@TempDir Path folder) throws IOException {
    Game game = new Game();
    Path file = folder.resolve("game.jfr");
    try (Recording recording = new Recording()) {
      recording.enable("jdk.GarbageCollection");
      game.render =
          loop -> {
            if (game.frames == 3) {
              recording.start();
            } else if (game.frames == 10) {
              System.gc();
              game.clock.advance(SECOND);
            }
          };
      game.play(game.fixed(100), 3);
      recording.dump(file);
    }
    List<RecordedEvent> events = RecordingFile.readAllEvents(file);

    assertThat(named("dev.loopsmith.SlowFrame", events))
        .singleElement()
        .satisfies(
            slow -> {
              assertThat(slow.getString("loop")).isEqualTo("GameLoop");
              assertThat(slow.getLong("frame")).isEqualTo(10);
              assertThat(slow.getString("cause")).isEqualTo("RENDERING");
              assertThat(slow.getDuration("renderTime")).isEqualTo(Duration.ofSeconds(1));
              assertThat(named("jdk.GarbageCollection", events))
                  .anySatisfy(
                      gc ->
                          assertThat(gc.getStartTime())
                              .isBetween(slow.getStartTime(), slow.getEndTime()));
            });
    assertThat(named("dev.loopsmith.DroppedTime", events))
        .singleElement()
        .satisfies(
            drop -> assertThat(drop.getDuration("dropped")).isEqualTo(Duration.ofMillis(740)));
    assertThat(named("dev.loopsmith.Interval", events))
        .hasSize(3)
        .last()
        .satisfies(interval -> assertThat(interval.getDouble("framesPerSecond")).isEqualTo(100));
  }

  private static List<RecordedEvent> named(String name, List<RecordedEvent> events) {
    return events.stream().filter(event -> event.getEventType().getName().equals(name)).toList();
  }
}
