package dev.loopsmith.runtime.generated;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.loopsmith.Timing;
import org.junit.jupiter.api.Test;

class VersionTest {
  @Test
  void aLoopFromAnotherVersionOfTheProcessorIsRefused() {
    assertThatIllegalStateException()
        .isThrownBy(() -> new LoopSpec("PongLoop", Timing.FIXED, "9.1.0"))
        .withMessageContainingAll("PongLoop", "9.1.0", LoopSpec.VERSION, "rebuild");
  }
}
