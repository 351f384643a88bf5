package dev.loopsmith.nativewait;

import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import org.jspecify.annotations.Nullable;

/** A high-resolution waitable timer, which stays fine while the game's window is hidden. */
final class WindowsTimer implements SystemTimer {
  /** An unpark does not end the wait, so this bounds how long a stop goes unseen. */
  private static final long SLICE_NANOS = 8_000_000;

  /** What a slice leaves, so that the next is no sliver. */
  private static final long LEAST_REST_NANOS = 3_000_000;

  private static final int HIGH_RESOLUTION = 2;
  private static final int MODIFY_STATE_AND_SYNCHRONIZE = 0x100002;
  private static final int LONGEST_WAIT_MILLIS = 100;
  private static final int WAIT_FAILED = -1;

  private final Function set = kernel32("SetWaitableTimer");
  private final Function await = kernel32("WaitForSingleObject");
  private final Memory dueTime = new Memory(Long.BYTES);
  private final Object[] setArguments;
  private final Object[] awaitArguments;
  private @Nullable Pointer handle;

  WindowsTimer() {
    handle =
        kernel32("CreateWaitableTimerExW")
            .invokePointer(
                new Object[] {null, null, HIGH_RESOLUTION, MODIFY_STATE_AND_SYNCHRONIZE});
    if (handle == null) {
      throw refusal("A high-resolution timer, which needs Windows 10 1803 or newer,");
    }
    setArguments = new Object[] {handle, dueTime, 0, null, null, 0};
    awaitArguments = new Object[] {handle, LONGEST_WAIT_MILLIS};
  }

  private static Function kernel32(String name) {
    return Function.getFunction("kernel32", name, Function.ALT_CONVENTION);
  }

  @Override
  public void sleep(long nanos) {
    // In units of 100 ns, and negative for a time from now.
    dueTime.setLong(
        0,
        -Math.max(
            1,
            (nanos > SLICE_NANOS ? Math.min(SLICE_NANOS, nanos - LEAST_REST_NANOS) : nanos) / 100));
    if (set.invokeInt(setArguments) == 0 || await.invokeInt(awaitArguments) == WAIT_FAILED) {
      throw refusal("Waiting on the timer");
    }
  }

  private static UnsupportedOperationException refusal(String what) {
    return new UnsupportedOperationException(
        what + " was refused with error " + Native.getLastError());
  }

  @Override
  public void close() {
    if (handle != null) {
      kernel32("CloseHandle").invokeInt(new Object[] {handle});
      handle = null;
    }
  }
}
