package dev.loopsmith.runtime.driver;

import dev.loopsmith.LoopListener;
import dev.loopsmith.runtime.pacing.Waiter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the builder has opened for one loop alone. */
public final class Collaborators {
  private final Waiter waiter;
  private final @Nullable Path pluginDirectory;
  private final List<LoopListener> listeners;

  public Collaborators(
      Waiter waiter, @Nullable Path pluginDirectory, List<LoopListener> listeners) {
    this.waiter = waiter;
    this.pluginDirectory = pluginDirectory;
    this.listeners = listeners;
  }

  Waiter waiter() {
    return waiter;
  }

  @Nullable Path pluginDirectory() {
    return pluginDirectory;
  }

  List<LoopListener> listeners() {
    return listeners;
  }
}
