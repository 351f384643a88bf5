package dev.loopsmith.runtime.core.plugins;

import dev.loopsmith.internal.StrategyNames;
import dev.loopsmith.internal.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What a search for providers turned up, good and bad. */
final class Findings {
  private final List<Candidate> candidates = new ArrayList<>();

  /** By their text, so that each is there once. */
  private final Map<String, Problem> problems = new LinkedHashMap<>();

  List<Candidate> candidates() {
    return candidates;
  }

  Collection<Problem> problems() {
    return problems.values();
  }

  void addAll(Findings other) {
    candidates.addAll(other.candidates);
    problems.putAll(other.problems);
  }

  void add(Problem problem) {
    problems.put(problem.toString(), problem);
  }

  /** Asks a provider for its name, and adds it or what is wrong with it. */
  void examine(Kind kind, Object provider, String origin, Candidate.Source source) {
    String type = provider.getClass().getName();
    String step = "name()";
    ClassLoader usual = ContextLoader.swap(provider.getClass().getClassLoader());
    try {
      String name =
          StrategyNames.normalize(
              Objects.requireNonNull(kind.nameOf(provider), "it returned null"));
      step = "description()";
      String description = Objects.toString(kind.descriptionOf(provider), "");
      if (name.isEmpty()) {
        add(new Problem(origin, "name() of " + type + " is blank. Give it a name"));
      } else if (kind.builtInNames().contains(name)) {
        add(
            new Problem(
                origin, type + " takes the built-in name \"" + name + "\". Give it another"));
      } else {
        candidates.add(
            new Candidate(
                kind, name, Text.strip(description).replaceAll("\\s+", " "), origin, source));
      }
    } catch (Throwable failure) {
      add(Problem.of(origin, step + " of " + type + " failed", failure));
    } finally {
      ContextLoader.swap(usual);
    }
  }
}
