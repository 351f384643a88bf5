package dev.loopsmith.runtime.core.life;

import dev.loopsmith.LoopException;
import dev.loopsmith.runtime.core.metrics.Ledger;
import dev.loopsmith.runtime.core.platform.HeapReserve;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The error policy: what becomes of something that a hook or a task threw. */
public final class Failures {
  private final Lifecycle lifecycle;
  private final Ledger ledger;
  private final @Nullable Consumer<? super Exception> onError;
  private @Nullable Throwable fatal;
  private boolean interrupted;
  private boolean framesOver;

  public Failures(
      Lifecycle lifecycle, Ledger ledger, @Nullable Consumer<? super Exception> onError) {
    this.lifecycle = lifecycle;
    this.ledger = ledger;
    this.onError = onError;
    HeapReserve.setAside();
  }

  public void handle(Throwable thrown) {
    HeapReserve.releaseFor(thrown);
    ledger.hooks().end();
    if (thrown instanceof Handled) {
      return;
    } else if (thrown instanceof InterruptedException) {
      // An interrupt means the same whether it lands in the wait or in a hook.
      interrupt();
      return;
    }
    if (!lifecycle.supervisor().hookFailed(thrown)) {
      return;
    }
    ledger.enterError();
    if (onError == null || !(thrown instanceof Exception)) {
      stopWith(thrown);
      return;
    }
    try {
      onError.accept((Exception) thrown);
    } catch (Throwable fromHandler) {
      stopWith(fromHandler);
      stopWith(thrown);
    }
  }

  /** Runs a task or an effect, in no hook's time. */
  public void attempt(Runnable task) {
    ledger.hooks().end();
    try {
      task.run();
    } catch (Throwable thrown) {
      handle(thrown);
    }
  }

  /** Unwinds generated code, if a failure that has been handled is ending the loop. */
  public void leaveIfEnding() {
    if (isEnding()) {
      throw new Handled();
    }
  }

  public boolean areFramesOver() {
    return framesOver;
  }

  public void interrupt() {
    interrupted = true;
    lifecycle.askStop();
  }

  /** Stops the loop whatever the policy. Later failures are attached to the first. */
  public void stopWith(Throwable thrown) {
    HeapReserve.releaseFor(thrown);
    lifecycle.askStop();
    if (fatal == null) {
      fatal =
          thrown instanceof RuntimeException || thrown instanceof Error
              ? thrown
              : new LoopException(
                  lifecycle.name() + " stopped because a hook threw " + thrown, thrown);
    } else if (fatal != thrown && fatal.getCause() != thrown) {
      fatal.addSuppressed(thrown);
    }
  }

  /** Says that the last frame is over. An interrupt cuts a frame short, and nothing after it. */
  public void endFrames() {
    framesOver = true;
  }

  /** Returns whether the rest of a frame, or the last inputs, should be left out. */
  public boolean isEnding() {
    return fatal != null || (interrupted && !framesOver);
  }

  public boolean wasInterrupted() {
    return interrupted;
  }

  public @Nullable Throwable fatal() {
    return fatal;
  }

  public void rethrow() {
    if (fatal instanceof Error) {
      throw (Error) fatal;
    } else if (fatal != null) {
      throw (RuntimeException) fatal;
    }
  }

  /** For a thread with no caller to throw to: a pool would keep the failure to itself. */
  public void reportAsUncaught() {
    if (fatal != null) {
      Thread thread = Thread.currentThread();
      thread.getUncaughtExceptionHandler().uncaughtException(thread, fatal);
    }
  }

  private static final class Handled extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
