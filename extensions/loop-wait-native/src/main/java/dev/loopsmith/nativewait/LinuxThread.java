package dev.loopsmith.nativewait;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One thread's timer slack and scheduler slice. Where there is no slice, the slack still helps. */
final class LinuxThread implements LinuxTimer.ThreadSettings {
  /** A call that is refused throws {@link UnsupportedOperationException}. */
  interface Kernel {
    long threadId();

    /** Returns the calling thread's timer slack. */
    long slack();

    void setSlack(long nanos);

    /** Returns zero before Linux 6.12, and under a scheduling policy that has no slice to set. */
    long slice(long thread);

    /** Zero asks for the system's default. */
    void setSlice(long thread, long nanos);
  }

  private static final long LEAST_SLACK_NANOS = 1;
  private static final long SHORTEST_SLICE_NANOS = 100_000;

  private final Kernel kernel;
  private final Consumer<RuntimeException> onSliceRefused;

  private @Nullable Thread thread;
  private long id;
  private long usualSlackNanos;
  private long usualSliceNanos;
  private boolean hasSlice;
  private boolean shortened;

  LinuxThread(Kernel kernel, Consumer<RuntimeException> onSliceRefused) {
    this.kernel = kernel;
    this.onSliceRefused = onSliceRefused;
  }

  @Override
  public void removeSlack() {
    usualSlackNanos = kernel.slack();
    kernel.setSlack(LEAST_SLACK_NANOS);
    thread = Thread.currentThread();
    try {
      id = kernel.threadId();
      usualSliceNanos = kernel.slice(id);
      hasSlice = usualSliceNanos != 0;
    } catch (UnsupportedOperationException refusal) {
      onSliceRefused.accept(refusal);
    }
  }

  @Override
  public void shortenSlice(boolean nowShortened) {
    if (!hasSlice) {
      return;
    }
    try {
      // The system's default is right, unless the thread had a slice of its own.
      kernel.setSlice(id, nowShortened ? SHORTEST_SLICE_NANOS : 0);
      shortened = nowShortened;
      if (!nowShortened && kernel.slice(id) != usualSliceNanos) {
        kernel.setSlice(id, usualSliceNanos);
      }
    } catch (UnsupportedOperationException refusal) {
      hasSlice = false;
      onSliceRefused.accept(refusal);
    }
  }

  @Override
  public void restore() {
    Thread changed = thread;
    thread = null;
    // Only a thread itself may set its slack, and the id of one that has ended may be another's.
    if (changed == Thread.currentThread()) {
      kernel.setSlack(usualSlackNanos);
    }
    if (changed != null && changed.isAlive() && shortened) {
      shortenSlice(false);
    }
  }
}
