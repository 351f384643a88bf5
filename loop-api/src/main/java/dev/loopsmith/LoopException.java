package dev.loopsmith;

/** Carries a checked exception that a hook threw out of the call that drove the loop. */
public final class LoopException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Wraps what a hook threw. */
  public LoopException(String message, Throwable cause) {
    super(message, cause);
  }
}
