package dev.loopsmith.examples.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.ManualClock;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class SynthesizerTest {
  private static int underrunsInTenMinutes(boolean following) {
    ManualClock clock = new ManualClock();
    Synthesizer synthesizer = new Synthesizer(new ModelledCard(clock));
    Loop loop =
        (following ? synthesizer.builder() : SynthesizerLoop.builder(synthesizer))
            .clock(clock)
            .metricsIntervalMillis(1_000_000)
            .build();
    loop.time().after(Duration.ofMinutes(10), loop::stop);
    loop.run();
    return synthesizer.underruns;
  }

  @Test
  void theCardRunsDryUnlessItIsFollowed() {
    assertThat(underrunsInTenMinutes(true)).isZero();
    // The card gains 3 s, and each refill buys 83 ms.
    assertThat(underrunsInTenMinutes(false)).isBetween(35, 37);
  }

  @Test
  void playGoesOnAfterFastForwardWithOneRefill() {
    ManualClock clock = new ManualClock();
    Synthesizer synthesizer = new Synthesizer(new ModelledCard(clock));
    Loop loop = synthesizer.builder().clock(clock).metricsIntervalMillis(1_000_000).build();
    loop.time().after(Duration.ofSeconds(2), () -> loop.setSpeed(2));
    loop.time().after(Duration.ofSeconds(4), () -> loop.setSpeed(1));
    while (clock.nanoTime() < 20e9) {
      clock.advance(loop.poll());
    }
    assertThat(loop.time().seconds()).isCloseTo(2 + 19 * 1.005, within(0.1));
    assertThat(synthesizer.underruns).isOne();
  }
}
