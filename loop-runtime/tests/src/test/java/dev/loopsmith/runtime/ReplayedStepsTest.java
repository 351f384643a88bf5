package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.Timing;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A replay has the recording's steps, or says why it has not. */
class ReplayedStepsTest {
  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;

  private Path file() {
    return folder.resolve("game.replay");
  }

  private TwoRates record(Timing timing, Consumer<TwoRates> script, long... frameNanos) {
    TwoRates game = TwoRates.under(timing);
    script.accept(game);
    try (Loop loop = game.builder().record(file()).build()) {
      for (long nanos : frameNanos) {
        loop.advance(nanos);
      }
    }
    return game;
  }

  private void assertReplays(Timing timing, TwoRates played, Consumer<TwoRates> script) {
    TwoRates replayed = TwoRates.under(timing);
    script.accept(replayed);
    Loop loop = replayed.builder().replay(file()).build();
    loop.setSpeed(Double.POSITIVE_INFINITY);
    loop.run();
    assertThat(replayed.calls).isEqualTo(played.calls);
    assertThat(log.lines).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void anotherRatesUpdateMayUseUpAFrame(Timing timing) {
    Consumer<TwoRates> slow =
        game -> game.onOther = loop -> game.clock.advance(game.others == 1 ? 300 * MILLI : 0);
    TwoRates played = record(timing, slow, 90 * MILLI, 0, 130 * MILLI, 300 * MILLI, 20 * MILLI);
    assertThat(played.others).isPositive();
    assertReplays(timing, played, game -> {});
  }

  @ParameterizedTest
  @EnumSource
  void orPauseAndStep(Timing timing) {
    Consumer<TwoRates> stepping =
        game ->
            game.onOther =
                loop -> {
                  loop.pause();
                  loop.step(1);
                };
    long[] frames = {250 * MILLI, 20 * MILLI, 20 * MILLI};
    TwoRates played = record(timing, stepping, frames);
    assertThat(played.calls.subList(played.calls.indexOf("other"), played.calls.size())).hasSize(2);
    assertReplays(timing, played, game -> {});
  }

  @Test
  void aTickOfMoreThanADayCanBeRead() {
    Game game = new Game();
    try (Loop loop = game.builder(Timing.VARIABLE, 60).record(file()).build()) {
      loop.setSpeed(1_000_000);
      loop.advance(100 * MILLI);
    }
    Game again = new Game();
    Loop replay = again.builder(Timing.VARIABLE, 60).replay(file()).build();
    replay.setSpeed(1_000_000);
    replay.run();
    assertThat(again.seconds).isEqualTo(100_000);
    assertThat(log.lines).noneMatch(line -> line.contains("WARNING"));
  }

  @Test
  void aTicksSendFindsTheSameRoomInTheQueue() {
    Consumer<TwoRates> flooding =
        game ->
            game.onTick =
                loop -> {
                  try {
                    for (int i = 0; i < 3000; i++) {
                      loop.sendAt(1000, "later");
                    }
                  } catch (RejectedExecutionException full) {
                    game.calls.add("full in tick " + loop.time().tick());
                  }
                };
    TwoRates played = TwoRates.under(Timing.FIXED);
    flooding.accept(played);
    try (Loop loop = played.builder().record(file()).build()) {
      for (int i = 0; i < 9000; i++) {
        loop.sendAt(1000, "from outside");
      }
      loop.advance(100 * MILLI);
      assertThatThrownBy(() -> loop.send("more")).isInstanceOf(RejectedExecutionException.class);
    }
    assertThat(played.calls).contains("full in tick 3");
    assertReplays(Timing.FIXED, played, flooding);
  }

  @ParameterizedTest
  @CsvSource({"FIXED, input", "FIXED, other", "VARIABLE, input", "VARIABLE, other"})
  void theFileReachesAHookThatHangs(Timing timing, String hook) throws Exception {
    CountDownLatch hanging = new CountDownLatch(1);
    CountDownLatch released = new CountDownLatch(1);
    TwoRates played = TwoRates.under(timing);
    Game.Hook hang =
        loop -> {
          hanging.countDown();
          released.await();
        };
    if (hook.equals("input")) {
      played.onInput = hang;
    } else {
      played.onOther = loop -> (played.others == 5 ? hang : played.onTick).run(loop);
    }
    try (Loop loop = played.builder().updatesPerSecond(7).record(file()).build()) {
      loop.sendAt(2, "jump");
      loop.start();
      hanging.await();
      List<String> untilHang = List.copyOf(played.calls);
      // The file grows on a thread of its own. The test's time limit ends this if it never does.
      while (!callsOfACopy(timing, untilHang.size()).equals(untilHang)) {
        Thread.sleep(20);
      }
      assertThat(untilHang).endsWith(hook.equals("input") ? "jump" : "other");
      loop.stop();
      released.countDown();
    }
    assertThat(printed()).doesNotContain("From tick");
    log.lines.clear();
    assertReplays(timing, played, game -> {});
  }

  private String printed() {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    Recordings.print(file(), new PrintStream(text, true, UTF_8));
    return text.toString(UTF_8);
  }

  private List<String> callsOfACopy(Timing timing, int most) {
    TwoRates game = TwoRates.under(timing);
    try {
      game.builder().replay(file()).build().run();
    } catch (IllegalArgumentException noHeaderYet) {
      return List.of();
    }
    return game.calls.stream().limit(most).toList();
  }

  @Test
  void aReplayThatIsStoppedEarlySaysWhatIsLeft() {
    Consumer<TwoRates> quitting =
        game ->
            game.onRender =
                loop -> (game.ticks >= 300 ? (Runnable) loop::stop : (Runnable) () -> {}).run();
    TwoRates played = TwoRates.under(Timing.FIXED);
    quitting.accept(played);
    played.builder().framesPerSecond(7.1).record(file()).build().run();
    TwoRates replayed = TwoRates.under(Timing.FIXED);
    quitting.accept(replayed);
    replayed.builder().replay(file()).build().run();
    assertThat(List.of(played.ticks, replayed.ticks)).containsExactly(304, 300);
    assertThat(log.lines)
        .singleElement()
        .asString()
        .contains("WARNING", "4 of its 304 ticks left, from tick 300");
  }

  @Test
  void aFirstTickThatTheReplayIgnoresIsSaid() {
    record(Timing.FIXED, game -> {}, 100 * MILLI);
    TwoRates.under(Timing.FIXED).builder().firstTick(0).replay(file()).build().run();
    assertThat(log.lines).isEmpty();
    TwoRates.under(Timing.FIXED).builder().firstTick(40).replay(file()).build().run();
    assertThat(log.lines).singleElement().asString().contains("firstTick(40) is ignored");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pause", "speed", "inactive", "viewer"})
  void aReplayThatTheGameHoldsWarnsOnceAfterTwoSeconds(String way) {
    record(Timing.FIXED, game -> {}, 200 * MILLI);
    TwoRates game = TwoRates.under(Timing.FIXED);
    switch (way) {
      case "pause" -> game.onTick = Loop::pause;
      case "speed" -> game.onTick = loop -> loop.setSpeed(0);
      case "inactive" -> game.onTick = loop -> loop.setActive(false);
      default -> game.onRender = Loop::pause;
    }
    try (Loop loop = game.builder().replay(file()).build()) {
      for (int frame = 0; frame < 500; frame++) {
        loop.advance(20 * MILLI);
        assertThat(log.lines).hasSize(frame < 100 || way.equals("viewer") ? 0 : 1);
      }
      assertThat(log.lines).allMatch(line -> line.contains("isReplaying()"));
    }
  }

  @Test
  void aLoopKnowsWhetherItIsReplayingAndActive() {
    List<Boolean> replaying = new ArrayList<>();
    for (int run = 0; run < 2; run++) {
      Game game = new Game();
      game.onStop = loop -> replaying.add(loop.isReplaying());
      game.play(run == 0 ? game.fixed(60).record(file()) : game.fixed(60).replay(file()), 1);
    }
    assertThat(replaying).containsExactly(false, true);
    assertThat(log.lines).singleElement().asString().contains("INFO", "has no checksum");

    Loop loop = new Game().fixed(60).build();
    assertThat(List.of(loop.isReplaying(), loop.isActive())).containsExactly(false, true);
    loop.setActive(false);
    assertThat(loop.isActive()).isFalse();
  }

  @Test
  void anInputThatAFailureKeptFromTheGameIsKeptFromItsReplay() {
    TwoRates played = TwoRates.under(Timing.FIXED);
    played.onTick = loop -> loop.send("lost");
    played.onRender = loop -> Integer.parseInt("it throws");
    Loop loop = played.builder().record(file()).build();
    assertThatThrownBy(() -> loop.advance(20 * MILLI)).isInstanceOf(NumberFormatException.class);
    assertThat(played.calls).hasSize(1);
    assertReplays(Timing.FIXED, played, game -> game.onTick = played.onTick);
  }
}
