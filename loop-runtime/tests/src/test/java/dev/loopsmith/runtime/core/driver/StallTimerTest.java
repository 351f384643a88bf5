package dev.loopsmith.runtime.core.driver;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which time counts towards a stall. */
class StallTimerTest {
  private static final long GAP = 50 * MILLI;
  private static final long HALT = 10 * SECOND;

  private final StallTimer timer = new StallTimer(200 * MILLI);

  private int looksUntilOverdue(long realNanos, long clockNanos, long busyNanos) {
    int looks = 0;
    for (; !timer.isOverdue() && looks < 1000; looks++) {
      timer.look(realNanos, clockNanos, busyNanos);
    }
    return looks;
  }

  @ParameterizedTest
  @ValueSource(longs = {0, GAP})
  void aHangIsOverdueAtTheLimitWhetherOrNotTheClockMoves(long clockNanos) {
    assertThat(looksUntilOverdue(GAP, clockNanos, 0)).isEqualTo(4);
  }

  @ParameterizedTest
  @ValueSource(longs = {MILLI, 20 * MILLI, 200 * MILLI, 5 * SECOND})
  void aHaltIsNoStallUnderAnyLimit(long limitNanos) {
    StallTimer other = new StallTimer(limitNanos);
    other.look(HALT, HALT, 0);
    other.beganAgo(HALT);
    assertThat(other.isOverdue()).isFalse();
    other.look(HALT, HALT, 0);
    assertThat(other.isOverdue()).isFalse();
  }

  @Test
  void aHangKeepsItsTimeFromBeforeAHalt() {
    timer.look(GAP, GAP, 0);
    timer.look(GAP, GAP, 0);
    timer.look(HALT, HALT, 0);
    assertThat(looksUntilOverdue(GAP, GAP, 0)).isEqualTo(2);
  }

  @Test
  void aFrameThatReadTheClockBeforeAHaltIsNotBlamedForItsAge() {
    timer.look(HALT, HALT, 0);
    timer.look(GAP, GAP, 0);
    timer.beganAgo(HALT + GAP);
    assertThat(looksUntilOverdue(GAP, GAP, 0)).isEqualTo(3);
  }

  @Test
  void aHangIsFoundEvenIfEveryLookIsLate() {
    assertThat(looksUntilOverdue(HALT, HALT, 0)).isEqualTo(16);
  }

  @Test
  void slowHandlersCountButOneAloneMayHideAHalt() {
    assertThat(looksUntilOverdue(HALT, HALT, HALT - GAP)).isEqualTo(2);
  }

  @Test
  void aManualClocksLeapCountsEvenAtALateLook() {
    assertThat(looksUntilOverdue(SECOND, 60 * SECOND, 0)).isOne();
  }

  @Test
  void newWorkInheritsNoTime() {
    timer.look(GAP, 60 * SECOND, 0);
    timer.beganAgo(0);
    assertThat(looksUntilOverdue(GAP, GAP, 0)).isEqualTo(4);
  }
}
