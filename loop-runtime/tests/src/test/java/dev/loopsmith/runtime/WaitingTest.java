package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.generated.Inside;
import dev.loopsmith.runtime.journal.Journal;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WaitingTest {
  @ParameterizedTest
  @EnumSource
  void aTickThatWaitsIsLateAndIsHeldToTheLagLimit(Timing timing) {
    Game game = new Game();
    Loop loop = game.builder(timing, 50).maxLagMillis(100).build();
    Journal journal = Inside.of(loop).journal();
    journal.waitAt(10);
    for (int frame = 0; frame < 500; frame++) {
      loop.advance(20 * MILLI);
    }
    assertThat(List.of(game.updates, game.frames)).containsExactly(10L, 500L);
    journal.waitAt(Long.MAX_VALUE);
    for (int frame = 0; frame < 10; frame++) {
      loop.advance(20 * MILLI);
    }
    assertThat(loop.metrics().gameTime()).isEqualTo(Duration.ofMillis(200 + 100 + 200));
    assertThat(loop.metrics().droppedTime()).isEqualTo(Duration.ofMillis(9700));
  }
}
