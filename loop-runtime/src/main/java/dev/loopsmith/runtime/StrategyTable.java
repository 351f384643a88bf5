package dev.loopsmith.runtime;

import dev.loopsmith.internal.BuiltInStrategy;
import dev.loopsmith.runtime.core.plugins.Candidate;
import dev.loopsmith.runtime.core.plugins.Catalog;
import dev.loopsmith.runtime.core.plugins.Problem;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The work of {@link WaitStrategies}, which has one version for Java 8 and one with records. */
final class StrategyTable {
  private final List<WaitStrategies.Strategy> strategies = new ArrayList<>();
  private final List<WaitStrategies.Failure> failures = new ArrayList<>();

  StrategyTable(@Nullable Path pluginDirectory) {
    Catalog catalog = Catalog.discover(pluginDirectory);
    for (BuiltInStrategy builtIn : BuiltInStrategy.values()) {
      strategies.add(new WaitStrategies.Strategy(builtIn.id(), builtIn.description(), "built in"));
    }
    for (Candidate plugin : catalog.plugins()) {
      strategies.add(
          new WaitStrategies.Strategy(plugin.name(), plugin.description(), plugin.origin()));
    }
    for (Problem problem : catalog.problems()) {
      failures.add(new WaitStrategies.Failure(problem.origin(), problem.reason()));
    }
  }

  List<WaitStrategies.Strategy> strategies() {
    return Collections.unmodifiableList(strategies);
  }

  List<String> names() {
    return Collections.unmodifiableList(
        strategies.stream().map(WaitStrategies.Strategy::name).collect(Collectors.toList()));
  }

  List<WaitStrategies.Failure> failures() {
    return Collections.unmodifiableList(failures);
  }

  @Override
  public String toString() {
    String row =
        "%-"
            + widthOf(WaitStrategies.Strategy::name)
            + "s  %-"
            + widthOf(WaitStrategies.Strategy::description)
            + "s  %s";
    StringJoiner table = new StringJoiner(System.lineSeparator());
    for (WaitStrategies.Strategy strategy : strategies) {
      table.add(String.format(row, strategy.name(), strategy.description(), strategy.origin()));
    }
    for (WaitStrategies.Failure failure : failures) {
      table.add("FAILED " + failure.origin() + ": " + failure.reason());
    }
    return table.toString();
  }

  private int widthOf(Function<WaitStrategies.Strategy, String> column) {
    return strategies.stream().map(column).mapToInt(String::length).max().orElse(0);
  }

  /** Prints the table for a command line, and returns whether that worked. */
  static boolean print(String[] args) {
    try {
      if (args.length > 1 || (args.length == 1 && args[0].startsWith("-"))) {
        throw new IllegalArgumentException(
            "Usage: java dev.loopsmith.runtime.WaitStrategies [PLUGIN_DIRECTORY]");
      }
      System.out.println(
          new StrategyTable(
              args.length == 0 ? SystemProperties.path("plugins") : Paths.get(args[0])));
      return true;
    } catch (IllegalArgumentException | UncheckedIOException e) {
      System.err.println(e.getMessage());
      return false;
    }
  }
}
