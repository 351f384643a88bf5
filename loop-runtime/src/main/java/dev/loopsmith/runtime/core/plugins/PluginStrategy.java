package dev.loopsmith.runtime.core.plugins;

import dev.loopsmith.runtime.core.pacing.NamedStrategy;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.spi.WaitStrategy;
import dev.loopsmith.spi.WaitStrategyProvider;
import java.util.Objects;

/** A plugin's wait strategy, which runs under its loader and holds that open until its release. */
final class PluginStrategy implements WaitStrategy {
  private final Candidate candidate;
  private final ClassLoader loader;
  private final WaitStrategy strategy;

  private PluginStrategy(Candidate candidate, ClassLoader loader, WaitStrategy strategy) {
    this.candidate = candidate;
    this.loader = loader;
    this.strategy = strategy;
  }

  /** Makes a strategy; throws whatever the plugin's code does. */
  static NamedStrategy open(Candidate candidate) throws ReflectiveOperationException {
    WaitStrategyProvider provider = (WaitStrategyProvider) candidate.source.borrow();
    ClassLoader loader = provider.getClass().getClassLoader();
    ClassLoader usual = ContextLoader.swap(loader);
    try {
      WaitStrategy made = Objects.requireNonNull(provider.create(), "create() returned null");
      PluginStrategy strategy = new PluginStrategy(candidate, loader, made);
      return NamedStrategy.plugin(candidate.name(), strategy, strategy::release);
    } catch (Throwable failure) {
      candidate.source.giveBack();
      throw failure;
    } finally {
      ContextLoader.swap(usual);
    }
  }

  @Override
  public void idle(long remainingNanos) throws InterruptedException {
    ClassLoader usual = ContextLoader.swap(loader);
    try {
      strategy.idle(remainingNanos);
    } finally {
      ContextLoader.swap(usual);
    }
  }

  private void release() {
    ClassLoader usual = ContextLoader.swap(loader);
    try {
      if (strategy instanceof AutoCloseable) {
        ((AutoCloseable) strategy).close();
      }
    } catch (Throwable failure) {
      Log.warn("The wait strategy \"" + candidate.name() + "\" failed to close", failure);
    } finally {
      ContextLoader.swap(usual);
      candidate.source.giveBack();
    }
  }
}
