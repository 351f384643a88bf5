package dev.loopsmith.runtime.rewind.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.LogCapture;
import dev.loopsmith.runtime.ManualClock;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A file may have inputs of the runtime's own types, for which a game needs no hook. */
class RuntimeInputsTest {
  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;

  @LoopConfig(name = "LobbyLoop")
  static final class Lobby {
    final List<String> heard = new ArrayList<>();

    @OnInput
    void hear(String word, LoopTime time) {
      heard.add(word + " by " + time.player());
    }
  }

  /** The game describes a long and has no hook for it, and knows no day at all. */
  private Path fileWith(int runtimeTypes) throws IOException {
    Header header = new Header("LobbyLoop", Timing.FIXED, new double[] {60}, 0, 0);
    GameTypes types = new GameTypes(header);
    types.addEnum("Day", DayOfWeek.class, DayOfWeek.values());
    List.of("Day", "java.lang.Long", "java.lang.String").forEach(types::addInput);
    header.runtimeTypes = runtimeTypes;
    header.notes.add("seat=2");
    Path file = Files.createTempFile(folder, "lobby", ".replay");
    SeekableByteChannel channel = Files.newByteChannel(file, StandardOpenOption.WRITE);
    RecordingWriter writer = new RecordingWriter(types, file.toString(), () -> channel);
    writer.tick(0, 0, 0);
    writer.input(1, DayOfWeek.MONDAY);
    writer.input(2, 7L);
    writer.input(3, "joined");
    writer.end();
    writer.commit();
    writer.close();
    return file;
  }

  private static List<String> replay(Path file) {
    Lobby game = new Lobby();
    LobbyLoop.builder(game).clock(new ManualClock()).replay(file).build().run();
    return game.heard;
  }

  @Test
  void aReplayDeliversThoseThatAHookTakesAndPassesOverTheRest() throws IOException {
    assertThat(replay(fileWith(3))).containsExactly("joined by 3");
  }

  @Test
  void theGamesOwnStillNeedTheirHooks() throws IOException {
    Path file = fileWith(2);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> replay(file))
        .withMessageContaining("Day");
  }

  @Test
  void notesArePrinted() throws IOException {
    List<String> lines = new ArrayList<>();
    try (RecordingReader reader = RecordingReader.open(fileWith(0), null)) {
      reader.header().print(lines::add);
    }
    assertThat(lines).contains("Note: seat=2");
  }
}
