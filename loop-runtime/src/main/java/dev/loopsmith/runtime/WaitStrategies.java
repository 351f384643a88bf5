package dev.loopsmith.runtime;

import dev.loopsmith.runtime.core.control.Checks;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The wait strategies that were found, where, and what failed to load. It holds no file open. As a
 * program, it prints that list for the plugin directory given as its argument.
 */
public final class WaitStrategies {
  /** A strategy that works. It is a record on Java 17 and newer. */
  public static final class Strategy {
    private final String name;
    private final String description;
    private final String origin;

    /** Holds these values. */
    public Strategy(String name, String description, String origin) {
      this.name = name;
      this.description = description;
      this.origin = origin;
    }

    /** Returns what selects it, in lower case. */
    public String name() {
      return name;
    }

    /** Returns one line, which may be empty. */
    public String description() {
      return description;
    }

    /** Returns {@code built in}, or its file, folder or module. */
    public String origin() {
      return origin;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Strategy
          && Objects.equals(name, ((Strategy) other).name)
          && Objects.equals(description, ((Strategy) other).description)
          && Objects.equals(origin, ((Strategy) other).origin);
    }

    @Override
    public int hashCode() {
      return Objects.hash(name, description, origin);
    }

    @Override
    public String toString() {
      return "Strategy[name=" + name + ", description=" + description + ", origin=" + origin + "]";
    }
  }

  /** A plugin that does not work. It is a record on Java 17 and newer. */
  public static final class Failure {
    private final String origin;
    private final String reason;

    /** Holds these values. */
    public Failure(String origin, String reason) {
      this.origin = origin;
      this.reason = reason;
    }

    /** Returns its file, folder or module. */
    public String origin() {
      return origin;
    }

    /** Returns the cause and, where it is known, the fix. */
    public String reason() {
      return reason;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Failure
          && Objects.equals(origin, ((Failure) other).origin)
          && Objects.equals(reason, ((Failure) other).reason);
    }

    @Override
    public int hashCode() {
      return Objects.hash(origin, reason);
    }

    @Override
    public String toString() {
      return "Failure[origin=" + origin + ", reason=" + reason + "]";
    }
  }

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
