package dev.loopsmith.runtime.frame;

/** The generated code that a frame calls. */
public interface Hooks {
  void start() throws Throwable;

  void frame() throws Throwable;

  /** Calls the updates of the step that was last handed out, apart from a frame. */
  void step() throws Throwable;

  /** Returns whether any input hook takes this. Any thread may ask. */
  boolean takes(Object input);

  void input(Object input) throws Throwable;

  /** Returns whether a part's field holds something else than the part that is running. */
  boolean partsChanged();

  void changeParts();

  void report() throws Throwable;

  void stop() throws Throwable;
}
