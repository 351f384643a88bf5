package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;
import dev.loopsmith.LoopTimer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimerTest {
  private final Game game = new Game();
  private final List<String> calls = new ArrayList<>();
  private final Loop loop =
      game.fixed(60).maxLagMillis(Long.MAX_VALUE).onError(failure -> calls.add("error")).build();
  private final LoopTime time = loop.time();

  private Runnable noting(String name) {
    return () -> calls.add(name + "@" + time.tick());
  }

  private void runThroughTick(long tick) {
    while (time.tick() <= tick) {
      loop.advance(16_666_667);
    }
  }

  @ParameterizedTest
  @CsvSource({"110, 10000", "1, 1100000"})
  void aRepeatNeverDrifts(long millis, long expected) {
    long[] runs = {0};
    time.every(Duration.ofMillis(millis), () -> runs[0]++);
    runThroughTick(1100 * 60);
    assertThat(runs[0]).isEqualTo(expected);
  }

  @Test
  void aTimerCountsGameTimeThroughAPauseAndFastForward() {
    runThroughTick(6);
    LoopTimer timer = time.after(Duration.ofSeconds(3), noting("due"));
    runThroughTick(66);
    loop.pause();
    loop.advance(60 * SECOND);
    assertThat(timer.remaining()).isEqualTo(Duration.ofSeconds(2));
    loop.resume();
    loop.setSpeed(7);
    runThroughTick(300);
    assertThat(calls).containsExactly("due@187");
    assertThat(timer.isPending() || timer.cancel()).isFalse();
    assertThat(timer.remaining()).isZero();
  }

  @Test
  void thoseDueTogetherRunByDueTimeThenAsSet() {
    time.afterTicks(3, noting("a"));
    time.after(Duration.ofMillis(50), noting("b"));
    time.everyTicks(3, noting("c"));
    time.after(Duration.ofMillis(45), noting("d"));
    time.after(Duration.ofMillis(40), noting("e"));
    time.after(Duration.ofMillis(51), noting("f"));
    runThroughTick(6);
    assertThat(calls).containsExactly("e@3", "d@3", "a@3", "b@3", "c@3", "f@4", "c@6");
  }

  @Test
  void ticksStayTicksWhenTheRateChanges() {
    LoopTimer inTicks = time.afterTicks(60, noting("ticks"));
    time.after(Duration.ofSeconds(1), noting("second"));
    loop.setUpdatesPerSecond(20);
    assertThat(inTicks.remaining()).isEqualTo(Duration.ofSeconds(3));
    runThroughTick(60);
    assertThat(calls).containsExactly("second@20", "ticks@60");
  }

  @Test
  void aTimerMayCancelItselfAndOthersAndSetNewOnes() {
    List<LoopTimer> timers = new ArrayList<>();
    timers.add(
        time.everyTicks(
            10,
            () -> {
              timers.forEach(timer -> calls.add("" + timer.cancel()));
              time.after(Duration.ZERO, noting("zero"));
              time.afterTicks(3, noting("three"));
            }));
    timers.add(time.afterTicks(10, noting("never")));
    runThroughTick(30);
    assertThat(calls).containsExactly("true", "true", "zero@11", "three@13");
  }

  @Test
  void oneThatThrowsLosesNoOtherAndKeepsItsPlace() {
    time.everyTicks(1, () -> Integer.parseInt("none"));
    time.afterTicks(1, noting("next"));
    runThroughTick(2);
    assertThat(calls).containsExactly("error", "next@1", "error");
    assertThat(game.updates).isEqualTo(3);
  }

  @Property(seed = "11", tries = 50)
  void anyMixOfSettingAndCancellingRunsTheRestInOrder(@ForAll long seed) {
    Random random = new Random(seed);
    Loop own = new Game().fixed(60).maxLagMillis(Long.MAX_VALUE).build();
    List<Long> ran = new ArrayList<>();
    Map<Long, LoopTimer> pending = new TreeMap<>();
    for (int i = 0; i < 500; i++) {
      long ticks = random.nextInt(100);
      long key = ticks * 1000 + i;
      pending.put(key, own.time().afterTicks(ticks, () -> ran.add(key)));
      if (random.nextInt(3) == 0) {
        pending.remove(List.copyOf(pending.keySet()).get(random.nextInt(pending.size()))).cancel();
      }
    }
    own.advance(2 * SECOND);
    assertThat(ran).isEqualTo(List.copyOf(pending.keySet()));
  }

  @Test
  void refusals() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> time.after(Duration.ofNanos(-1), () -> {}));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> time.every(Duration.ZERO, () -> {}))
        .withMessageContaining("everyTicks");
    assertThatIllegalArgumentException().isThrownBy(() -> time.everyTicks(0, () -> {}));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> time.alpha(10))
        .withMessageContaining("rates: 60.0");
    assertThat(time.after(Duration.ofSeconds(Long.MAX_VALUE), noting("never")).isPending())
        .isTrue();
    runThroughTick(1);
    assertThatThrownBy(CompletableFuture.runAsync(() -> time.afterTicks(1, () -> {}))::join)
        .hasMessageContaining("another thread");
    assertThat(calls).isEmpty();
  }
}
