package dev.loopsmith.nativewait;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.runtime.ManualClock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NativeWaitTest {
  private static final long MILLI = 1_000_000;

  private final List<String> calls = new ArrayList<>();
  private final ManualClock clock = new ManualClock();

  /** Notes the settings, and where the kernel would sleep, moves the clock. */
  private final class Linux implements SystemTimer, LinuxTimer.ThreadSettings {
    private final LinuxTimer timer = new LinuxTimer(this);
    private boolean inUse;

    @Override
    public void beginWait(long nanos) {
      timer.beginWait(nanos);
    }

    @Override
    public void sleep(long nanos) {
      inUse = true;
      // The permit ends the park at once.
      LockSupport.unpark(Thread.currentThread());
      timer.sleep(nanos);
      clock.advance(nanos);
    }

    @Override
    public void close() {
      timer.close();
    }

    @Override
    public void removeSlack() {
      calls.add("no slack");
    }

    @Override
    public void shortenSlice(boolean shortened) {
      calls.add(shortened ? "short" : "usual");
    }

    @Override
    public void restore() {
      calls.add("restore");
    }
  }

  /** Ways to cut up a wait, any of which {@code adaptive} is free to choose. */
  enum Parks {
    WHOLE,
    LATE,
    HALVED,
    NAPS;

    long of(long remainingNanos) {
      return switch (this) {
        case WHOLE -> remainingNanos;
        case LATE -> remainingNanos + MILLI;
        case HALVED -> (remainingNanos + 1) / 2;
        case NAPS -> Math.min(remainingNanos, MILLI / 4);
      };
    }
  }

  @ParameterizedTest
  @EnumSource
  void theSliceIsShortOnlyWhileWaitsAreLong(Parks parks) throws InterruptedException {
    Linux linux = new Linux();
    try (NativeWait wait = waitOn(linux, parks)) {
      for (long millis : new long[] {3, 13, 8, 3, 8}) {
        calls.add(millis + " ms");
        for (int frame = 0; frame < 100; frame++) {
          idleUntil(clock.nanoTime() + millis * MILLI, wait);
        }
      }
    }
    assertThat(calls)
        .containsExactly(
            "3 ms", "no slack", "13 ms", "short", "8 ms", "3 ms", "usual", "8 ms", "restore");
  }

  @ParameterizedTest
  @EnumSource
  void onBusyCoresAt60HzTheSliceStaysShort(Parks parks) throws InterruptedException {
    // Every fifth frame's work is held up by two of the scheduler's ticks.
    long[] workMillis = {2, 5, 3, 4, 13};
    try (NativeWait wait = waitOn(new Linux(), parks)) {
      long start = clock.nanoTime();
      for (int frame = 0; frame < 600; frame++) {
        clock.advance(workMillis[frame % workMillis.length] * MILLI);
        idleUntil(start + (frame + 1) * 1000L * MILLI / 60, wait);
        assertThat(calls).as("after frame %d", frame).containsExactly("no slack", "short");
      }
    }
  }

  /** Returns once the timer has been opened, which another thread does. */
  private NativeWait waitOn(Linux linux, Parks parks) throws InterruptedException {
    NativeWait wait =
        new NativeWait(() -> linux, clock::nanoTime, sleep -> nanos -> sleep.idle(parks.of(nanos)));
    while (!linux.inUse) {
      wait.idle(1);
    }
    return wait;
  }

  private void idleUntil(long deadline, NativeWait wait) throws InterruptedException {
    while (clock.nanoTime() < deadline) {
      wait.idle(deadline - clock.nanoTime());
    }
  }

  @Test
  void aRefusedCallIsSaidOnceAndUndoneAndTheWaitGoesOn() throws InterruptedException {
    Logger logger = Logger.getLogger("dev.loopsmith");
    logger.setFilter(record -> !calls.add(record.getMessage()));
    for (boolean refusesSettings : new boolean[] {true, false}) {
      CountDownLatch undone = new CountDownLatch(1);
      SystemTimer refusing =
          new SystemTimer() {
            @Override
            public void beginWait(long nanos) {
              if (refusesSettings) {
                throw new UnsupportedOperationException("no");
              }
            }

            @Override
            public void sleep(long nanos) {
              if (!refusesSettings) {
                throw new UnsupportedOperationException("no");
              }
            }

            @Override
            public void close() {
              undone.countDown();
            }
          };
      try (NativeWait wait = new NativeWait(() -> refusing, System::nanoTime, sleep -> sleep)) {
        while (undone.getCount() > 0) {
          wait.idle(3_000_000);
        }
        wait.idle(3_000_000);
      }
    }
    logger.setFilter(null);
    assertThat(calls).singleElement().asString().contains("waits as \"adaptive\"", "no");
  }
}
