package dev.loopsmith.runtime.core.journal;

import java.util.function.Consumer;

/** Stands for inputs from outside that are only worked out as their tick begins. */
public interface InputSource {
  /** Gives them, on the loop's thread. */
  void addTo(Consumer<Object> inputs);
}
