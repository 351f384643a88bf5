package dev.loopsmith.examples.breakout;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WorldTest {
  private final World world = new World();

  @Test
  void theAutopilotClearsALevel() {
    world.autopilot = true;
    for (int step = 0; step < 120 * 600 && world.level == 1; step++) {
      world.update(1 / 120.0);
    }
    assertThat(world.level).isEqualTo(2);
    assertThat(world.score).isEqualTo(2100);
  }

  @Test
  void threeMissesEndTheGameAndALaunchBeginsAnother() {
    world.steering = -1;
    for (int step = 0; step < 120 * 600 && world.lives > 0; step++) {
      world.launch();
      world.update(1 / 120.0);
    }
    assertThat(world.lives).isZero();
    world.launch();
    assertThat(world.lives).isEqualTo(3);
    assertThat(world.score).isZero();
  }
}
