package dev.loopsmith.processor;

import org.jspecify.annotations.Nullable;

/**
 * A hook, and what it is called on.
 *
 * @param part null for the game itself
 */
record Call(Hook hook, @Nullable Part part) {
  /** Returns the path of the part; empty for the game. */
  String path() {
    return part == null ? "" : part.path();
  }
}
