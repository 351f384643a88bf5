package dev.loopsmith.examples.breakout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.ManualClock;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class BreakoutTest {
  private final Breakout game = new Breakout(new ImagePen());
  private final Loop loop =
      BreakoutLoop.builder(game)
          .clock(new ManualClock())
          .seed(1)
          .stopOnExit(false)
          .maxLagMillis(1000)
          .build();

  private void playUntil(BooleanSupplier done) {
    for (int frame = 0; !done.getAsBoolean(); frame++) {
      assertThat(frame).as("seconds of play").isLessThan(600);
      loop.advance(1_000_000_000);
    }
  }

  @Test
  void theAutopilotClearsALevel() {
    Keys.change(loop, "KeyA", true);
    playUntil(() -> game.world.level == 2);
    assertThat(game.world.score).isGreaterThanOrEqualTo(2100);
  }

  @Test
  void aPowerUpRunsOut() {
    Keys.change(loop, "KeyA", true);
    playUntil(() -> game.world.wide);
    playUntil(() -> !game.world.wide);
    assertThat(game.scene).isInstanceOf(Play.class);
  }

  @Test
  void threeMissesEndTheGameAndTheTitleComesBack() {
    Keys.change(loop, "ArrowLeft", true);
    playUntil(
        () -> {
          Keys.change(loop, "Space", true);
          return game.scene instanceof GameOver;
        });
    long overAt = loop.time().tick();
    playUntil(() -> game.scene instanceof Title);
    assertThat(loop.time().tick() - overAt).isBetween(240L, 480L);
    assertThat(game.world.lives).isZero();
  }

  /** The file is also the fixture of format 1. Never record it again: add another. */
  @Test
  void aRecordedGameComesOutTheSame() {
    Breakout replayed = new Breakout(new ImagePen());
    Path file = Path.of("src/test/resources/format-1.replay");
    BreakoutLoop.builder(replayed)
        .clock(new ManualClock())
        .framesPerSecond(1)
        .replay(file)
        .build()
        .run();
    assertThat(replayed.world.score).isEqualTo(440);
  }
}
