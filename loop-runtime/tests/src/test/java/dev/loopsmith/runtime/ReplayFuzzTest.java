package dev.loopsmith.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.ReplayException;
import dev.loopsmith.Timing;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Changes a recording at random, and mends its check sums so that the changes reach the parser. For
 * a longer run, set {@code -Dfuzz.files}.
 */
@Tag("random")
class ReplayFuzzTest {
  private static final int SIGNATURE_BYTES = 10;
  static final byte[] NOTE = {12, 3, 'g', 'g'};

  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(names = {"FIXED", "VARIABLE"})
  void anyFileIsPlayedOrRefused(Timing timing) throws IOException {
    Path file = folder.resolve("fuzz.replay");
    Random random = new Random(17);
    Story story = Story.under(timing);
    story.lastTick = 20;
    story.inRender = loop -> loop.send(Story.randomCommand(random));
    story.builder().seed(1).record(file).build().run();
    fuzz(file, random, () -> Story.under(timing).builder());
  }

  @Test
  void anyFileWithJumpsIsPlayedSoughtOrRefused() throws IOException {
    Path file = folder.resolve("fuzz.replay");
    Duration kept = Duration.ofSeconds(2);
    ReplaySeekTest.playWithJumps(new Quest().builder().record(file).keepHistory(kept).build());
    Random random = new Random(20);
    fuzz(
        file,
        random,
        () -> {
          Quest game = new Quest();
          int[] seeksLeft = {3};
          game.inRender =
              loop -> {
                if (seeksLeft[0]-- > 0) {
                  loop.history().seek(random.nextInt(70));
                }
              };
          // A changed input can make the game load with no save, or kill with no enemy.
          return game.builder().keepHistory(kept).onError(ReplayFuzzTest::expectOfTheGame);
        });
  }

  @Test
  void anyFileWithPlayersStatesAndNotesIsPlayedOrRefused() throws IOException {
    Path file = folder.resolve("fuzz.replay");
    Supplier<LoopBuilder<? extends Loop>> games = () -> new Bout().builder(8).unhashed(Path.class);
    try (Loop loop = games.get().record(file).build()) {
      for (int tick = 0; tick < 20; tick++) {
        loop.rollback().submit(tick * 13, tick, "word");
      }
      loop.rollback().confirm(19);
      Bout.play(loop, 20);
    }
    byte[] recorded = Files.readAllBytes(file);
    List<byte[]> blocks = blocksOf(recorded);
    Files.write(file, fileOf(recorded, blocks.get(0), joined(NOTE, NOTE, blocks.get(1), NOTE)));
    fuzz(file, new Random(23), games);
  }

  static byte[] joined(byte[]... pieces) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (byte[] piece : pieces) {
      all.writeBytes(piece);
    }
    return all.toByteArray();
  }

  private static void expectOfTheGame(Exception failure) {
    assertThat(failure.getStackTrace()).anyMatch(call -> call.getMethodName().equals("obey"));
  }

  private void fuzz(Path file, Random random, Supplier<LoopBuilder<? extends Loop>> games)
      throws IOException {
    byte[] original = Files.readAllBytes(file);
    List<byte[]> blocks = blocksOf(original);

    Set<String> outcomes = new HashSet<>();
    for (int left = Integer.getInteger("fuzz.files", 1500); left > 0; left--) {
      boolean inHeader = random.nextBoolean();
      Files.write(
          file,
          fileOf(
              original,
              inHeader ? changed(blocks.get(0), random) : blocks.get(0),
              inHeader ? blocks.get(1) : changed(blocks.get(1), random)));
      log.lines.clear();
      outcomes.add(outcomeOf(file, games));
    }

    assertThat(outcomes).containsExactlyInAnyOrder("refused", "differs", "warned", "played");
  }

  private String outcomeOf(Path file, Supplier<LoopBuilder<? extends Loop>> games) {
    Loop loop;
    try {
      Recordings.print(file, new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
      loop = games.get().replay(file).build();
    } catch (IllegalArgumentException refusal) {
      assertThat(refusal).hasMessageContaining("cannot be replayed");
      return "refused";
    }
    try {
      loop.setSpeed(Double.POSITIVE_INFINITY);
      loop.run();
    } catch (ReplayException difference) {
      return "differs";
    }
    return log.lines.isEmpty() ? "played" : "warned";
  }

  /** Returns the header, and all the other blocks as one, however the writer's thread cut them. */
  static List<byte[]> blocksOf(byte[] file) {
    List<ByteArrayOutputStream> blocks =
        List.of(new ByteArrayOutputStream(), new ByteArrayOutputStream());
    for (int at = SIGNATURE_BYTES; at < file.length; at += ByteBuffer.wrap(file).getInt(at) + 8) {
      blocks
          .get(at == SIGNATURE_BYTES ? 0 : 1)
          .write(file, at + 4, ByteBuffer.wrap(file).getInt(at));
    }
    return blocks.stream().map(ByteArrayOutputStream::toByteArray).toList();
  }

  private static byte[] changed(byte[] block, Random random) {
    int at = random.nextInt(block.length);
    byte[] noise = new byte[random.nextInt(random.nextBoolean() ? 2 : 12)];
    for (int i = 0; i < noise.length; i++) {
      noise[i] =
          (byte)
              (random.nextBoolean()
                  ? random.nextInt(13)
                  : random.nextBoolean() ? -1 : random.nextInt());
    }
    int resume =
        Math.min(block.length, at + (random.nextBoolean() ? noise.length : random.nextInt(4)));
    return ByteBuffer.allocate(at + noise.length + block.length - resume)
        .put(block, 0, at)
        .put(noise)
        .put(block, resume, block.length - resume)
        .array();
  }

  /** Frames the blocks as the manual specifies, with no help from the runtime. */
  static byte[] fileOf(byte[] original, byte[]... blocks) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.write(original, 0, SIGNATURE_BYTES);
    int sum = 0;
    for (byte[] block : blocks) {
      CRC32 crc = new CRC32();
      crc.update(ByteBuffer.allocate(4).putInt(sum).array());
      crc.update(block);
      sum = (int) crc.getValue();
      out.writeInt(block.length);
      out.write(block);
      out.writeInt(sum);
    }
    return bytes.toByteArray();
  }
}
