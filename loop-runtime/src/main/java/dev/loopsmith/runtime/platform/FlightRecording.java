package dev.loopsmith.runtime.platform;

/** Apart from the events, because loading an event class starts up the flight recorder. */
@NewerJava
public final class FlightRecording {
  private static final boolean HAS_JFR = Platform.HAS_MODULES && Java9.canRead("jdk.jfr");

  private FlightRecording() {}

  public static boolean hasStarted() {
    return HAS_JFR && jdk.jfr.FlightRecorder.isInitialized();
  }
}
