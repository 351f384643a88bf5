package dev.loopsmith.benchmarks.pacing;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** The figures of several trials, of which it gives the medians. */
final class Measurement {
  enum Figure {
    RATE("Rate, Hz"),
    CPU("CPU waiting, %"),
    ERROR_P50("Error p50, us"),
    ERROR_P95("p95"),
    ERROR_P99("p99"),
    FIRST_P95("First second p95"),
    STRETCH_P95("Work stretched p95, us"),
    STRETCH_P99("p99");

    final String heading;

    Figure(String heading) {
      this.heading = heading;
    }
  }

  private final Map<Figure, List<Double>> trials = new EnumMap<>(Figure.class);

  /** Adds a trial's line, which has a number for each figure. */
  void add(String line) {
    Iterator<String> numbers = List.of(line.split(" ", -1)).iterator();
    for (Figure figure : Figure.values()) {
      trials
          .computeIfAbsent(figure, unused -> new ArrayList<>())
          .add(Double.valueOf(numbers.next()));
    }
  }

  double median(Figure figure) {
    List<Double> sorted = trials.getOrDefault(figure, List.of()).stream().sorted().toList();
    return sorted.get(sorted.size() / 2);
  }
}
