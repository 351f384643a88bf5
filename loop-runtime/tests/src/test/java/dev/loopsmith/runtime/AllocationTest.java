package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.loopsmith.FrameTimings;
import dev.loopsmith.LoopListener;
import dev.loopsmith.Timing;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;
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
}
