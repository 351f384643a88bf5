package dev.loopsmith.runtime.core.platform;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The way to code that needs threads, files or reflection, which a browser lacks. TeaVM fails on
 * such code wherever it can be reached, even after a call that always throws, but leaves out a
 * lambda that nothing calls. A lambda may allocate and is slow to link, so a frame and the start of
 * a plain loop ask {@link Browser} instead.
 */
public final class Facilities {
  private Facilities() {}

  /** Refuses a call that is of no use without {@code what}. */
  public static void require(String what) {
    if (Browser.isTarget()) {
      throw Browser.lacking(what);
    }
  }

  /** Makes something that needs {@code what}, or refuses. */
  public static <T> T get(String what, Supplier<T> maker) {
    if (Browser.isTarget()) {
      throw Browser.lacking(what);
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
}
