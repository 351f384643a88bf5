package dev.loopsmith.runtime.core.platform;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The way to code that needs threads, files or reflection, which a browser lacks. TeaVM fails on
 * such code wherever it can be reached, even after a call that always throws, but leaves out a
 * lambda that nothing calls. A lambda may allocate, so this is not for use in a frame.
 */
public final class Facilities {
  private Facilities() {}

  /** Refuses a call that is of no use without {@code what}. */
  public static void require(String what) {
    if (Browser.isTarget()) {
      throw lacking(what);
    }
  }

  /** Runs an action that needs {@code what}, or refuses. */
  public static void use(String what, Runnable action) {
    require(what);
    ifPresent(action);
  }

  /** Makes something that needs {@code what}, or refuses. */
  public static <T> T get(String what, Supplier<T> maker) {
    if (Browser.isTarget()) {
      throw lacking(what);
    }
    return maker.get();
  }

  public static void ifPresent(Runnable action) {
    if (!Browser.isTarget()) {
      action.run();
    }
  }

  public static <T> @Nullable T getIfPresent(Supplier<@Nullable T> maker) {
    return Browser.isTarget() ? null : maker.get();
  }

  public static <T> T either(Supplier<T> with, Supplier<T> without) {
    return Browser.isTarget() ? without.get() : with.get();
  }

  private static UnsupportedOperationException lacking(String what) {
    return new UnsupportedOperationException(
        "A browser has no "
            + what
            + ". Call advanceTo from requestAnimationFrame, with no plugins, traces, recordings or onStall");
  }
}
