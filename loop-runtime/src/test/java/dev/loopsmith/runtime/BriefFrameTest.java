package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopListener;
import dev.loopsmith.LoopMetrics;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A listener turns off the short cut for brief frames, so a loop with one shows the full way. */
class BriefFrameTest {
  @Property(tries = 60, seed = "5")
  void theShortCutChangesNothing(@ForAll long seed, @ForAll Driving driving) {
    assertThat(play(seed, driving, false)).isEqualTo(play(seed, driving, true));
  }

  private static List<Object> play(long seed, Driving driving, boolean listened) {
    Random random = new Random(seed);
    Game game = new Game(random.nextLong(1L << 40));
    List<Object> seen = new ArrayList<>();
    game.beforeFrame = loop -> disturb(loop, random);
    game.render =
        loop -> {
          seen.add(List.of(game.updates, game.alpha, game.elapsedNanos()));
          game.clock.advance(random.nextLong(random.nextInt(40) == 0 ? 40_000_000 : 2_000_000));
        };
    LoopBuilder<Loop> builder =
        game.fixed(60)
            .framesPerSecond(LoopConfig.UNCAPPED)
            .metricsIntervalMillis(70)
            .maxLagMillis(random.nextBoolean() ? 0 : 250);
    if (listened) {
      builder.listener(new LoopListener() {});
    }
    Loop loop = builder.build();
    game.stopAfter(2);
    driving.drive(loop, game.clock, 1);
    for (LoopMetrics metrics : game.reports) {
      seen.add(
          List.of(
              metrics.toString(),
              metrics.frames(),
              metrics.realTime(),
              metrics.pausedTime(),
              metrics.droppedTime(),
              metrics.load(),
              metrics.frameTime().p95(),
              metrics.renderTime().p50()));
    }
    return seen;
  }

  private static void disturb(Loop loop, Random random) {
    switch (random.nextInt(200)) {
      case 0 -> {
        loop.pause();
        loop.step(2);
      }
      case 1, 2, 3, 4 -> loop.resume();
      case 5 -> loop.setSpeed(random.nextInt(8) / 2.0);
      case 6 -> loop.setUpdatesPerSecond(20 + random.nextInt(200));
      case 7 -> loop.setFramesPerSecond(300);
      case 8, 9, 10 -> loop.setFramesPerSecond(LoopConfig.UNCAPPED);
      default -> {}
    }
  }
}
