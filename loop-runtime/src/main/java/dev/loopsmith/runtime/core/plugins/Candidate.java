package dev.loopsmith.runtime.core.plugins;

import dev.loopsmith.runtime.core.pacing.NamedStrategy;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.spi.WaitStrategy;
import dev.loopsmith.spi.WaitStrategyProvider;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A provider that loaded and gave its name. */
public final class Candidate {
  /** Somewhere that a provider can be borrowed from. Each borrowing is given back once. */
  interface Source {
    WaitStrategyProvider borrow() throws ReflectiveOperationException;

    default void giveBack() {}
  }

  private final String name;
  private final String description;
  private final String origin;
  private final Source source;
  private boolean tried;
  private @Nullable Problem trialProblem;

  Candidate(String name, String description, String origin, Source source) {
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

  /** Makes a strategy; throws whatever the plugin's code does. */
  NamedStrategy open() throws ReflectiveOperationException {
    WaitStrategyProvider provider = source.borrow();
    ClassLoader loader = provider.getClass().getClassLoader();
    ClassLoader usual = ContextLoader.swap(loader);
    try {
      WaitStrategy strategy = Objects.requireNonNull(provider.create(), "create() returned null");
      return NamedStrategy.plugin(
          name, nanos -> idle(strategy, loader, nanos), () -> release(strategy, loader));
    } catch (Throwable failure) {
      source.giveBack();
      throw failure;
    } finally {
      ContextLoader.swap(usual);
    }
  }

  private static void idle(WaitStrategy strategy, ClassLoader loader, long remainingNanos)
      throws InterruptedException {
    ClassLoader usual = ContextLoader.swap(loader);
    try {
      strategy.idle(remainingNanos);
    } finally {
      ContextLoader.swap(usual);
    }
  }

  private void release(WaitStrategy strategy, ClassLoader loader) {
    ClassLoader usual = ContextLoader.swap(loader);
    try {
      if (strategy instanceof AutoCloseable) {
        ((AutoCloseable) strategy).close();
      }
    } catch (Throwable failure) {
      Log.warn("The wait strategy \"" + name + "\" failed to close", failure);
    } finally {
      ContextLoader.swap(usual);
      source.giveBack();
    }
  }

  /** Makes and discards a strategy, the first time only. Returns null if that works. */
  synchronized @Nullable Problem tryOut() {
    if (!tried) {
      tried = true;
      try {
        open().release();
      } catch (Throwable failure) {
        trialProblem = creationProblem(failure);
      }
    }
    return trialProblem;
  }

  Problem creationProblem(Throwable failure) {
    return Problem.of(origin, "create() of \"" + name + "\" failed", failure);
  }
}
