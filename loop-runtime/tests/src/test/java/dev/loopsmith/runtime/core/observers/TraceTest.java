package dev.loopsmith.runtime.core.observers;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.Strictness;
import dev.loopsmith.Loop;
import dev.loopsmith.runtime.Game;
import dev.loopsmith.runtime.LogCapture;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class TraceTest {
  private static final long FOR_EVER = 0;

  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;

  private final Game game = new Game(-5);
  private final StringWriter text = new StringWriter();

  private static List<JsonObject> named(String name, String json) {
    return new GsonBuilder()
        .setStrictness(Strictness.STRICT).create().fromJson(json, JsonArray.class).asList().stream()
            .map(JsonElement::getAsJsonObject)
            .filter(event -> event.get("name").getAsString().equals(name))
            .toList();
  }

  @Test
  void framesAndTheirPhasesAreWrittenWhateverTheLocale() throws IOException {
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("ar-EG"));
    game.update = game.work(2 * MILLI + 5);
    game.render = game.work(3 * MILLI);
    try {
      game.play(game.fixed(100).traceFile(folder.resolve("trace.json")), 1);
    } finally {
      Locale.setDefault(usual);
    }
    String json = Files.readString(folder.resolve("trace.json"));
    assertThat(named("frame", json)).hasSize(101);
    assertThat(named("update", json).get(0).toString())
        .contains("\"ts\":10000.000,\"dur\":2000.005");
    assertThat(named("render", json).get(1).toString())
        .contains("\"ts\":12000.005,\"dur\":3000.000");
    assertThat(log.lines).isEmpty();
  }

  @Test
  void thePropertyGivesEachLoopAFileOfItsOwn() throws IOException {
    System.setProperty("loopsmith.trace", folder.resolve("run.json").toString());
    try {
      game.play(game.fixed(10), 1);
      game.play(game.fixed(20), 1);
    } finally {
      System.clearProperty("loopsmith.trace");
    }
    assertThat(named("frame", Files.readString(folder.resolve("run.json")))).hasSize(11);
    assertThat(named("frame", Files.readString(folder.resolve("run-2.json")))).hasSize(21);
  }

  @Test
  void aNameStaysText() {
    String name = "a\"b\\c\n\u00e9\ud83d\ude00\"}]";
    new TraceRecorder(name, "trace", () -> text, FOR_EVER).onStop();
    assertThat(
            named("thread_name", text.toString())
                .get(0)
                .getAsJsonObject("args")
                .get("name")
                .getAsString())
        .isEqualTo(name);
  }

  @Test
  void aFileThatCannotBeMadeFailsTheBuild() {
    assertThatThrownBy(() -> game.fixed(60).traceFile(folder.resolve("no/trace.json")).build())
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining("trace.json cannot be written");
  }

  @Test
  void aStuckWriterCostsCountedSamplesAndNoFrames() {
    CompletableFuture<Void> unstuck = new CompletableFuture<>();
    Writer stuck =
        new FilterWriter(text) {
          @Override
          public void flush() {
            unstuck.join();
          }
        };
    game.onStop = loop -> unstuck.complete(null);
    game.play(
        game.fixed(1000).listener(new TraceRecorder("loop", "trace", () -> stuck, FOR_EVER)), 20);
    int lost = 20_001 - TraceRecorder.CAPACITY;
    assertThat(game.frames).isEqualTo(20_001);
    assertThat(named("frame", text.toString())).hasSize(TraceRecorder.CAPACITY);
    assertThat(
            named("lost_frames", text.toString())
                .get(0)
                .getAsJsonObject("args")
                .get("count")
                .getAsInt())
        .isEqualTo(lost);
    assertThat(log.lines).singleElement().asString().contains("lacks " + lost + " of 20001 frames");
  }

  @Test
  void aFullDiskCostsCountedSamplesAndNoFrames() {
    Writer full =
        new FilterWriter(text) {
          @Override
          public void flush() throws IOException {
            throw new IOException("No space left on device");
          }
        };
    game.play(
        game.fixed(100).listener(new TraceRecorder("loop", "trace", () -> full, FOR_EVER)), 1);
    assertThat(game.frames).isEqualTo(101);
    assertThat(log.lines)
        .satisfiesExactly(
            line -> assertThat(line).contains("No space left"),
            line -> assertThat(line).contains("lacks 101 of 101"));
  }

  @Test
  void thePropertyCostsLittleForManyLoopsAndNothingForThoseThatNeverRun() throws IOException {
    List<Loop> loops = new ArrayList<>();
    System.setProperty("loopsmith.trace", folder.resolve("many.json").toString());
    try {
      IntStream.range(0, 2000).forEach(i -> loops.add(game.fixed(10).build()));
    } finally {
      System.clearProperty("loopsmith.trace");
    }
    assertThat(folder).isEmptyDirectory();
    loops.subList(1000, 2000).forEach(Loop::poll);
    assertThat(Thread.getAllStackTraces().keySet())
        .filteredOn(thread -> thread.getName().equals("loopsmith-trace"))
        .hasSize(16);
    loops.forEach(Loop::close);
    assertThat(folder.toFile().list()).hasSize(16);
    assertThat(named("frame", Files.readString(folder.resolve("many-16.json")))).hasSize(1);
    assertThat(log.lines).singleElement().asString().contains("only the first 16 loops");
  }
}
