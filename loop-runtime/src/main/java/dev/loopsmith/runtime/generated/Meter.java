package dev.loopsmith.runtime.generated;

import dev.loopsmith.runtime.core.metrics.Frame;
import dev.loopsmith.runtime.core.metrics.HookWatch;
import dev.loopsmith.runtime.core.metrics.Ledger;

/** Times a frame's hooks and phases. Each call ends the hook that was being timed. */
public final class Meter {
  private final Frame frame;
  private final HookWatch hooks;

  Meter(Ledger ledger, String[] keys) {
    ledger.nameHooks(keys);
    frame = ledger.frame();
    hooks = ledger.hooks();
  }

  /** Begins a hook, given the place of its key among those that the meter was made with. */
  public void beginHook(int hook) {
    hooks.begin(hook);
  }

  /** Begins work that is no hook's. */
  public void endHook() {
    hooks.end();
  }

  /** Ends the {@code @BeforeFrame} hooks. */
  public void prepared() {
    frame.prepared();
  }

  /** Ends the updates. */
  public void updated() {
    frame.updated();
  }

  /** Ends the rendering. */
  public void rendered() {
    frame.rendered();
  }
}
