package dev.loopsmith.runtime;

import dev.loopsmith.runtime.driver.Checks;
import dev.loopsmith.runtime.pacing.BuiltInStrategy;
import dev.loopsmith.runtime.plugins.Catalog;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The wait strategies that were found, where, and what failed to load. It holds no file open. As a
 * program, it prints that list for the plugin directory given as its argument.
 */
public final class WaitStrategies {
  /**
   * A strategy that works.
   *
   * @param name what selects it, in lower case
   * @param description one line, which may be empty
   * @param origin {@code built in}, or its file, folder or module
   */
  public record Strategy(String name, String description, String origin) {}

  /**
   * A plugin that does not work.
   *
   * @param origin its file, folder or module
   * @param reason the cause and, where it is known, the fix
   */
  public record Failure(String origin, String reason) {}

  private final List<Strategy> strategies;
  private final List<Failure> failures;

  private WaitStrategies(Catalog catalog) {
    strategies =
        Stream.concat(
                Arrays.stream(BuiltInStrategy.values())
                    .map(builtIn -> new Strategy(builtIn.id(), builtIn.description(), "built in")),
                catalog.plugins().stream()
                    .map(
                        plugin ->
                            new Strategy(plugin.name(), plugin.description(), plugin.origin())))
            .toList();
    failures =
        catalog.problems().stream()
            .map(problem -> new Failure(problem.origin(), problem.reason()))
            .toList();
  }

  /**
   * Searches the class path, the module path and the folder that the system property {@code
   * loopsmith.plugins} names, if it is set.
   */
  public static WaitStrategies discover() {
    return new WaitStrategies(Catalog.discover(Catalog.directoryFromProperty()));
  }

  /**
   * Searches the class path, the module path and this folder.
   *
   * @throws IllegalArgumentException if there is no such folder
   */
  public static WaitStrategies discover(Path pluginDirectory) {
    return new WaitStrategies(Catalog.discover(Checks.notNull("pluginDirectory", pluginDirectory)));
  }

  /** Returns the built-ins, then the plugins by name. */
  public List<Strategy> strategies() {
    return strategies;
  }

  /** Returns the names of {@link #strategies()}. */
  public List<String> names() {
    return strategies.stream().map(Strategy::name).toList();
  }

  /** Returns what failed to load. */
  public List<Failure> failures() {
    return failures;
  }

  /** Returns a table with a line for each strategy and each failure. */
  @Override
  public String toString() {
    int nameWidth =
        strategies.stream().mapToInt(strategy -> strategy.name().length()).max().orElse(0);
    int descriptionWidth =
        strategies.stream().mapToInt(strategy -> strategy.description().length()).max().orElse(0);
    String row = "%-" + nameWidth + "s  %-" + descriptionWidth + "s  %s";
    return String.join(
        System.lineSeparator(),
        Stream.concat(
                strategies.stream()
                    .map(
                        strategy ->
                            row.formatted(
                                strategy.name(), strategy.description(), strategy.origin())),
                failures.stream()
                    .map(failure -> "FAILED " + failure.origin() + ": " + failure.reason()))
            .toList());
  }

  /** Prints the table. Exits with 2 if the arguments are wrong or the folder cannot be read. */
  public static void main(String[] args) {
    try {
      if (args.length > 1 || (args.length == 1 && args[0].startsWith("-"))) {
        throw new IllegalArgumentException(
            "Usage: java dev.loopsmith.runtime.WaitStrategies [PLUGIN_DIRECTORY]");
      }
      System.out.println(args.length == 0 ? discover() : discover(Path.of(args[0])));
    } catch (IllegalArgumentException | UncheckedIOException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    }
  }
}
