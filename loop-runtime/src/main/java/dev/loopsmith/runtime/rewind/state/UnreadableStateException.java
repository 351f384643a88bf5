package dev.loopsmith.runtime.rewind.state;

/** Says that a collection threw as it was read, which it may not do the next time. */
public final class UnreadableStateException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  UnreadableStateException(String path, RuntimeException cause) {
    super(
        path
            + " could not be saved, since reading it threw "
            + cause
            + ". If another thread changes it, even under a lock, mark its field @Unsaved, and send what ticks need of it as inputs",
        cause);
  }
}
