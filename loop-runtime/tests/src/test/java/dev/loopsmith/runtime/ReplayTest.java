package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.ReplayException;
import dev.loopsmith.Timing;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;

  private Path file() {
    return folder.resolve("story.replay");
  }

  private Story recorded(Consumer<Story> setUp) {
    Story story = Story.under(Timing.FIXED);
    setUp.accept(story);
    Loop loop = story.builder().record(file()).build();
    loop.sendAt(20, new Story.Command(Story.Order.SCENE, 7));
    loop.run();
    return story;
  }

  private static LoopBuilder<? extends Loop> disturbed(Story story, Timing timing, Random random) {
    story.disturb(random);
    LoopBuilder<? extends Loop> builder =
        story.builder().maxLagMillis(random.nextInt(3) * 200L).smoothFrames(random.nextBoolean());
    return timing == Timing.FRAME_SKIP
        ? builder
        : builder.framesPerSecond(random.nextDouble(5, 300));
  }

  @Property(seed = "16")
  @Tag("random")
  void randomPlayReplaysUnderAnotherDriverFrameRateAndSpeed(
      @ForAll long seed, @ForAll Timing timing, @ForAll Driving first, @ForAll Driving second)
      throws IOException {
    Path file = Files.createTempFile("story", ".replay");
    Random random = new Random(seed);
    Story played = Story.under(timing);
    LoopBuilder<? extends Loop> builder =
        disturbed(played, timing, random)
            .firstTick(random.nextInt(50))
            .updatesPerSecond(random.nextDouble(20, 90));
    played.inRender = played.inRender.andThen(loop -> meddle(loop, random));
    Loop loop = builder.record(file).build();
    first.drive(loop, played.clock, random.nextLong(3 * MILLI, 40 * MILLI));

    Story replayed = Story.under(timing);
    builder = disturbed(replayed, timing, random);
    replayed.inRender =
        replayed.inRender.andThen(
            replaying -> {
              assertThat(replaying.send(Story.randomCommand(random))).isEqualTo(-1);
              replaying.setUpdatesPerSecond(500);
            });
    Loop replay = builder.seed(1).replay(file).build();
    second.drive(replay, replayed.clock, random.nextLong(3 * MILLI, 40 * MILLI));
    Files.delete(file);

    // The first scene starts before any tick, so the two stories can be compared whole.
    assertThat(replayed.history).isEqualTo(played.history);
    assertThat(replay.seed()).isEqualTo(loop.seed());
    assertThat(replay.metrics().updates()).isEqualTo(loop.metrics().updates());
  }

  private static void meddle(Loop loop, Random random) {
    for (int left = random.nextInt(5) - 2; left > 0; left--) {
      loop.sendAt(loop.time().tick() + random.nextInt(3), Story.randomCommand(random));
    }
    if (random.nextInt(50) == 0) {
      loop.setUpdatesPerSecond(random.nextDouble(2, 200));
    } else if (random.nextInt(400) == 0) {
      loop.stop();
    }
  }

  @ParameterizedTest
  @CsvSource({"0, lines", "137, lines", "137, scene.number", "200, scene.number"})
  void aBugAtOneTickIsNamedWhateverOnErrorSays(long tick, String member) {
    recorded(story -> {});
    Story buggy = Story.under(Timing.FIXED);
    buggy.inUpdate =
        time -> {
          if (time.tick() == tick) {
            buggy.lines += member.equals("lines") ? 1 : 0;
            buggy.scene.number += member.equals("lines") ? 0 : 1;
          }
        };
    assertThatThrownBy(buggy.builder().replay(file()).build()::run)
        .isInstanceOfSatisfying(
            ReplayException.class,
            failure ->
                assertThat(List.of(failure.tick(), failure.member()))
                    .containsExactly(tick, member));
  }

  @Test
  void theTickThatThrewIsInTheFile() {
    Consumer<Story> bug =
        story -> story.inUpdate = time -> assertThat(time.tick()).isNotEqualTo(50);
    assertThatThrownBy(() -> recorded(bug)).isInstanceOf(AssertionError.class);
    Story again = Story.under(Timing.FIXED);
    bug.accept(again);
    assertThatThrownBy(again.builder().replay(file()).build()::run).hasMessageContaining("50");
    assertThat(log.lines).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aStepInAReplayIsOneRecordedTick(Timing timing) {
    Story story = Story.under(timing);
    story.disturb(new Random(1));
    story.builder().record(file()).build().run();
    Loop replay = Story.under(timing).builder().replay(file()).build();
    replay.pause();
    for (int tick = 0; tick < 100; tick++) {
      replay.advance(SECOND);
      assertThat(replay.time().tick()).isEqualTo(tick);
      replay.step(1);
    }
    replay.close();
  }

  @Test
  void aFileWithContentIsNeverOverwritten() throws IOException {
    Files.writeString(file(), "notes");
    assertThatThrownBy(() -> recorded(story -> {}))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining("never overwrites");
    assertThat(file()).hasContent("notes");
    assertThatThrownBy(new Game().fixed(60).record(folder.resolve("no/such"))::build)
        .hasMessageContaining("cannot be written");
    assertThatIllegalArgumentException()
        .isThrownBy(new Game().fixed(60).record(file()).replay(file())::build)
        .withMessageContaining("not both");
  }

  @Test
  void otherFilesAreRefusedEachWithItsCause() throws IOException {
    recorded(story -> {});
    byte[] good = Files.readAllBytes(file());
    assertThatIllegalArgumentException()
        .isThrownBy(new Game().fixed(60).replay(file())::build)
        .withMessageContaining("a recording of Story_FixedLoop, and this loop is GameLoop");
    assertRefused(new byte[0], "it is empty");
    assertRefused("<html>404</html>".getBytes(UTF_8), "not a Loopsmith recording");
    assertRefused(Arrays.copyOf(good, 30), "cut short within its header");
    good[20] ^= 1;
    assertRefused(good, "its header is damaged");
    good[9] = 4;
    assertRefused(good, "format version 4");
    assertThatThrownBy(new Game().fixed(60).replay(folder.resolve("missing"))::build)
        .isInstanceOf(UncheckedIOException.class);
  }

  private void assertRefused(byte[] content, String cause) throws IOException {
    Files.write(file(), content);
    assertThatIllegalArgumentException()
        .isThrownBy(Story.under(Timing.FIXED).builder().replay(file())::build)
        .withMessageContainingAll("story.replay", cause);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aCutOrDamagedFilePlaysAsFarAsItIsWhole(boolean cut) throws IOException {
    Story whole = recorded(story -> story.lastTick = 20_000);
    byte[] bytes = Files.readAllBytes(file());
    bytes[bytes.length - 5] ^= 1;
    Files.write(file(), cut ? Arrays.copyOf(bytes, bytes.length - 5) : bytes);
    Story partial = Story.under(Timing.FIXED);
    partial.lastTick = -1;
    partial.builder().replay(file()).build().run();
    List<String> played = partial.history.subList(0, partial.history.size() - 1);
    assertThat(played.size()).isGreaterThan(20_000);
    assertThat(played.equals(whole.history.subList(0, played.size()))).isTrue();
    assertThat(log.lines).singleElement().asString().contains(cut ? "was cut short" : "check sum");
  }

  @Test
  void thePropertiesGiveEachLoopAFile() {
    List<Long> seeds = new ArrayList<>();
    for (String property : List.of("loopsmith.record", "loopsmith.replay")) {
      System.setProperty(property, file().toString());
      try {
        for (int i = 0; i < 2; i++) {
          Loop loop = Story.under(Timing.FIXED).builder().build();
          loop.run();
          seeds.add(loop.seed());
        }
      } finally {
        System.clearProperty(property);
      }
    }
    assertThat(seeds.subList(2, 4)).isEqualTo(seeds.subList(0, 2)).doesNotHaveDuplicates();
    assertThat(new Game().fixed(60).seed(7).build().seed()).isEqualTo(7);
  }

  @Test
  void oneCommandPrintsIt() {
    recorded(story -> {});
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    Recordings.print(file(), new PrintStream(text, true, UTF_8));
    assertThat(text.toString(UTF_8))
        .contains(
            "Loop: Story_FixedLoop, at 60.0 ticks a second",
            "Checksum: int scene.number",
            "Tick 20: Command[order=SCENE, amount=7]",
            "Length: 201 ticks, 3.350 s");
  }
}
