package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Checksum;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.input.InputState;
import dev.loopsmith.state.Unsaved;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ReleasedKeysTest {
  @LoopConfig(name = "OldHandLoop", updatesPerSecond = 50)
  static final class OldHand {
    @LoopPart(order = -1)
    final InputState input = new InputState();

    @LoopPart final InputState paused = new InputState();
    LoopSnapshot slot;
    @Checksum int slowPresses;
    @Checksum int ticksHeld;
    @Unsaved int loads;

    @Update
    void update(Loop loop) {
      if (input.wasPressed(1)) {
        slot = loop.history().snapshot();
        loop.time().of(paused).pause();
      } else if (input.wasPressed(2)) {
        loads++;
        loop.history().restore(slot);
      }
      ticksHeld += paused.isDown(1) ? 1 : 0;
    }

    @Update(perSecond = 10)
    void think() {
      slowPresses += input.wasPressed(3) ? 1 : 0;
    }
  }

  /** Release 0.3.0 recorded key 1, then 2 held for five ticks, then five taps of 3. */
  @Test
  void aRecordingHasTheRepeatedLoadsMissedEdgesAndStuckKeyThatItWasPlayedWith() throws Exception {
    Path file = Path.of(getClass().getResource("/edges-0.3.0.replay").toURI());
    OldHand game = new OldHand();
    OldHandLoop.builder(game).clock(new ManualClock()).replay(file).build().run();
    assertThat(game.loads).isEqualTo(5);
    assertThat(game.slowPresses).isEqualTo(1);
    assertThat(game.ticksHeld).isEqualTo(32);
  }
}
