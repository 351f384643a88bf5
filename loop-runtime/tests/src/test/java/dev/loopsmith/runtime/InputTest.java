package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputTest {
  private final ManualClock clock = new ManualClock();
  private final List<String> calls = new ArrayList<>();
  private final List<long[]> deliveries = new ArrayList<>();
  private Consumer<Loop> inUpdate = loop -> {};
  private final Loop loop =
      ListenerLoop.builder(new Listener())
          .clock(clock)
          .maxLagMillis(1000)
          .onError(failure -> calls.add("error"))
          .build();

  @LoopConfig(name = "ListenerLoop")
  final class Listener {
    @OnInput
    void text(String text, LoopTime time) {
      calls.add(text + "@" + time.tick());
      if (text.equals("bad")) {
        throw new IllegalStateException();
      }
    }

    @OnInput(order = 1)
    void again(CharSequence text) {
      if ("bad".contentEquals(text)) {
        calls.add("second hook");
      }
    }

    @OnInput
    void number(long number, LoopTime time) {
      deliveries.add(new long[] {number, time.tick()});
    }

    @Update
    void update(Loop running) {
      inUpdate.accept(running);
    }
  }

  private void ticks(int count) {
    loop.advance(count * 16_666_667L);
  }

  @ParameterizedTest
  @ValueSource(ints = {144, 30})
  void eachPressIsSeenOnce(int frameRate) {
    for (long press = 0; press < 1000; press++) {
      loop.send(press);
      loop.advance(SECOND / frameRate);
    }
    ticks(1);
    assertThat(deliveries.stream().map(delivery -> delivery[0]))
        .isEqualTo(LongStream.range(0, 1000).boxed().toList());
  }

  @Test
  void ticksOfOneFrameHaveTheirOwnNumbersAndInputs() {
    List<String> seen = new ArrayList<>();
    inUpdate =
        running -> {
          seen.add(running.time().tick() + "+" + running.time().ticksBehind());
          if (running.time().tick() == 1) {
            assertThat(running.send("echo")).isEqualTo(2);
          }
        };
    ticks(20);
    assertThat(seen).startsWith("0+19", "1+18", "2+17").endsWith("19+0");
    assertThat(calls).containsExactly("echo@2");
    assertThat(loop.time().tick()).isEqualTo(20);
  }

  @Test
  void inputsOfATickKeepTheirOrderAndALateOneSaysWhereItWent() {
    ticks(5);
    assertThat(
            List.of(
                loop.sendAt(7, "a"),
                loop.sendAt(2, "b"),
                loop.send("c"),
                loop.sendAt(5, "d"),
                loop.sendAt(7, "e")))
        .containsExactly(7L, 5L, 5L, 5L, 7L);
    loop.time().afterTicks(0, () -> calls.add("timer"));
    ticks(3);
    assertThat(calls).containsExactly("b@5", "c@5", "d@5", "timer", "a@7", "e@7");
  }

  @Test
  void theyWaitWhilePaused() {
    loop.pause();
    loop.send("a");
    ticks(10);
    assertThat(calls).isEmpty();
    loop.step(1);
    ticks(0);
    assertThat(calls).containsExactly("a@0");
  }

  @Test
  void anExceptionCostsNoOtherHookInputOrUpdate() {
    inUpdate = running -> calls.add("update");
    loop.send("bad");
    loop.send("good");
    ticks(1);
    assertThat(calls).containsExactly("bad@0", "error", "second hook", "good@0", "update");
  }

  @Test
  void withNoHandlerItStopsTheLoopBeforeTheUpdates() {
    inUpdate = running -> calls.add("update");
    Loop strict = ListenerLoop.builder(new Listener()).clock(clock).build();
    strict.send("bad");
    assertThatIllegalStateException().isThrownBy(strict::run);
    assertThat(calls).containsExactly("bad@0");
    assertThat(strict.metrics().errors()).isOne();
  }

  @Test
  void refusals() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> loop.send(1.5))
        .withMessageContainingAll("ListenerLoop", "java.lang.Double");
    assertThatNullPointerException().isThrownBy(() -> loop.send(null));
    for (int i = 0; i < 10_000; i++) {
      loop.sendAt(Long.MAX_VALUE, "far off");
    }
    assertThatThrownBy(() -> loop.send("now"))
        .isInstanceOf(RejectedExecutionException.class)
        .hasMessageContaining("10000");
    ticks(1);
    loop.close();
    assertThat(List.of(loop.send("late"), loop.sendAt(9, 1.5))).containsOnly(-1L);
    assertThat(calls).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void sendersThatRaceWithTicksAndTheStopLoseAndDoubleNothing(Driving driving) {
    for (int round = 0; round < 30; round++) {
      deliveries.clear();
      Loop racing = ListenerLoop.builder(new Listener()).clock(clock).build();
      Map<Long, Long> promised = new ConcurrentHashMap<>();
      AtomicLong numbers = new AtomicLong();
      Runnable sender =
          () -> {
            for (long number = numbers.getAndIncrement();
                number < 2000;
                number = numbers.getAndIncrement()) {
              promised.put(number, racing.send(number));
            }
          };
      inUpdate =
          running ->
              (numbers.get() > 1000 ? (Runnable) running::stop : (Runnable) Thread::onSpinWait)
                  .run();
      Executor ownThread = task -> new Thread(task).start();
      CompletableFuture<Void> senders =
          CompletableFuture.allOf(
              CompletableFuture.runAsync(sender, ownThread),
              CompletableFuture.runAsync(sender, ownThread));
      driving.drive(racing, clock, 17 * MILLI);
      senders.join();
      promised.values().removeIf(tick -> tick == -1);
      assertThat(
              deliveries.stream()
                  .collect(Collectors.toMap(delivery -> delivery[0], delivery -> delivery[1])))
          .isEqualTo(promised);
    }
  }
}
