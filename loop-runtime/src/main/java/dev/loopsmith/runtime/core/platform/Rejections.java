package dev.loopsmith.runtime.core.platform;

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

  /** Returns a refusal that {@link #isFromClosed} can trace to its queue. */
  public static RuntimeException closed(Object queue, String message) {
    return Browser.isTarget() ? new ClosedInBrowser(queue, message) : new Closed(queue, message);
  }

  public static boolean isFromClosed(Object queue, Throwable thrown) {
    return thrown instanceof Traceable && ((Traceable) thrown).isFrom(queue);
  }

  private interface Traceable {
    boolean isFrom(Object queue);
  }

  private static final class Closed extends RejectedExecutionException implements Traceable {
    private static final long serialVersionUID = 1;

    private final transient Object source;

    Closed(Object source, String message) {
      super(message);
      this.source = source;
    }

    @Override
    public boolean isFrom(Object queue) {
      return queue.equals(source);
    }
  }

  private static final class ClosedInBrowser extends IllegalStateException implements Traceable {
    private static final long serialVersionUID = 1;

    private final transient Object source;

    ClosedInBrowser(Object source, String message) {
      super(message);
      this.source = source;
    }

    @Override
    public boolean isFrom(Object queue) {
      return queue.equals(source);
    }
  }
}
