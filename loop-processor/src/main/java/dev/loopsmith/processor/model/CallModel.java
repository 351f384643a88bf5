package dev.loopsmith.processor.model;

import org.jspecify.annotations.Nullable;

/**
 * A hook, and what it is called on.
 *
 * @param part null for the game itself
 */
public record CallModel(HookModel hook, @Nullable PartModel part) {
  /** Returns the path of the part; empty for the game. */
  public String path() {
    return part == null ? "" : part.path();
  }
}
