package dev.loopsmith.runtime.core.plugins;

import dev.loopsmith.FrameTimings;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopListener;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.OverrunCause;
import dev.loopsmith.runtime.core.observers.Listeners;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.spi.LoopPlugin;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@link LoopPlugin} on one loop. It runs the plugin's code under its loader, contains its
 * failures, and holds the loader open until {@link #onStop}.
 */
public final class Watcher implements LoopListener {
  private static final LoopListener DEAF = new LoopListener() {};

  private final Candidate candidate;
  private final LoopPlugin plugin;
  private final ClassLoader loader;
  private LoopListener listener = DEAF;

  private Watcher(Candidate candidate) throws ReflectiveOperationException {
    this.candidate = candidate;
    plugin = (LoopPlugin) candidate.source.borrow();
    loader = plugin.getClass().getClassLoader();
  }

  /**
   * Loads a plugin for a loop that is yet to be made. Attach it, or else release it.
   *
   * @throws IllegalArgumentException if no plugin of that name works
   */
  public static Watcher open(String name, @Nullable Path directory) {
    return Catalog.findAndOpen(Kind.WATCHER, name, directory, Watcher::new);
  }

  /** Lets the plugin's loader close. The end of the loop does this. */
  public void release() {
    candidate.source.giveBack();
  }

  public void attachTo(Loop loop, Listeners listeners) {
    ClassLoader usual = ContextLoader.swap(loader);
    try {
      if (plugin.staysLoaded()) {
        candidate.source.stayLoaded();
      }
      listener =
          Objects.requireNonNull(
              plugin.attach(loop), "attach() returned null, but must return a LoopListener");
    } catch (Throwable failure) {
      report("failed to attach. The loop runs without it", failure);
    } finally {
      ContextLoader.swap(usual);
    }
    // Even after a failure, since it may have left a task, and the next loop would load it anew.
    listeners.add(this, Listeners.mayWantMetrics(listener), Listeners.mayWantTicks(listener));
  }

  @Override
  public void onFrame(FrameTimings frame) {
    ClassLoader usual = ContextLoader.swap(loader);
    try {
      listener.onFrame(frame);
    } catch (Throwable failure) {
      reportListener(failure);
    } finally {
      ContextLoader.swap(usual);
    }
  }

  @Override
  public void onOverrun(FrameTimings frame, OverrunCause cause) {
    ClassLoader usual = ContextLoader.swap(loader);
    try {
      listener.onOverrun(frame, cause);
    } catch (Throwable failure) {
      reportListener(failure);
    } finally {
      ContextLoader.swap(usual);
    }
  }

  @Override
  public void onMetrics(LoopMetrics metrics) {
    ClassLoader usual = ContextLoader.swap(loader);
    try {
      listener.onMetrics(metrics);
    } catch (Throwable failure) {
      reportListener(failure);
    } finally {
      ContextLoader.swap(usual);
    }
  }

  @Override
  public void onTick(long tick) {
    ClassLoader usual = ContextLoader.swap(loader);
    try {
      listener.onTick(tick);
    } catch (Throwable failure) {
      reportListener(failure);
    } finally {
      ContextLoader.swap(usual);
    }
  }

  @Override
  public void onDifference(LoopDifference difference) {
    ClassLoader usual = ContextLoader.swap(loader);
    try {
      listener.onDifference(difference);
    } catch (Throwable failure) {
      reportListener(failure);
    } finally {
      ContextLoader.swap(usual);
    }
  }

  @Override
  public void onStop() {
    ClassLoader usual = ContextLoader.swap(loader);
    try {
      listener.onStop();
    } catch (Throwable failure) {
      reportListener(failure);
    } finally {
      ContextLoader.swap(usual);
      release();
    }
  }

  private void reportListener(Throwable failure) {
    report("threw from its listener. The loop goes on", failure);
  }

  private void report(String what, Throwable failure) {
    if (candidate.isNews(what)) {
      Log.warn(
          "The plugin \""
              + candidate.name()
              + "\" in "
              + candidate.origin()
              + " "
              + what
              + ", and later such failures are not logged, for any loop",
          failure);
    }
  }
}
