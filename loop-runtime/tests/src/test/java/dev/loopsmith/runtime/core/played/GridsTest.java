package dev.loopsmith.runtime.core.played;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Timing;
import dev.loopsmith.runtime.core.life.Supervisor;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GridsTest {
  /** Spells each instant as its millisecond, with T for a tick and S for the other rate's step. */
  private static List<String> take(Grids grids, int instants, double measuredEndNanos) {
    List<String> taken = new ArrayList<>();
    boolean[] stepped = new boolean[2];
    for (int i = 0; i < instants; i++) {
      long millis = Math.round(grids.takeInstant(measuredEndNanos, stepped) / 1e6);
      taken.add(millis + (stepped[0] ? "T" : "") + (stepped[1] ? "S" : ""));
    }
    return taken;
  }

  @Test
  void stepsThatEndTogetherAreOneInstant() {
    Grids grids = new Grids(Timing.FIXED, new double[] {20, 30}, 0);
    assertThat(take(grids, 4, Supervisor.UNDECIDED)).containsExactly("33S", "50T", "67S", "100TS");
    assertThat(grids.nextTick()).isEqualTo(2);
  }

  @Test
  void aLaterFirstTickHasTheSameGrids() {
    Grids grids = new Grids(Timing.FIXED, new double[] {20, 30}, 1);
    assertThat(take(grids, 2, Supervisor.UNDECIDED)).containsExactly("67S", "100TS");
  }

  @Test
  void aNewRateCountsFromTheLastTick() {
    Grids grids = new Grids(Timing.FIXED, new double[] {20, 1}, 1);
    grids.setRate(10);
    assertThat(take(grids, 2, Supervisor.UNDECIDED)).containsExactly("150T", "250T");
  }

  @Test
  void aMeasuredTickEndsWhereItIsTold() {
    Grids grids = new Grids(Timing.VARIABLE, new double[] {20, 30}, 0);
    assertThat(take(grids, 3, 70e6)).containsExactly("33S", "67S", "70T");
    assertThat(grids.main().seconds()).isEqualTo(0.07);
  }
}
