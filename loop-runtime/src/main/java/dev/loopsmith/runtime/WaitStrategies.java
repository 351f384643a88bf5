package dev.loopsmith.runtime;

import dev.loopsmith.internal.BuiltInStrategy;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.plugins.Candidate;
import dev.loopsmith.runtime.core.plugins.Catalog;
import dev.loopsmith.runtime.core.plugins.Kind;
import dev.loopsmith.runtime.core.plugins.Problem;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The wait strategies that were found, where, and what failed to load. It holds no file open. As a
 * program, it prints that list and the plugins that watch a loop, for the plugin directory given as
 * its argument.
 */
public final class WaitStrategies {
  /** A strategy that works. */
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

  /** A plugin that does not work. */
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

  private final List<Strategy> strategies = new ArrayList<>();
  private final List<Strategy> watchers = new ArrayList<>();
  private final List<Failure> failures = new ArrayList<>();

  private WaitStrategies(@Nullable Path pluginDirectory) {
    for (BuiltInStrategy builtIn : BuiltInStrategy.values()) {
      strategies.add(new Strategy(builtIn.id(), builtIn.description(), "built in"));
    }
    list(Catalog.discover(Kind.STRATEGY, pluginDirectory), strategies);
    list(Catalog.discover(Kind.WATCHER, pluginDirectory), watchers);
  }

  private void list(Catalog catalog, List<Strategy> rows) {
    for (Candidate plugin : catalog.plugins()) {
      rows.add(new Strategy(plugin.name(), plugin.description(), plugin.origin()));
    }
    for (Problem problem : catalog.problems()) {
      Failure failure = new Failure(problem.origin(), problem.reason());
      // Both kinds report a jar that cannot be read.
      if (!failures.contains(failure)) {
        failures.add(failure);
      }
    }
  }

  /**
   * Searches the class path, the module path and the folder that the system property {@code
   * loopsmith.plugins} names, if it is set.
   */
  public static WaitStrategies discover() {
    return new WaitStrategies(SystemProperties.path("plugins"));
  }

  /**
   * Searches the class path, the module path and this folder.
   *
   * @throws IllegalArgumentException if there is no such folder
   */
  public static WaitStrategies discover(Path pluginDirectory) {
    return new WaitStrategies(Checks.notNull("pluginDirectory", pluginDirectory));
  }

  /** Returns the built-ins, then the plugins by name. */
  public List<Strategy> strategies() {
    return Collections.unmodifiableList(strategies);
  }

  /** Returns the names of {@link #strategies()}. */
  public List<String> names() {
    return Collections.unmodifiableList(
        strategies.stream().map(Strategy::name).collect(Collectors.toList()));
  }

  /** Returns what failed to load, of either kind of plugin. */
  public List<Failure> failures() {
    return Collections.unmodifiableList(failures);
  }

  /**
   * Returns a table with a line for each strategy, each plugin that watches a loop, and each
   * failure.
   */
  @Override
  public String toString() {
    String row =
        "%-" + widthOf(Strategy::name) + "s  %-" + widthOf(Strategy::description) + "s  %s";
    StringJoiner table = new StringJoiner(System.lineSeparator());
    for (Strategy strategy : strategies) {
      table.add(String.format(row, strategy.name(), strategy.description(), strategy.origin()));
    }
    if (!watchers.isEmpty()) {
      table.add("Plugins that watch a loop, for -Dloopsmith.use:");
    }
    for (Strategy watcher : watchers) {
      table.add(String.format(row, watcher.name(), watcher.description(), watcher.origin()));
    }
    for (Failure failure : failures) {
      table.add("FAILED " + failure.origin() + ": " + failure.reason());
    }
    return table.toString();
  }

  private int widthOf(Function<Strategy, String> column) {
    return Stream.concat(strategies.stream(), watchers.stream())
        .map(column)
        .mapToInt(String::length)
        .max()
        .orElse(0);
  }

  /** Prints the table. Exits with 2 if the arguments are wrong or the folder cannot be read. */
  public static void main(String[] args) {
    try {
      if (args.length > 1 || (args.length == 1 && args[0].startsWith("-"))) {
        throw new IllegalArgumentException(
            "Usage: java dev.loopsmith.runtime.WaitStrategies [PLUGIN_DIRECTORY]");
      }
      System.out.println(args.length == 0 ? discover() : discover(Paths.get(args[0])));
    } catch (IllegalArgumentException | UncheckedIOException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    }
  }
}
