package dev.loopsmith.examples.nativewait;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;

class NativeWaitTest {
  private final List<String> calls = new ArrayList<>();

  @Test
  void theSliceIsShortOnlyWhileWaitsAreLong() {
    LinuxTimer timer =
        new LinuxTimer(
            new LinuxTimer.ThreadSettings() {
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
            });
    for (long millis : new long[] {3, 13, 8, 3}) {
      calls.add(millis + " ms");
      for (int frame = 0; frame < 100; frame++) {
        // The permit ends each park at once.
        LockSupport.unpark(Thread.currentThread());
        timer.sleep(millis * 1_000_000);
      }
    }
    timer.close();
    assertThat(calls)
        .containsExactly("3 ms", "no slack", "13 ms", "short", "8 ms", "3 ms", "usual", "restore");
  }

  @Test
  void aRefusedCallIsSaidOnceAndUndoneAndTheWaitGoesOn() throws InterruptedException {
    Logger logger = Logger.getLogger("dev.loopsmith");
    logger.setFilter(record -> !calls.add(record.getMessage()));
    for (int loop = 0; loop < 2; loop++) {
      CountDownLatch undone = new CountDownLatch(1);
      SystemTimer refusing =
          new SystemTimer() {
            @Override
            public void sleep(long nanos) {
              throw new UnsupportedOperationException("no");
            }

            @Override
            public void close() {
              undone.countDown();
            }
          };
      try (NativeWait wait = new NativeWait(() -> refusing)) {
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
