package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Relay.TICK_NANOS;
import static dev.loopsmith.runtime.Relay.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.FrameTimings;
import dev.loopsmith.InputCodec;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopListener;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Update;
import dev.loopsmith.spi.LoopProtocol;
import dev.loopsmith.state.Unsaved;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ProtocolTest {
  private static final LoopProtocol SILENT = (loop, elapsedNanos) -> {};

  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;
  private final Parley game = new Parley();
  private final Relay relay = new Relay(2);

  @LoopConfig(name = "ParleyLoop", updatesPerSecond = 50)
  static final class Parley {
    final List<String> heard = new ArrayList<>();
    @Unsaved final ManualClock clock = new ManualClock();
    @Unsaved final List<String> calls = new ArrayList<>();
    String greeting = "";
    int ticks;
    int lastTicks;
    LoopProtocol protocol;
    InputCodec codec;

    @OnStart
    void start(Loop loop) {
      if (greeting.equals("fail")) {
        throw new IllegalStateException(greeting);
      } else if (!greeting.isEmpty()) {
        loop.send(greeting);
      }
    }

    @OnInput
    void hear(String word, LoopTime time) {
      heard.add(time.tick() + " " + word + " by " + time.player());
    }

    @Update
    void update(Loop loop) {
      if (++ticks == lastTicks) {
        loop.stop();
      }
    }

    @OnStop
    void stop() {
      calls.add("stop");
    }

    LoopBuilder<ParleyLoop> builder() {
      return ParleyLoop.builder(this).clock(clock);
    }
  }

  @LoopConfig(name = "DicerLoop", metrics = false)
  static final class Dicer {
    double sum;

    @Update
    void roll() {
      sum += Math.random();
    }
  }

  @LoopConfig(name = "ThreadTakerLoop")
  static final class ThreadTaker {
    @OnInput
    void take(Thread thread) {}

    @Update
    void update() {}
  }

  private static int ticksUnconfirmed(UnaryOperator<LoopBuilder<ParleyLoop>> options) {
    Parley parley = new Parley();
    try (Loop loop = options.apply(parley.builder()).build()) {
      play(100, loop);
      return parley.ticks;
    }
  }

  @Test
  void theWindowIsHalfASecondUnlessOneIsGiven() {
    assertThat(ticksUnconfirmed(builder -> builder.protocol(SILENT))).isEqualTo(25);
    assertThat(ticksUnconfirmed(builder -> builder.protocol(SILENT).updatesPerSecond(20)))
        .isEqualTo(10);
    assertThat(ticksUnconfirmed(builder -> builder.protocol(SILENT).updatesPerSecond(1))).isOne();
    assertThat(ticksUnconfirmed(builder -> builder.protocol(SILENT).rollback(3))).isEqualTo(3);
    assertThat(ticksUnconfirmed(builder -> builder.rollback(0).protocol(SILENT))).isZero();
  }

  @Test
  void refusesAGameWhoseInputCannotBeSent() {
    assertThatIllegalStateException()
        .isThrownBy(ThreadTakerLoop.builder(new ThreadTaker()).protocol(relay)::build)
        .withMessageContaining("Thread ");
    assertThat(relay.ends).isEmpty();
  }

  @Test
  void exchangesBeforeTasksAndInAPause() {
    try (Loop loop = game.builder().protocol(relay).build()) {
      loop.execute(() -> game.calls.add("task after " + relay.elapsed.size()));
      play(1, loop);
      loop.pause();
      loop.advance(7_000_000);
      assertThat(game.calls).containsExactly("task after 1");
      assertThat(relay.elapsed).containsExactly(TICK_NANOS, 7_000_000L);
      assertThat(loop.probe().figures()).containsEntry("Delay", "2 ticks");
    }
  }

  @Test
  void anExchangesTimeIsThatOfTasks() {
    List<Long> times = new ArrayList<>();
    LoopListener listener =
        new LoopListener() {
          @Override
          public void onFrame(FrameTimings frame) {
            times.add(frame.taskNanos());
          }
        };
    LoopProtocol slow = (loop, elapsed) -> game.clock.advance(3000);
    try (Loop loop = game.builder().protocol(slow).listener(listener).build()) {
      play(2, loop);
    }
    assertThat(times).containsExactly(3000L, 3000L);
  }

  @Test
  void exchangesWithNoMetricsAndNamesTheSuspects() {
    List<String> advice = new ArrayList<>();
    DicerLoop.builder(new Dicer())
        .clock(new ManualClock())
        .protocol(
            (loop, elapsed) -> {
              advice.add(loop.probe().suspects());
              loop.stop();
            })
        .build()
        .run();
    assertThat(advice).singleElement().asString().contains("Math.random() at ProtocolTest.java");
    try (Loop loop = game.builder().protocol(relay).build()) {
      play(1, loop);
      assertThat(loop.probe().suspects()).isEmpty();
    }
  }

  @Test
  void aFailedExchangeStopsTheLoopWhateverThePolicy() {
    Relay broken =
        new Relay(0) {
          @Override
          public void exchange(Loop loop, long elapsedNanos) {
            throw new IllegalStateException("cut off");
          }

          @Override
          public void onEnd(Loop loop, boolean hasFailed) {
            game.calls.add("end " + hasFailed);
          }
        };
    Loop loop = game.builder().protocol(broken).onError(error -> {}).build();
    assertThatIllegalStateException().isThrownBy(() -> play(1, loop)).withMessage("cut off");
    loop.close();
    assertThat(game.calls).containsExactly("stop", "end true");
    assertThat(game.ticks).isZero();
  }

  @Test
  void mayHoldTheEndOfAGameThatStopsItself() {
    Relay holding =
        new Relay(2) {
          @Override
          public boolean holdsGameOver() {
            return true;
          }
        };
    game.lastTicks = 5;
    Loop loop = game.builder().protocol(holding).build();
    play(30, loop);
    assertThat(holding.elapsed).hasSize(30);
    assertThat(game.ticks).isEqualTo(5);
    assertThat(loop.rollback().finalTick()).isEqualTo(4);
    assertThat(game.calls).isEmpty();

    loop.close();
    assertThat(game.calls).containsExactly("stop");
    assertThat(game.ticks).isEqualTo(5);
  }

  @Test
  void endsOnceEvenIfTheLoopNeverStartsOrFailsTo() {
    Loop unstarted = game.builder().protocol(relay).build();
    unstarted.close();
    unstarted.close();
    assertThat(relay.ends).containsExactly(false);
    assertThat(unstarted.send("late")).isEqualTo(-1);

    game.greeting = "fail";
    Loop failing = game.builder().protocol(relay).build();
    assertThatIllegalStateException().isThrownBy(() -> play(1, failing));
    failing.close();
    assertThat(relay.ends).containsExactly(false, true);
    assertThat(relay.elapsed).isEmpty();
  }

  @Test
  void sendsWaitForTheProtocolInTheOrderOfSending() {
    try (Loop loop = game.builder().firstTick(10).protocol(SILENT).build()) {
      assertThat(loop.sendAt(12, "a")).isEqualTo(12);
      assertThat(loop.sendAt(13, "d")).isEqualTo(13);
      assertThat(loop.send("b")).isEqualTo(10);
      assertThat(loop.sendAt(3, "c")).isEqualTo(10);
      play(5, loop);
      InputCodec codec = loop.rollback().codec();

      assertThat(loop.rollback().takeSent(12)).map(codec::decode).containsExactly("a", "b", "c");
      assertThat(loop.send("e")).isEqualTo(13);
      assertThat(loop.rollback().takeSent(12)).isEmpty();
      assertThat(loop.rollback().takeSent(13)).map(codec::decode).containsExactly("d", "e");
      assertThat(game.heard).isEmpty();
    }
  }

  @Test
  void theProtocolAndTheLimitMayRefuseASend() {
    try (Loop loop = game.builder().protocol(relay).build()) {
      assertThat(loop.send("long".repeat(50))).isEqualTo(-1);
      for (int sent = 0; sent < 10_000; sent++) {
        loop.send("a");
      }
      assertThatThrownBy(() -> loop.send("b")).isInstanceOf(RejectedExecutionException.class);
      assertThat(loop.rollback().takeSent(0)).hasSize(10_000);
      assertThat(loop.send("b")).isOne();
    }
  }

  @Test
  void withNoProtocolThereIsNothingToTake() {
    try (Loop loop = game.builder().rollback(2).build()) {
      assertThatIllegalStateException()
          .isThrownBy(() -> loop.rollback().takeSent(0))
          .withMessageContaining("protocol(");
      assertThat(loop.probe().figures()).isEmpty();
    }
  }

  @Test
  void aStartHooksSendGoesToThePeersAndComesOnceInAReplay() {
    Path file = folder.resolve("parley.replay");
    game.greeting = "hello";
    try (Loop loop = game.builder().protocol(relay).recordByDefault(file).build()) {
      game.protocol = relay;
      game.codec = loop.rollback().codec();
      play(3, loop);
      loop.send("word");
      play(6, loop);
    }
    assertThat(relay.taken).containsExactly("hello", "word");
    assertThat(game.heard).containsExactly("0 hello by 0", "3 word by 0");

    Relay idle = new Relay(0);
    for (boolean hasProtocol : List.of(true, false)) {
      Parley again = new Parley();
      again.greeting = "hello";
      LoopBuilder<ParleyLoop> builder = again.builder().recordByDefault(file).replay(file);
      try (Loop loop = (hasProtocol ? builder.protocol(idle) : builder).build()) {
        again.protocol = idle;
        again.codec = game.codec;
        assertThat(loop.send("unheard")).isEqualTo(-1);
        assertThat(loop.probe().figures()).isEmpty();
        play(20, loop);
      }
      assertThat(again.heard).isEqualTo(game.heard);
    }
    assertThat(idle.elapsed).isEmpty();
    assertThat(idle.asked).isEmpty();
    assertThat(idle.ends).containsExactly(false);
  }

  @Test
  void aNamedRecordingWinsOverTheDefault() throws IOException {
    Path named = folder.resolve("named.replay");
    Path byDefault = folder.resolve("default.replay");
    game.builder().record(named).recordByDefault(byDefault).build().close();
    assertThat(Files.size(named)).isPositive();
    assertThat(byDefault).doesNotExist();
  }
}
