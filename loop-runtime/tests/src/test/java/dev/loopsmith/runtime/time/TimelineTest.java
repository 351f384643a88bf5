package dev.loopsmith.runtime.time;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TimelineTest {
  private static List<Double> play(Timeline timeline, long seed) {
    Random random = new Random(seed);
    List<Double> seen = new ArrayList<>();
    Stretch time = new Stretch();
    for (int frame = 0; frame < 300; frame++) {
      time.clear();
      time.addPlay(
          random.nextInt(40) == 0 ? 900_000_000 : random.nextLong(15_500_000, 17_500_000), 1);
      timeline.setUpdatesPerSecond(frame % 100 == 98 ? 5 : 60);
      timeline.beginFrame(
          time,
          1e9 / 60,
          frame % 200 > 50 ? (seed - 1) * 1e10 + frame * 3e7 : PacedTime.NO_REFERENCE);
      while (timeline.isInstantDue() && !timeline.isOutOfSteps()) {
        timeline.takeInstant(new boolean[2]);
        seen.add(timeline.main().seconds());
      }
      if (timeline.isInstantDue()) {
        timeline.cutFrameShort();
      }
      timeline.draw();
      seen.addAll(
          List.of(
              timeline.alpha(0), timeline.alpha(1), timeline.gameNanos(), timeline.droppedNanos()));
    }
    return seen;
  }

  @ParameterizedTest
  @EnumSource
  void aCopyGoesOnAsItsOriginalDoesAndSharesNothingWithIt(Timing timing) {
    Timeline original =
        new Timeline(Policy.of(timing, 2, true), new PacedTime(250, true), new double[] {60, 7});
    play(original, 1);
    Timeline copy = new Timeline(original);
    assertThat(play(original, 2)).isEqualTo(play(copy, 2));
  }
}
