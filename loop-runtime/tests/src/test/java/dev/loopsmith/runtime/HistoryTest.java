package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.loopsmith.Loop;
import dev.loopsmith.Timing;
import java.time.Duration;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HistoryTest {
  @Property(seed = "10", tries = 300)
  void theSameInputsAtTheSameTicksGiveTheSameHistory(
      @ForAll long seed, @ForAll Driving driving, @ForAll boolean skipping) {
    Story calm = Story.under(Timing.FIXED);
    sendScript(calm.builder().build(), seed).run();

    Random random = new Random(seed);
    Story wild = Story.under(skipping ? Timing.FRAME_SKIP : Timing.FIXED);
    wild.disturb(random);
    LoopBuilder<? extends Loop> builder = wild.builder().maxLagMillis(random.nextInt(3) * 200L);
    double frameRate = random.nextDouble(5, 300);
    if (!skipping) {
      builder.framesPerSecond(frameRate);
    }
    driving.drive(sendScript(builder.build(), seed), wild.clock, (long) (1e9 / frameRate));

    assertThat(wild.history).hasSizeGreaterThan(300).isEqualTo(calm.history);
  }

  private static Loop sendScript(Loop loop, long seed) {
    Random random = new Random(seed);
    for (int i = 0; i < 60; i++) {
      loop.sendAt(random.nextInt(200), Story.randomCommand(random));
    }
    return loop;
  }

  @Test
  void aPlayerWhoJoinsLateHasTheSameTicks() {
    Story early = Story.under(Timing.FIXED);
    Story late = Story.under(Timing.FIXED);
    early.lastTick = 1200;
    late.lastTick = 1200;
    early.builder().build().run();
    Loop loop = late.builder().firstTick(1003).build();
    assertThat(loop.time().tick()).isEqualTo(1003);
    loop.run();
    assertThat(late.history.subList(1, late.history.size()))
        .isEqualTo(early.history.stream().dropWhile(line -> !line.startsWith("1003 ")).toList());
    assertThat(loop.metrics().updates()).isEqualTo(198);
    assertThat(loop.metrics().gameTime()).isEqualTo(Duration.ofMillis(3300));
    assertThatIllegalArgumentException()
        .isThrownBy(late.builder().firstTick(Long.MAX_VALUE)::build)
        .withMessageContaining("firstTick");
  }
}
