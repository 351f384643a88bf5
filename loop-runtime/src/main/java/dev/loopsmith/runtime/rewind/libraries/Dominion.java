package dev.loopsmith.runtime.rewind.libraries;

import org.jspecify.annotations.Nullable;

/** Dominion, an entity library. */
final class Dominion extends Library {

  Dominion() {
    super("dev.dominion.ecs.");
  }

  @Override
  public @Nullable String refusalOf(Class<?> type, boolean hasNativeMethods) {
    return AutoCloseable.class.isAssignableFrom(type)
        ? "Dominion keeps its entities' ids outside the heap, where they cannot go back. Ashley and artemis-odb can"
        : null;
  }
}
