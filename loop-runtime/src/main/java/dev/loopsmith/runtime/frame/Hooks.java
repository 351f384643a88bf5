package dev.loopsmith.runtime.frame;

/** The generated code that a frame calls. */
public interface Hooks {
  void start() throws Throwable;

  void frame() throws Throwable;

  /** Calls the updates of the step that was last handed out, apart from a frame. */
  void step() throws Throwable;

  void report() throws Throwable;

  void stop() throws Throwable;
}
