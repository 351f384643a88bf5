package dev.loopsmith.runtime.core.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.loopsmith.Timing;
import dev.loopsmith.runtime.core.played.Grids;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Ten steps a second, with a lag limit of 250 ms. */
class TimelineTest {
  private Grids grids;
  private Timeline timeline;

  private void use(Timing timing) {
    grids = new Grids(timing, new double[] {10}, 0);
    timeline = new Timeline(timing, 1, 250, false, grids);
  }

  /** Returns the length of each step in a frame of this length, in milliseconds. */
  private List<Long> frame(long millis) {
    Stretch time = new Stretch();
    time.addPlay(millis * 1_000_000, 1);
    timeline.beginFrame(time, 100e6, Timeline.NO_REFERENCE);
    List<Long> steps = new ArrayList<>();
    boolean[] stepped = new boolean[1];
    while (timeline.isDue(grids.nextInstantNanos(timeline.measuredEndNanos()))
        && !timeline.isOutOfTicks()) {
      timeline.reach(grids.takeInstant(timeline.measuredEndNanos(), stepped), grids, stepped, true);
      steps.add(Math.round(grids.main().seconds() * 1000));
    }
    timeline.draw();
    return steps;
  }

  @Test
  void fixedStepsLeaveTheRestToAlpha() {
    use(Timing.FIXED);
    assertThat(frame(240)).containsExactly(100L, 100L);
    assertThat(timeline.alpha(Grids.MAIN_RATE)).isCloseTo(0.4, within(1e-9));
    assertThat(frame(70)).containsExactly(100L);
    assertThat(timeline.alpha(Grids.MAIN_RATE)).isCloseTo(0.1, within(1e-9));
  }

  @Test
  void whatIsBeyondAPeriodAndTheLagLimitIsDropped() {
    use(Timing.FIXED);
    assertThat(frame(1000)).hasSize(3);
    assertThat(timeline.droppedNanos()).isEqualTo(650e6);
  }

  @Test
  void aVariableStepIsAsLongAsItsFrame() {
    use(Timing.VARIABLE);
    assertThat(frame(240)).containsExactly(240L);
  }

  @Test
  void semiFixedCutsAFrameIntoSlices() {
    use(Timing.SEMI_FIXED);
    assertThat(frame(240)).containsExactly(100L, 100L, 40L);
  }

  @Test
  void aLateFrameSkipsOnlySoMany() {
    use(Timing.FRAME_SKIP);
    assertThat(frame(340)).hasSize(2);
  }
}
