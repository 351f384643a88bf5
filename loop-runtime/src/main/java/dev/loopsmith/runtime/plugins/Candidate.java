package dev.loopsmith.runtime.plugins;

import dev.loopsmith.runtime.pacing.NamedStrategy;
import dev.loopsmith.spi.WaitStrategy;
import dev.loopsmith.spi.WaitStrategyProvider;
import java.lang.System.Logger.Level;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A provider that loaded and gave its name. */
public final class Candidate {
  private final String name;
  private final String description;
  private final String origin;
  private final ProviderSource source;

  private boolean tried;
  private @Nullable Problem trialProblem;

  Candidate(String name, String description, String origin, ProviderSource source) {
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
  NamedStrategy open() {
    WaitStrategyProvider provider = source.borrow();
    try {
      WaitStrategy strategy = Objects.requireNonNull(provider.create(), "create() returned null");
      return new NamedStrategy(name, () -> strategy, () -> release(strategy));
    } catch (Throwable failure) {
      source.giveBack();
      throw failure;
    }
  }

  private void release(WaitStrategy strategy) {
    try {
      if (strategy instanceof AutoCloseable closeable) {
        closeable.close();
      }
    } catch (Throwable failure) {
      System.getLogger("dev.loopsmith")
          .log(Level.WARNING, "The wait strategy \"" + name + "\" failed to close", failure);
    } finally {
      source.giveBack();
    }
  }

  /** Makes and discards a strategy, the first time only, to see whether that works. */
  synchronized Optional<Problem> tryOut() {
    if (!tried) {
      tried = true;
      try {
        open().release().run();
      } catch (Throwable failure) {
        trialProblem = creationProblem(failure);
      }
    }
    return Optional.ofNullable(trialProblem);
  }

  Problem creationProblem(Throwable failure) {
    return Problem.of(origin, "create() of \"" + name + "\" failed", failure);
  }
}
