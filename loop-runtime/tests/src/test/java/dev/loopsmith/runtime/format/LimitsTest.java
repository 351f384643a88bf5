package dev.loopsmith.runtime.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Timing;
import dev.loopsmith.runtime.LogCapture;
import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A bad disk, and values at and beyond the format's bounds. */
class LimitsTest {
  private static final String NEST = "nest";

  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;
  private final GameTypes types =
      new GameTypes(new Header("Loop", Timing.FIXED, new double[] {60}, 0, 0));
  private final ByteArrayOutputStream disk = new ByteArrayOutputStream();

  private RecordingWriter writerOn(Callable<?> beforeWrite) {
    types.addInput("java.lang.String");
    OutputStream out =
        new FilterOutputStream(disk) {
          @Override
          public void write(byte[] bytes, int from, int length) throws IOException {
            try {
              beforeWrite.call();
            } catch (Exception e) {
              throw new IOException(e.getMessage(), e);
            }
            disk.write(bytes, from, length);
          }
        };
    return new RecordingWriter(types, "game.replay", () -> Channels.newChannel(out));
  }

  private static void recordUntilItEnds(RecordingWriter writer) {
    for (long tick = 0; writer.isOpen(); tick++) {
      writer.tick(0, 0, 0);
      writer.input(tick + " ".repeat(1000));
      writer.commit();
    }
  }

  private void assertWholeUpToItsEnd() throws IOException {
    try (RecordingReader reader =
        RecordingReader.open(
            Files.write(folder.resolve("game.replay"), disk.toByteArray()), null)) {
      while (reader.advance()) {
        if (reader.event().type() == Event.Type.INPUT) {
          assertThat(reader.event().input(types)).asString().startsWith(reader.ticks() - 1 + " ");
        }
      }
      assertThat(reader.ticks()).isGreaterThan(50);
    }
  }

  @Test
  void aStuckDiskEndsTheRecordingAndHoldsNobodyUp() throws IOException {
    CompletableFuture<Void> unstuck = new CompletableFuture<>();
    RecordingWriter writer = writerOn(unstuck::join);
    recordUntilItEnds(writer);
    unstuck.complete(null);
    writer.close();
    assertThat(log.lines.get(0)).contains("the disk is too slow");
    assertWholeUpToItsEnd();
  }

  @Test
  void aFullDiskDoesToo() throws IOException {
    RecordingWriter writer =
        writerOn(
            () ->
                disk.size() < 100_000
                    ? null
                    : Optional.empty().orElseThrow(() -> new IOException("No space left")));
    recordUntilItEnds(writer);
    writer.close();
    assertThat(log.lines).anyMatch(line -> line.contains("No space left"));
    assertWholeUpToItsEnd();
  }

  @Test
  void valuesThatAreTooDeepOrTooLongAreRefusedBothWays() {
    types.addList(NEST, NEST);
    types.addInput(NEST);
    List<Object> cycle = new ArrayList<>();
    cycle.add(cycle);
    assertThatThrownBy(() -> types.writeInput(cycle, new Bytes()))
        .isInstanceOf(Damage.class)
        .hasMessageContaining("64 deep");
    assertThatThrownBy(() -> types.writeInput(Collections.nCopies(300_000, null), new Bytes()))
        .hasMessageContaining("256 KB");

    byte[] deep = new byte[Blocks.MOST_BYTES];
    Arrays.fill(deep, (byte) 2);
    assertThatThrownBy(() -> Values.skip(types.header(), NEST, new Cursor(deep)))
        .hasMessageContaining("too deep");
    assertThatThrownBy(
            () -> Values.skip(types.header(), NEST, new Cursor(new byte[] {-1, -1, -1, -1, 7})))
        .hasMessageContaining("out of range");
  }

  @Test
  void printedTextStaysText() {
    Bytes value = new Bytes();
    value.text("a\u001b[2J\n\"");
    Values.print(
        types.header(),
        "java.lang.String",
        new Cursor(value.toArray()),
        new PrintStream(disk, true, UTF_8));
    assertThat(disk.toString(UTF_8)).isEqualTo("\"a\\" + "u001b[2J\\" + "u000a\\" + "u0022\"");
  }
}
