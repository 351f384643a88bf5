package dev.loopsmith.examples.audio;

import static org.assertj.core.api.Assertions.assertThat;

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
    assertThat(underrunsInTenMinutes(false)).isGreaterThan(1000);
  }
}
