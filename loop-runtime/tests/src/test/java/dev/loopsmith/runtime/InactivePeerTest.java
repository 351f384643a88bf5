package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.Update;
import org.junit.jupiter.api.Test;

class InactivePeerTest {
  private static final long STEP = 10_000_000;

  private final ManualClock clock = new ManualClock();

  @LoopConfig(name = "UnfocusedPeerLoop", updatesPerSecond = 100)
  static class Peer {
    @Update
    void update() {}
  }

  private LoopBuilder<UnfocusedPeerLoop> builder() {
    return UnfocusedPeerLoop.builder(new Peer()).clock(clock);
  }

  /** Returns the ticks in a second with no focus, when each frame confirms all that have run. */
  private long ticksInASecond(LoopBuilder<UnfocusedPeerLoop> builder) {
    try (Loop loop = builder.rollback(2).build()) {
      loop.setActive(false);
      while (clock.nanoTime() <= 100 * STEP) {
        loop.rollback().confirm(loop.time().tick() - 1);
        long waitNanos = loop.poll();
        assertThat(waitNanos).isPositive();
        clock.advance(waitNanos);
      }
      return loop.time().tick();
    }
  }

  @Test
  void theGameGoesOnAtItsRate() {
    assertThat(ticksInASecond(builder())).isEqualTo(100);
  }

  @Test
  void anUncappedGameDrawsOnlyOnceATick() {
    assertThat(ticksInASecond(builder().framesPerSecond(LoopConfig.UNCAPPED))).isEqualTo(100);
  }

  @Test
  void aGameThatAsksToPauseDoes() {
    assertThat(ticksInASecond(builder().pauseWhenInactive(true))).isZero();
  }

  @Test
  void aGameThatAsksForFewFramesGetsThem() {
    assertThat(ticksInASecond(builder().inactiveFramesPerSecond(2))).isBetween(1L, 6L);
  }
}
