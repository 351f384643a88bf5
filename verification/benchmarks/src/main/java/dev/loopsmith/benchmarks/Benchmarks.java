package dev.loopsmith.benchmarks;

import dev.loopsmith.benchmarks.history.ChangesBenchmark;
import dev.loopsmith.benchmarks.history.HistoryBenchmark;
import dev.loopsmith.benchmarks.history.RollbackBenchmark;
import dev.loopsmith.benchmarks.match.MatchBenchmark;
import dev.loopsmith.benchmarks.pacing.PacingBenchmark;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The command line of all the benchmarks. */
@Command(
    name = "benchmarks",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    showDefaultValues = true,
    subcommands = {
      PacingBenchmark.class,
      FrameCostReport.class,
      AllocationBenchmark.class,
      MotionBenchmark.class,
      RecordBenchmark.class,
      StartBenchmark.class,
      StopBenchmark.class,
      TimerBenchmark.class,
      PartBenchmark.class,
      HistoryBenchmark.class,
      RollbackBenchmark.class,
      ChangesBenchmark.class,
      MatchBenchmark.class,
      CodeBenchmark.class,
      InspectorBenchmark.class,
      ProcessorBenchmark.class
    })
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    System.exit(
        new CommandLine(new Benchmarks()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }
}
