package dev.loopsmith.runtime.driver;

/** The generated code that the drivers call. */
public interface Hooks {
  void start() throws Throwable;

  void frame() throws Throwable;

  void report() throws Throwable;

  void stop() throws Throwable;
}
