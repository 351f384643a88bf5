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

/** The plugins' strategies that work, under names that do not clash, and every problem met. */
public final class Catalog {
  private static final Set<String> WARNED_OF = Collections.newSetFromMap(new ConcurrentHashMap<>());

  private final Map<String, Candidate> byName = new TreeMap<>();
  private final List<Problem> problems = new ArrayList<>();

  /**
   * The strategy called {@code wanted} is not tried out, since it is about to be used in earnest.
   */
  private Catalog(@Nullable Path directory, boolean relist, String wanted) {
    Findings findings = new Findings();
    findings.addAll(ApplicationProviders.find());
    if (directory != null) {
      findings.addAll(PluginDirectory.at(directory).findings(relist));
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
      // Letting one win would make the game's pacing depend on how files happen to sort.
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

  public static Catalog discover(@Nullable Path directory) {
    return new Catalog(directory, true, "");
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
          new Catalog(directory, false, name).warnOfProblems();
        }
        return NamedStrategy.builtIn(builtIn);
      }
    }
    return Facilities.get("plugin called \"" + name + "\"", () -> findAndOpen(name, directory));
  }

  private static NamedStrategy findAndOpen(String name, @Nullable Path directory) {
    Catalog catalog = new Catalog(directory, false, name);
    return (catalog.byName.containsKey(name) ? catalog : new Catalog(directory, true, name))
        .openPlugin(name, directory != null);
  }

  private NamedStrategy openPlugin(String name, boolean hasDirectory) {
    Candidate candidate = byName.remove(name);
    if (candidate == null) {
      throw new IllegalArgumentException(refusal(name, hasDirectory));
    }
    NamedStrategy strategy;
    try {
      strategy = candidate.open();
    } catch (Throwable failure) {
      problems.add(0, candidate.creationProblem(failure));
      throw new IllegalArgumentException(refusal(name, hasDirectory), failure);
    }
    warnOfProblems();
    return strategy;
  }

  private String refusal(String name, boolean hasDirectory) {
    List<String> names = new ArrayList<>(StrategyNames.BUILT_IN);
    names.addAll(byName.keySet());
    StringBuilder message =
        new StringBuilder("There is no working wait strategy called \"" + name + "\".");
    StrategyNames.nearest(name, names)
        .ifPresent(near -> message.append(" Did you mean \"").append(near).append("\"?"));
    message.append(" The strategies are: ").append(String.join(", ", names)).append('.');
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
        Log.warn("Skipped a wait-strategy plugin. " + problem);
      }
    }
  }

  public Collection<Candidate> plugins() {
    return byName.values();
  }

  public List<Problem> problems() {
    return problems;
  }
}
