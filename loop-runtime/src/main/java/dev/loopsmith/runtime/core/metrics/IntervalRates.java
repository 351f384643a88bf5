package dev.loopsmith.runtime.core.metrics;

/** Rates over the last interval and the last ten. */
final class IntervalRates {
  double framesPerSecond;
  double updatesPerSecond;
  double load;
  double averageFramesPerSecond;
  double averageUpdatesPerSecond;

  void copyFrom(IntervalRates other) {
    framesPerSecond = other.framesPerSecond;
    updatesPerSecond = other.updatesPerSecond;
    load = other.load;
    averageFramesPerSecond = other.averageFramesPerSecond;
    averageUpdatesPerSecond = other.averageUpdatesPerSecond;
  }
}
