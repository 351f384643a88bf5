package dev.loopsmith.runtime.core.frame;

/** The generated code that a frame calls. Only this package can call it, and no game can. */
public abstract class Hooks {
  // No fields and no member types here: they would shadow names in generated code.

  /** Calls the {@code @OnStart} hooks of a game with no parts. */
  protected void runStart() throws Throwable {}

  /** Calls the {@code @BeforeFrame}, {@code @Update} and {@code @Render} hooks. */
  protected abstract void runFrame() throws Throwable;

  /** Calls the {@code @Update} hooks of the step that was last handed out. */
  protected abstract void runStep() throws Throwable;

  /** Returns whether any {@code @OnInput} hook takes this. It is called on the sender's thread. */
  protected boolean takesInput(Object input) {
    return false;
  }

  /** Like {@link #takesInput}, but a hook that takes any {@code Object} does not count. */
  protected boolean namesInput(Object input) {
    return takesInput(input) && !takesInput(new Object());
  }

  /** Calls the {@code @OnInput} hooks that take this. */
  protected void runInput(Object input) throws Throwable {}

  /** Calls the {@code @OnRestore} hooks. */
  protected void runRestore() throws Throwable {}

  /** Calls the {@code @OnMetrics} hooks. */
  protected void runReport() throws Throwable {}

  /** Calls the {@code @OnStop} hooks of a game with no parts. */
  protected void runStop() throws Throwable {}
}
