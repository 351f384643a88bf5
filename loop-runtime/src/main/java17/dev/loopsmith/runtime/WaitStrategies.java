package dev.loopsmith.runtime;

import dev.loopsmith.runtime.core.control.Checks;
import java.nio.file.Path;
import java.util.List;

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

  private final StrategyTable table;

  private WaitStrategies(StrategyTable table) {
    this.table = table;
  }

  /**
   * Searches the class path, the module path and the folder that the system property {@code
   * loopsmith.plugins} names, if it is set.
   */
  public static WaitStrategies discover() {
    return new WaitStrategies(new StrategyTable(SystemProperties.path("plugins")));
  }

  /**
   * Searches the class path, the module path and this folder.
   *
   * @throws IllegalArgumentException if there is no such folder
   */
  public static WaitStrategies discover(Path pluginDirectory) {
    return new WaitStrategies(
        new StrategyTable(Checks.notNull("pluginDirectory", pluginDirectory)));
  }

  /** Returns the built-ins, then the plugins by name. */
  public List<Strategy> strategies() {
    return table.strategies();
  }

  /** Returns the names of {@link #strategies()}. */
  public List<String> names() {
    return table.names();
  }

  /** Returns what failed to load. */
  public List<Failure> failures() {
    return table.failures();
  }

  /** Returns a table with a line for each strategy and each failure. */
  @Override
  public String toString() {
    return table.toString();
  }

  /** Prints the table. Exits with 2 if the arguments are wrong or the folder cannot be read. */
  public static void main(String[] args) {
    if (!StrategyTable.print(args)) {
      System.exit(2);
    }
  }
}
