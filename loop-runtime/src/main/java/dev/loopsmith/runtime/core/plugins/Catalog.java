package dev.loopsmith.runtime.core.plugins;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.loopsmith.internal.BuiltInStrategy;
import dev.loopsmith.internal.StrategyNames;
import dev.loopsmith.runtime.core.pacing.NamedStrategy;
import dev.loopsmith.runtime.core.platform.Browser;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.platform.Log;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The providers of one kind that work, under names that do not clash, and every problem met. */
public final class Catalog {
  /** Makes what a loop uses of a provider. */
  interface Opener<T> {
    T open(Candidate candidate) throws ReflectiveOperationException;
  }

  private static final Set<String> WARNED_OF = Collections.newSetFromMap(new ConcurrentHashMap<>());

  private final Kind kind;
  private final Map<String, Candidate> byName = new TreeMap<>();
  private final List<Problem> problems = new ArrayList<>();

  /**
   * The strategy called {@code wanted} is not tried out, since it is about to be used in earnest.
   */
  private Catalog(Kind kind, @Nullable Path directory, boolean relist, String wanted) {
    this.kind = kind;
    Findings findings = new Findings();
    findings.addAll(ApplicationProviders.find(kind));
    if (directory != null) {
      findings.addAll(PluginDirectory.at(directory).findings(kind, relist));
    }
    problems.addAll(findings.problems());
    if (!findings.candidates().isEmpty()) {
      findings.candidates().stream()
          .collect(groupingBy(Candidate::name, TreeMap::new, toList()))
          .forEach((name, claimants) -> admit(name, claimants, wanted));
    }
  }

  private void admit(String name, List<Candidate> claimants, String wanted) {
    Candidate first = claimants.get(0);
    if (claimants.size() > 1) {
      // Letting one win would make the game depend on how files happen to sort.
      String others = claimants.stream().skip(1).map(Candidate::origin).collect(joining(" and "));
      problems.add(
          new Problem(
              first.origin(),
              "the name \""
                  + name
                  + "\" is also taken in "
                  + others
                  + ", so none of them is used. Keep only one"));
      return;
    }
    Problem problem = name.equals(wanted) ? null : first.tryOut();
    if (problem == null) {
      byName.put(name, first);
    } else {
      problems.add(problem);
    }
  }

  public static void requireDirectory(Path directory) {
    PluginDirectory.at(directory);
  }

  public static Catalog discover(Kind kind, @Nullable Path directory) {
    return new Catalog(kind, directory, true, "");
  }

  /**
   * Makes the named strategy, and warns once of each problem with the others.
   *
   * @throws IllegalArgumentException if no strategy of that name works
   */
  public static NamedStrategy open(String typedName, @Nullable Path directory) {
    String name =
        StrategyNames.normalize(
            Objects.requireNonNull(
                typedName, "waitStrategy is null, but must be a strategy's name"));
    for (BuiltInStrategy builtIn : BuiltInStrategy.values()) {
      if (builtIn.id().equals(name)) {
        if (!Browser.isTarget()) {
          new Catalog(Kind.STRATEGY, directory, false, name).warnOfProblems();
        }
        return NamedStrategy.builtIn(builtIn);
      }
    }
    return Facilities.get(
        "plugin called \"" + name + "\"",
        () -> findAndOpen(Kind.STRATEGY, name, directory, PluginStrategy::open));
  }

  static <T> T findAndOpen(Kind kind, String name, @Nullable Path directory, Opener<T> opener) {
    Catalog catalog = new Catalog(kind, directory, false, name);
    return (catalog.byName.containsKey(name) ? catalog : new Catalog(kind, directory, true, name))
        .openPlugin(name, directory != null, opener);
  }

  private <T> T openPlugin(String name, boolean hasDirectory, Opener<T> opener) {
    Candidate candidate = byName.remove(name);
    if (candidate == null) {
      throw new IllegalArgumentException(refusal(name, hasDirectory));
    }
    T opened;
    try {
      opened = opener.open(candidate);
    } catch (Throwable failure) {
      problems.add(0, candidate.creationProblem(failure));
      throw new IllegalArgumentException(refusal(name, hasDirectory), failure);
    }
    warnOfProblems();
    return opened;
  }

  private String refusal(String name, boolean hasDirectory) {
    List<String> names = names();
    StringBuilder message =
        new StringBuilder("There is no working " + kind.singular + " called \"" + name + "\".");
    StrategyNames.nearest(name, names)
        .ifPresent(near -> message.append(" Did you mean \"").append(near).append("\"?"));
    message.append(
        names.isEmpty()
            ? " No " + kind.plural + " were found."
            : " The " + kind.plural + " are: " + String.join(", ", names) + ".");
    if (!hasDirectory) {
      message.append(" To load plugins from a folder, name it with -Dloopsmith.plugins=DIR.");
    }
    if (!problems.isEmpty()) {
      message.append(" These plugins failed:");
      problems.forEach(problem -> message.append("\n  ").append(problem));
    }
    return message.toString();
  }

  private void warnOfProblems() {
    for (Problem problem : problems) {
      if (WARNED_OF.add(problem.toString())) {
        Log.warn("Skipped a plugin. " + problem);
      }
    }
  }

  /** Returns the built-in names, then the plugins'. */
  public List<String> names() {
    List<String> names = new ArrayList<>(kind.builtInNames());
    names.addAll(byName.keySet());
    return names;
  }

  public Collection<Candidate> plugins() {
    return byName.values();
  }

  public List<Problem> problems() {
    return problems;
  }
}
