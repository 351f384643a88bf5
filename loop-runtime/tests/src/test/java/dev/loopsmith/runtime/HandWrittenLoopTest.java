package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.LoopMetrics;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class HandWrittenLoopTest {
  private final ManualClock clock = new ManualClock(Long.MAX_VALUE - SECOND);

  @Test
  void thePacerNeitherRoundsNorLetsOversleepAddUp() throws InterruptedException {
    try (FramePacer pacer = new FramePacer(59.951, clock, nanos -> clock.advance(nanos + MILLI))) {
      long total = pacer.awaitNextFrame();
      for (int frame = 0; frame < 59_951; frame++) {
        total += pacer.awaitNextFrame();
      }
      assertThat(total).isEqualTo(1000 * SECOND + MILLI);
      assertThat(pacer.wakeErrorNanos()).isEqualTo(MILLI);
    }
  }

  @Test
  void thePacerMakesNoBurstAfterAStallAndFollowsANewRate() throws InterruptedException {
    try (FramePacer pacer = new FramePacer(100, clock)) {
      pacer.awaitNextFrame();
      clock.advance(SECOND + 3 * MILLI);
      assertThat(pacer.awaitNextFrame()).isEqualTo(SECOND + 3 * MILLI);
      assertThat(pacer.wakeErrorNanos()).isZero();
      assertThat(pacer.awaitNextFrame()).isEqualTo(7 * MILLI);
      pacer.setFramesPerSecond(20);
      assertThat(pacer.awaitNextFrame()).isEqualTo(50 * MILLI);
      Thread.currentThread().interrupt();
      assertThatThrownBy(pacer::awaitNextFrame).isInstanceOf(InterruptedException.class);
      assertThat(pacer.awaitNextFrame()).isEqualTo(50 * MILLI);
    }
  }

  @Test
  void theMeterMeasuresAlone() {
    FrameMeter meter = new FrameMeter(clock);
    int intervals = 0;
    for (int frame = 0; frame <= 100; frame++) {
      meter.beginFrame(7);
      for (int step = 0; step < 2; step++) {
        clock.advance(MILLI);
        meter.updated();
      }
      clock.advance(3 * MILLI);
      meter.rendered();
      intervals += meter.endFrame() ? 1 : 0;
      clock.advance(15 * MILLI);
    }
    LoopMetrics metrics = meter.metrics();
    assertThat(intervals).isEqualTo(2);
    assertThat(metrics.framesPerSecond()).isEqualTo(50);
    assertThat(metrics.updatesPerSecond()).isEqualTo(100);
    assertThat(metrics.load()).isEqualTo(0.25);
    assertThat(metrics.updateTime().p99()).isEqualTo(Duration.ofMillis(2));
    assertThat(metrics.wakeError().max()).isEqualTo(Duration.ofNanos(7));
    assertThatIllegalStateException()
        .isThrownBy(meter::rendered)
        .withMessageContaining("beginFrame()");
  }
}
