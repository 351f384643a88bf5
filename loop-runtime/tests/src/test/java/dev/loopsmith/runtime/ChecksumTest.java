package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Checksum;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.ReplayException;
import dev.loopsmith.Update;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChecksumTest {
  @TempDir Path folder;
  private final List<Exception> errors = new ArrayList<>();

  @LoopConfig(name = "SumsLoop")
  static final class Sums {
    @Checksum int a;
    @Checksum int b;
    @Checksum int c;
    @Checksum int d;
    long tick;
    long throwingTick = -1;
    long buggyTick = -1;

    @Checksum
    int risky() throws IOException {
      if (tick == throwingTick) {
        throw new IOException("unreadable");
      }
      return 0;
    }

    @Update
    void update(Loop loop) {
      tick = loop.time().tick();
      if (tick == buggyTick) {
        a = b = d = 1;
      } else if (tick == 9) {
        loop.stop();
      }
    }
  }

  private void run(boolean recording, long throwingTick, long buggyTick) {
    Sums game = new Sums();
    game.throwingTick = throwingTick;
    game.buggyTick = buggyTick;
    LoopBuilder<SumsLoop> builder =
        SumsLoop.builder(game).clock(new ManualClock()).onError(errors::add);
    Path file = folder.resolve("sums.replay");
    (recording ? builder.record(file) : builder.replay(file)).build().run();
  }

  @Test
  void everyMemberThatDiffersIsNamed() {
    run(true, -1, -1);
    assertThatThrownBy(() -> run(false, -1, 4))
        .hasMessage("The replay differs from the recording after tick 4, in a, b, d")
        .isInstanceOfSatisfying(
            ReplayException.class, failure -> assertThat(failure.member()).isEqualTo("a"));
  }

  @Test
  void oneThatThrowsOnlyInTheReplayDiffersWhateverOnErrorSays() {
    run(true, -1, -1);
    assertThatThrownBy(() -> run(false, 4, -1))
        .isInstanceOf(ReplayException.class)
        .hasMessageEndingWith("tick 4, in risky")
        .hasRootCauseMessage("unreadable");
    assertThat(errors).isEmpty();
  }

  @Test
  void oneThatThrewInTheRecordingGoesToOnErrorBothTimes() {
    run(true, 4, -1);
    run(false, 4, -1);
    assertThat(errors)
        .extracting(Exception::getMessage)
        .containsExactly("unreadable", "unreadable");
  }
}
