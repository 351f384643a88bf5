package dev.loopsmith.runtime.core.pacing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FineTimerTest {
  @Test
  void onWindowsOneDaemonSleepsUntilTheLastLoopEnds() throws InterruptedException {
    FineTimer timer = new FineTimer("Windows 11");
    timer.hold();
    Thread sleeper = timer.sleeper();
    timer.hold();
    timer.release();
    assertThat(timer.sleeper()).isSameAs(sleeper);
    assertThat(sleeper.isDaemon() && sleeper.isAlive()).isTrue();
    timer.release();
    sleeper.join();
    assertThat(timer.sleeper()).isNull();
    assertThat(FineTimer.SLEEP_MILLIS % 10).isNotZero();
  }

  @Test
  void elsewhereThereIsNoThread() {
    FineTimer timer = new FineTimer("Darwin");
    timer.hold();
    assertThat(timer.sleeper()).isNull();
  }
}
