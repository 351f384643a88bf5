package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Bout.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStop;
import dev.loopsmith.Update;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class InputPlayerTest {
  private static final List<String> HEARD =
      List.of("2 a by 0", "2 b by 1", "2 echo by 200", "2 c by 255", "3 7 by 1", "3 sent by 0");

  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;
  private final Table game = new Table();

  @LoopConfig(name = "TableLoop", updatesPerSecond = 50)
  static final class Table {
    final List<String> heard = new ArrayList<>();
    int playersOutsideInputs;

    @OnInput
    void hear(String word, Loop loop) {
      heard.add(loop.time().tick() + " " + word + " by " + loop.time().player());
      if (word.equals("echo")) {
        loop.send("sent");
      } else if (word.equals("fail")) {
        throw new IllegalStateException(word);
      }
    }

    /** A player's number travels as a byte too. */
    @OnInput
    void count(byte number, LoopTime time) {
      heard.add(time.tick() + " " + number + " by " + time.player());
    }

    @Update
    void update(LoopTime time) {
      playersOutsideInputs += time.player();
    }

    @OnStop
    void stop(LoopTime time) {
      playersOutsideInputs += time.player();
    }

    LoopBuilder<TableLoop> builder() {
      return TableLoop.builder(this).clock(new ManualClock());
    }
  }

  private static void playAndSubmitAfter(int ticks, Loop loop) {
    play(loop, ticks);
    loop.rollback().submit(255, 2, "c");
    loop.rollback().submit(200, 2, "echo");
    loop.rollback().submit(1, 2, "b");
    loop.rollback().submit(0, 2, "a");
    loop.rollback().submit(1, 3, (byte) 7);
    loop.rollback().confirm(9);
    play(loop, 10 - ticks);
    loop.close();
  }

  @Test
  void aPlainLoopsInputsAreOfPlayerZero() {
    Loop loop = game.builder().build();
    loop.send("echo");
    play(loop, 2);
    loop.close();
    assertThat(game.heard).containsExactly("0 echo by 0", "1 sent by 0");
  }

  @Test
  void aRerunKnowsWhoseEachInputIs() {
    Loop loop = game.builder().rollback(8).build();
    playAndSubmitAfter(6, loop);
    assertThat(loop.rollback().rerunTicks()).isPositive();
    assertThat(game.heard).isEqualTo(HEARD);
    assertThat(game.playersOutsideInputs).isZero();
  }

  @Test
  void soDoesTheSecondRunOfVerifying() {
    List<LoopDifference> found = new ArrayList<>();
    playAndSubmitAfter(0, game.builder().rollback(8).verify(found::add).build());
    assertThat(game.heard).isEqualTo(HEARD);
    assertThat(found).isEmpty();
  }

  @Test
  void soDoesAReplayThatIsVerifiedAndSought() {
    Path file = folder.resolve("table.replay");
    playAndSubmitAfter(6, new Table().builder().rollback(8).record(file).build());
    List<LoopDifference> found = new ArrayList<>();
    Loop replay =
        game.builder().replay(file).verify(found::add).keepHistory(Duration.ofSeconds(1)).build();
    play(replay, 6);
    assertThat(game.heard).isEqualTo(HEARD);
    replay.history().seek(3);
    play(replay, 8);
    replay.close();
    assertThat(game.heard).isEqualTo(HEARD);
    assertThat(found).isEmpty();
    assertThat(log.lines).isEmpty();
  }

  @Test
  void aHookThatFailsLeavesNoPlayerBehind() {
    Loop loop = game.builder().rollback(0).build();
    loop.rollback().submit(3, 0, "fail");
    loop.rollback().confirm(0);
    assertThatIllegalStateException().isThrownBy(() -> play(loop, 1));
    assertThat(game.playersOutsideInputs).isZero();
    assertThat(loop.time().player()).isZero();
  }
}
