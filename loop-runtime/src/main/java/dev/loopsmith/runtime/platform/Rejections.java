package dev.loopsmith.runtime.platform;

import java.util.concurrent.RejectedExecutionException;

/**
 * What a queue throws when it takes no more. A browser has no {@code RejectedExecutionException}.
 */
public final class Rejections {
  private Rejections() {}

  public static RuntimeException full(String message) {
    return Browser.isTarget()
        ? new IllegalStateException(message)
        : new RejectedExecutionException(message);
  }
}
