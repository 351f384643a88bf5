package dev.loopsmith.runtime.driver;

import dev.loopsmith.LoopException;
import dev.loopsmith.runtime.metrics.Recorder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The error policy: what becomes of something that a hook or a task threw. */
final class Failures {
  private final String name;
  private final Lifecycle lifecycle;
  private final Recorder recorder;
  private final @Nullable Consumer<? super Exception> onError;

  private @Nullable Throwable fatal;
  private boolean interrupted;

  Failures(
      String name,
      Lifecycle lifecycle,
      Recorder recorder,
      @Nullable Consumer<? super Exception> onError) {
    this.name = name;
    this.lifecycle = lifecycle;
    this.recorder = recorder;
    this.onError = onError;
  }

  void handle(Throwable thrown) {
    if (thrown instanceof InterruptedException) {
      // An interrupt means the same whether it lands in the wait or in a hook.
      interrupt();
      return;
    }
    recorder.recordError();
    if (onError == null || !(thrown instanceof Exception exception)) {
      stopWith(thrown);
      return;
    }
    try {
      onError.accept(exception);
    } catch (Throwable fromHandler) {
      stopWith(fromHandler);
      if (fromHandler != thrown) {
        stopWith(thrown);
      }
    }
  }

  void interrupt() {
    interrupted = true;
    lifecycle.askStop();
  }

  /** Stops the loop whatever the policy. Later failures are attached to the first. */
  void stopWith(Throwable thrown) {
    lifecycle.askStop();
    if (fatal == null) {
      fatal =
          thrown instanceof RuntimeException || thrown instanceof Error
              ? thrown
              : new LoopException(name + " stopped because a hook threw " + thrown, thrown);
    } else if (fatal != thrown) {
      fatal.addSuppressed(thrown);
    }
  }

  /** Returns whether the rest of a frame should be left out. */
  boolean isEnding() {
    return fatal != null || interrupted;
  }

  boolean wasInterrupted() {
    return interrupted;
  }

  @Nullable Throwable fatal() {
    return fatal;
  }

  void rethrow() {
    if (fatal instanceof Error error) {
      throw error;
    } else if (fatal instanceof RuntimeException exception) {
      throw exception;
    }
  }

  /** For a thread with no caller to throw to: a pool would keep the failure to itself. */
  void reportAsUncaught() {
    if (fatal != null) {
      Thread thread = Thread.currentThread();
      thread.getUncaughtExceptionHandler().uncaughtException(thread, fatal);
    }
  }
}
