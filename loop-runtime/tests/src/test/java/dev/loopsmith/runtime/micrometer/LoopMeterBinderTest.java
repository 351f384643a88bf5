package dev.loopsmith.runtime.micrometer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.Game;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class LoopMeterBinderTest {
  @Test
  void aHungLoopShows() {
    Game game = new Game();
    MeterRegistry registry = new SimpleMeterRegistry();
    game.update =
        loop -> {
          new LoopMeterBinder(loop, "lobby").bindTo(registry);
          game.clock.advance(60 * Game.SECOND);
          assertThat(registry.get("loopsmith.frame.age").timeGauge().value(TimeUnit.SECONDS))
              .isEqualTo(60);
        };
    game.fixed(50).build().advance(20 * Game.MILLI);
    assertThat(game.updates).isOne();
  }

  @Test
  void metersFollowTheLoop() {
    Game game = new Game();
    MeterRegistry registry = new SimpleMeterRegistry();
    try (Loop loop = game.fixed(50).build()) {
      new LoopMeterBinder(loop, "lobby", Tags.of("region", "eu")).bindTo(registry);
      game.render = game.work(5 * Game.MILLI);
      game.stopAfter(2);
      loop.run();

      assertThat(
              registry
                  .get("loopsmith.updates")
                  .tags("loop", "lobby", "region", "eu")
                  .functionCounter()
                  .count())
          .isEqualTo(100);
      assertThat(registry.get("loopsmith.time.game").functionCounter().count()).isEqualTo(2);
      assertThat(registry.get("loopsmith.load").gauge().value()).isEqualTo(0.25);
      assertThat(
              registry
                  .get("loopsmith.render.time")
                  .tag("phi", "0.99")
                  .timeGauge()
                  .value(TimeUnit.MILLISECONDS))
          .isEqualTo(5);
      assertThat(registry.getMeters())
          .allSatisfy(
              meter -> assertThat(meter.getId().getName()).matches("loopsmith(\\.[a-z]+)+"));
    }
  }

  @Test
  void aRestartedRoomTakesOverItsNameAndAClosedBinderLeavesNothing() {
    MeterRegistry registry = new SimpleMeterRegistry();
    List<LoopMeterBinder> binders = new ArrayList<>();
    for (int updates : new int[] {9, 2}) {
      Loop loop = new Game().fixed(50).build();
      loop.advance(updates * 20L * Game.MILLI);
      binders.add(new LoopMeterBinder(loop, "room"));
      binders.get(binders.size() - 1).bindTo(registry);
    }
    int meters = registry.getMeters().size();
    binders.get(0).close();
    assertThat(registry.getMeters()).hasSize(meters);
    assertThat(registry.get("loopsmith.updates").functionCounter().count()).isEqualTo(2);
    binders.get(1).close();
    assertThat(registry.getMeters()).isEmpty();
  }
}
