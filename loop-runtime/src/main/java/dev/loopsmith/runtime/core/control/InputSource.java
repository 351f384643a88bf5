package dev.loopsmith.runtime.core.control;

import java.util.List;

/** Stands for inputs from outside that are only worked out as their tick begins. */
public interface InputSource {
  /** Adds them to the end of a list, on the loop's thread. */
  void addTo(List<Object> inputs);
}
