package dev.loopsmith.runtime.core.plugins;

import java.util.Collections;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A provider that loaded and gave its name. */
public final class Candidate {
  /** Somewhere that a provider can be borrowed from. Each borrowing is given back once. */
  interface Source {
    Object borrow() throws ReflectiveOperationException;

    default void giveBack() {}

    /** Keeps the borrowed provider and its classes, even once all have been given back. */
    default void stayLoaded() {}
  }

  final Source source;
  private final Kind kind;
  private final String name;
  private final String description;
  private final String origin;
  private final Set<String> failures = Collections.newSetFromMap(new ConcurrentHashMap<>());
  private boolean tried;
  private @Nullable Problem trialProblem;

  Candidate(Kind kind, String name, String description, String origin, Source source) {
    this.kind = kind;
    this.name = name;
    this.description = description;
    this.origin = origin;
    this.source = source;
  }

  public String name() {
    return name;
  }

  public String description() {
    return description;
  }

  public String origin() {
    return origin;
  }

  /** Returns whether this is the first failure of its sort, among all the loops. */
  boolean isNews(String failure) {
    return !failures.contains(failure) && failures.add(failure);
  }

  /**
   * Makes and discards a strategy, the first time only. Returns null if that works, and for a
   * watcher, which cannot be tried without a loop.
   */
  synchronized @Nullable Problem tryOut() {
    if (kind == Kind.STRATEGY && !tried) {
      tried = true;
      try {
        PluginStrategy.open(this).release();
      } catch (Throwable failure) {
        trialProblem = creationProblem(failure);
      }
    }
    return trialProblem;
  }

  Problem creationProblem(Throwable failure) {
    String step = kind == Kind.STRATEGY ? "create()" : "loading";
    return Problem.of(origin, step + " of \"" + name + "\" failed", failure);
  }
}
