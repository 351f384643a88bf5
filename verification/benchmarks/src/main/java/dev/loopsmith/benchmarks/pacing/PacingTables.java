package dev.loopsmith.benchmarks.pacing;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Prints the results as Markdown. */
final class PacingTables {
  private PacingTables() {}

  static void print(Map<Scenario, Map<String, Measurement>> results) {
    List<Measurement.Figure> figures = List.of(Measurement.Figure.values());
    results.forEach(
        (scenario, row) -> {
          System.out.println("\n### " + scenario + "\n");
          System.out.println(
              figures.stream().map(figure -> figure.heading).collect(joining(" | ", "| | ", " |")));
          System.out.println("|---|" + "--:|".repeat(figures.size()));
          row.forEach(
              (name, result) ->
                  System.out.println(
                      figures.stream()
                          .map(figure -> String.format(Locale.ROOT, "%.2f", result.median(figure)))
                          .collect(joining(" | ", "| " + name + " | ", " |"))));
        });
  }
}
