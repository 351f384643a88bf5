package dev.loopsmith.runtime.core.platform;

import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Apart from the events, because loading an event class starts up the flight recorder. */
@NewerJava
public final class FlightRecording {
  private static final String MODULE = "jdk.jfr";
  private static final long NANOS_BETWEEN_LOOKS = 1_000_000_000;

  private static volatile boolean readable = Platform.HAS_MODULES && Java9.canRead(MODULE);

  // A modular game starts without the module, and jcmd loads it later with no notice.
  private static final @Nullable Future<?> LOOKS =
      !readable && Platform.HAS_MODULES && Java9.isInImage(MODULE)
          ? Watchdog.every(NANOS_BETWEEN_LOOKS, FlightRecording::look)
          : null;

  private FlightRecording() {}

  public static boolean hasStarted() {
    return readable && jdk.jfr.FlightRecorder.isInitialized();
  }

  private static void look() {
    Class<?> recorder = Platform.jdkClass("jdk.jfr.FlightRecorder");
    if (recorder != null && LOOKS != null) {
      Java9.readModuleOf(recorder);
      readable = true;
      LOOKS.cancel(false);
    }
  }
}
