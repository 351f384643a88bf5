package dev.loopsmith.runtime.core.platform;

import org.jspecify.annotations.Nullable;

/** Memory that is set aside for all loops, so that one can still end when the heap is full. */
public final class HeapReserve {
  private static final long LEAST_BYTES = 768 << 10;
  private static final long MOST_BYTES = 24 << 20;

  /** G1 allocates only in free regions, and an array of this share has a region to itself. */
  private static final int SHARE_OF_HEAP = 2048;

  private static volatile byte @Nullable [] reserve;

  private HeapReserve() {}

  public static void setAside() {
    if (!Browser.isTarget() && reserve == null) {
      // Linking the call takes memory too, so it is done while there is some.
      releaseFor(new Throwable());
      long bytes = Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP;
      try {
        reserve = new byte[(int) Math.max(LEAST_BYTES, Math.min(MOST_BYTES, bytes))];
      } catch (OutOfMemoryError tight) {
        // The game needs it more. The next loop tries again.
      }
    }
  }

  public static void releaseFor(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) {
      reserve = null;
    }
  }
}
