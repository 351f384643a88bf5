package dev.loopsmith.runtime.plugins;

import dev.loopsmith.internal.StrategyNames;
import dev.loopsmith.spi.WaitStrategyProvider;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.function.Function;

/** What a search for providers turned up, good and bad. */
final class Findings {
  /** {@code ServiceLoader} need not move on after a failure, so asking again has a limit. */
  private static final int MOST_FAILURES = 100;

  final List<Candidate> candidates = new ArrayList<>();
  final List<Problem> problems = new ArrayList<>();

  void addAll(Findings other) {
    candidates.addAll(other.candidates);
    problems.addAll(other.problems);
  }

  /** Lists a loader's providers without constructing them, and goes on past the broken ones. */
  static List<ServiceLoader.Provider<WaitStrategyProvider>> providersOf(
      ClassLoader loader, Consumer<Throwable> onFailure) {
    List<ServiceLoader.Provider<WaitStrategyProvider>> providers = new ArrayList<>();
    Iterator<ServiceLoader.Provider<WaitStrategyProvider>> found =
        ServiceLoader.load(WaitStrategyProvider.class, loader).stream().iterator();
    for (int failures = 0; failures < MOST_FAILURES; ) {
      try {
        if (!found.hasNext()) {
          break;
        }
        providers.add(found.next());
      } catch (Throwable failure) {
        failures++;
        onFailure.accept(failure);
      }
    }
    return providers;
  }

  /** Adds what a loader provides. {@code place} stands for the origin where no class loaded. */
  void search(
      ClassLoader loader,
      String place,
      Function<Class<?>, String> originOf,
      Function<WaitStrategyProvider, ProviderSource> sourceOf) {
    for (ServiceLoader.Provider<WaitStrategyProvider> provider :
        providersOf(
            loader, failure -> add(Problem.of(place, "a provider cannot be loaded", failure)))) {
      examine(provider, originOf.apply(provider.type()), sourceOf);
    }
  }

  private void examine(
      ServiceLoader.Provider<WaitStrategyProvider> found,
      String origin,
      Function<WaitStrategyProvider, ProviderSource> sourceOf) {
    String type = found.type().getName();
    String step = "the constructor";
    try {
      WaitStrategyProvider provider = found.get();
      step = "name()";
      String name =
          StrategyNames.normalize(Objects.requireNonNull(provider.name(), "it returned null"));
      step = "description()";
      String description = Objects.requireNonNullElse(provider.description(), "");
      if (name.isEmpty()) {
        add(new Problem(origin, "name() of " + type + " is blank. Give the strategy a name"));
      } else if (StrategyNames.BUILT_IN.contains(name)) {
        add(
            new Problem(
                origin, type + " takes the built-in name \"" + name + "\". Give it another"));
      } else {
        candidates.add(
            new Candidate(
                name,
                description.strip().replaceAll("\\s+", " "),
                origin,
                sourceOf.apply(provider)));
      }
    } catch (Throwable failure) {
      add(Problem.of(origin, step + " of " + type + " failed", failure));
    }
  }

  void add(Problem problem) {
    if (!problems.contains(problem)) {
      problems.add(problem);
    }
  }
}
