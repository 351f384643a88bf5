package dev.loopsmith.examples.benchmarks.pacing;

import java.util.Locale;
import java.util.Map;

/** Prints the results as Markdown, and holds {@code adaptive} to its targets. */
final class PacingTables {
  private PacingTables() {}

  static void print(Map<Scenario, Map<String, Measurement>> results) {
    results.forEach(
        (scenario, row) -> {
          System.out.println("\n### " + scenario + "\n");
          System.out.println(
              "| Contender | Rate, Hz | p50, us | p95, us | p99, us | Max, us | CPU waiting, % | Neighbour p50, us | Neighbour p99, us |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|");
          row.forEach(
              (name, result) ->
                  System.out.printf(
                      Locale.ROOT,
                      "| %s | %.2f | %.1f | %.1f | %.0f | %.0f | %.2f | %.0f | %.0f |%n",
                      name,
                      result.rate(),
                      result.errorMicros(50),
                      result.errorMicros(95),
                      result.errorMicros(99),
                      result.errorMicros(100),
                      result.waitCpuPercent(),
                      result.neighbourMicros(50),
                      result.neighbourMicros(99)));
        });
    System.out.println(
        "\n### Targets for adaptive\n\n| Scenario | Target | Measured | Limit | |\n|---|---|--:|--:|---|");
    results.forEach(PacingTables::printTargets);
  }

  private static void printTargets(Scenario scenario, Map<String, Measurement> row) {
    Measurement adaptive = row.get("adaptive");
    Measurement gdx = row.get(Peer.LIBGDX.label);
    Measurement bare = row.get(Peer.BARE_SPIN.label);
    Measurement spin = row.get("spin");
    if (adaptive == null || gdx == null || bare == null) {
      return;
    }
    if (scenario.load() == Scenario.Load.IDLE) {
      verdict(
          scenario, "CPU: 1/5 of libGDX's", adaptive.waitCpuPercent(), gdx.waitCpuPercent() / 5);
      verdict(
          scenario,
          "p50: a bare spin's + 2 us",
          adaptive.errorMicros(50),
          bare.errorMicros(50) + 2);
      verdict(
          scenario, "p95: libGDX's + 15 us", adaptive.errorMicros(95), gdx.errorMicros(95) + 15);
      verdict(
          scenario,
          "Aim, CPU: 1/10 of libGDX's",
          adaptive.waitCpuPercent(),
          gdx.waitCpuPercent() / 10);
      verdict(
          scenario,
          "Aim, p99: twice a bare spin's",
          adaptive.errorMicros(99),
          bare.errorMicros(99) * 2);
      if (scenario.rate() == 60 && spin != null) {
        verdict(
            scenario, "CPU: 1/50 of spin's", adaptive.waitCpuPercent(), spin.waitCpuPercent() / 50);
      }
    } else if (scenario.rate() == 60) {
      verdict(
          scenario, "p95: 1/10 of libGDX's", adaptive.errorMicros(95), gdx.errorMicros(95) / 10);
      verdict(
          scenario,
          "Aim, p99: 1/10 of libGDX's",
          adaptive.errorMicros(99),
          gdx.errorMicros(99) / 10);
    }
  }

  private static void verdict(Scenario scenario, String target, double measured, double limit) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %.2f | %.2f | %s |%n",
        scenario,
        target,
        measured,
        limit,
        measured <= limit ? "met" : "missed");
  }
}
