package dev.loopsmith.runtime.core.driver;

import dev.loopsmith.runtime.core.platform.Watchdog;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Ends the loops whose pool has cancelled their next frame, which a pool tells nobody. */
final class PoolWatch {
  private static final long NANOS_BETWEEN_CHECKS = 250_000_000;

  private static final Set<PoolDriver> DRIVERS = ConcurrentHashMap.newKeySet();
  private static @Nullable Future<?> checks;

  private PoolWatch() {}

  static synchronized void add(PoolDriver driver) {
    DRIVERS.add(driver);
    if (checks == null) {
      checks = Watchdog.every(NANOS_BETWEEN_CHECKS, PoolWatch::check);
    }
  }

  static synchronized void remove(PoolDriver driver) {
    DRIVERS.remove(driver);
    if (DRIVERS.isEmpty() && checks != null) {
      checks.cancel(false);
      checks = null;
    }
  }

  private static void check() {
    List<PoolDriver> abandoned = new ArrayList<>();
    for (PoolDriver driver : DRIVERS) {
      if (driver.isAbandoned()) {
        abandoned.add(driver);
        remove(driver);
      }
    }
    if (!abandoned.isEmpty()) {
      // Not on the watchdog's thread, which a stop hook must not hold up, and not on a daemon.
      Thread thread = new Thread(() -> abandoned.forEach(PoolDriver::endIfIdle), "loopsmith-stop");
      thread.setDaemon(false);
      thread.start();
    }
  }
}
