package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.loopsmith.FrameTimings;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopListener;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.Timing;
import dev.loopsmith.Update;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AllocationTest {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final int FRAMES = 500;

  /** Takes the least of several stretches, since linking and recompiling allocate now and then. */
  @ParameterizedTest
  @EnumSource
  void aFrameAllocatesNothing(Timing timing) {
    for (Driving driving : List.of(Driving.RUN, Driving.POLL, Driving.ADVANCE)) {
      Game game = new Game();
      long[] totals = new long[5];
      LoopListener counter =
          new LoopListener() {
            @Override
            public void onFrame(FrameTimings frame) {
              if (frame.number() % FRAMES == 0) {
                totals[(int) (frame.number() / FRAMES) - 1] =
                    THREADS.getCurrentThreadAllocatedBytes();
              }
            }
          };
      game.stopAfter(totals.length * FRAMES / 50.0);
      game.onStart = loop -> loop.time().everyTicks(7, () -> {});
      game.update =
          loop -> loop.setSpeed(loop.time().alpha(50) + loop.time().seconds() < 0 ? 2 : 1);
      driving.drive(
          game.builder(timing, 50).metricsIntervalMillis(20).listener(counter).build(),
          game.clock,
          20 * MILLI);
      assertThat(totals).doesNotContain(0);
      assertThat(IntStream.range(1, totals.length).mapToLong(i -> totals[i] - totals[i - 1]).min())
          .as("%s", driving)
          .hasValue(0);
    }
  }

  @Test
  void aFullHistoryOfArraysAndOfStringsThatComeAndGoAllocatesNothing() {
    String[] pages = {"a".repeat(500), "b".repeat(500), "c".repeat(500)};
    byte[] bytes = new byte[30_000];
    Object[] state = {bytes, null};
    Carrier<Object[]> game =
        new Carrier<>(
            state,
            each -> {
              Arrays.fill(bytes, (byte) each.ticks);
              state[1] = pages[each.ticks % pages.length];
            });
    Loop loop = game.builder().keepHistory(Duration.ofMillis(200)).build();
    long least = Long.MAX_VALUE;
    for (int stretch = 0; stretch < 5; stretch++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      Carrier.play(loop, 100);
      least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }

  @LoopConfig(updatesPerSecond = 50)
  static final class Swarm {
    final List<int[]> bees = Stream.generate(() -> new int[2]).limit(100).toList();
    long shoves;

    @OnInput
    void shove(String word, LoopTime time) {
      time.once(word, () -> {});
      time.whenFinal(() -> {});
      shoves++;
    }

    @Update
    void fly(LoopTime time) {
      bees.get((int) (time.tick() % 100))[0] += (int) shoves;
    }
  }

  @Test
  void aFrameThatGoesBackAllocatesNothing() {
    Loop loop =
        AllocationTest_SwarmLoop.builder(new Swarm()).clock(new ManualClock()).rollback(8).build();
    Bout.play(loop, 8);
    long least = Long.MAX_VALUE;
    for (int stretch = 0; stretch < 5; stretch++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      for (int frame = 0; frame < FRAMES; frame++) {
        loop.rollback().submit(1, loop.time().tick() - 8, "shove");
        loop.rollback().confirm(loop.time().tick() - 8);
        Bout.play(loop, 1);
      }
      least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(loop.rollback().rerunTicks()).isEqualTo(5 * FRAMES * 8);
    assertThat(least).isZero();
  }
}
