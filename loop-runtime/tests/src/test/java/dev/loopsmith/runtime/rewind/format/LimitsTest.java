package dev.loopsmith.runtime.rewind.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import com.sun.management.ThreadMXBean;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.LogCapture;
import dev.loopsmith.runtime.Recordings;
import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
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
      writer.input(0, tick + " ".repeat(1000));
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
    assertThatThrownBy(() -> ValueReader.skip(types.header(), NEST, new Cursor(deep)))
        .hasMessageContaining("too deep");
    assertThatThrownBy(
            () ->
                ValueReader.skip(types.header(), NEST, new Cursor(new byte[] {-1, -1, -1, -1, 7})))
        .hasMessageContaining("out of range");
  }

  @Test
  void printedTextStaysText() {
    Bytes value = new Bytes();
    value.text("a\u001b[2J\n\"");
    ValueReader.print(
        types.header(),
        "java.lang.String",
        new Cursor(value.toArray()),
        new PrintStream(disk, true, UTF_8));
    assertThat(disk.toString(UTF_8)).isEqualTo("\"a\\" + "u001b[2J\\" + "u000a\\" + "u0022\"");
  }

  @Test
  void soDoNamesWhereverTheyAreShown() throws IOException {
    String evil = "a" + (char) 0x202E + "b" + (char) 0x2028;
    Shape constants = new Shape(evil, Shape.Kind.ENUM);
    constants.labels.add(evil);
    Shape record = new Shape("game." + evil, Shape.Kind.RECORD, evil);
    record.labels.add(evil);
    Header header = new Header(evil, Timing.FIXED, new double[] {60}, 0, 0);
    Path file = fileOf(header, new byte[] {1, 4, 0, 1, 1, 8, 0}, record, constants);

    String escaped = "a\\" + "u202eb\\" + "u2028";
    assertThat(printed(file))
        .contains("Loop: " + escaped, "Tick 0: " + escaped + "[" + escaped + "=" + escaped + "]")
        .matches("[ -~\\r\\n]*");
    assertThatThrownBy(() -> RecordingReader.open(file, types))
        .hasMessageContaining("a recording of " + escaped);
  }

  @Test
  void aLongNameIsWorkedOutOnceHoweverOftenItIsPrinted() {
    Shape empty = new Shape("n".repeat(990) + ".Empty<a.B>", Shape.Kind.RECORD);
    assertThat(empty.printableSimpleName())
        .isEqualTo("Empty")
        .isSameAs(empty.printableSimpleName());
  }

  @Test
  void readingAnInputTakesLittleMoreMemoryThanTheGamesOwnList() throws IOException {
    types.addEnum("Unit", TimeUnit.class, TimeUnit.values());
    types.addList("Units", "Unit");
    types.addInput("Units");
    List<TimeUnit> units = Collections.nCopies(262_000, TimeUnit.DAYS);
    RecordingWriter writer = writerOn(() -> null);
    writer.tick(0, 0, 0);
    writer.input(0, units);
    writer.commit();
    writer.close();
    Path file = Files.write(folder.resolve("game.replay"), disk.toByteArray());

    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    try (RecordingReader reader = RecordingReader.open(file, types)) {
      long before = threads.getCurrentThreadAllocatedBytes();
      reader.advance();
      reader.advance();
      assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1 << 20);
      assertThat(reader.event().input(types).equals(units)).isTrue();
    }
  }

  @Test
  void aGameThatTheFormatCannotDescribeIsRefusedBeforeAFileIsMade() {
    types.addList("n".repeat(1001), "int");
    types.addInput("n".repeat(1001));
    assertThatIllegalStateException()
        .isThrownBy(() -> new RecordingWriter(types, "game.replay", () -> fail("It was made")))
        .withMessageContainingAll("cannot be recorded", "too long");
  }

  private Path fileOf(Header header, byte[] entries, Shape input, Shape part) throws IOException {
    header.inputTypes.add(input.name);
    header.shapes.putAll(Map.of(input.name, input, part.name, part));
    Blocks blocks = new Blocks();
    disk.write(Blocks.signature().array());
    disk.write(blocks.frame(header.toBytes()).array());
    disk.write(blocks.frame(entries).array());
    return Files.write(folder.resolve("game.replay"), disk.toByteArray());
  }

  private static String printed(Path file) {
    PrintStream usual = System.out;
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    System.setOut(new PrintStream(text, true, UTF_8));
    try {
      Recordings.main(new String[] {file.toString()});
    } finally {
      System.setOut(usual);
    }
    return text.toString(UTF_8);
  }
}
