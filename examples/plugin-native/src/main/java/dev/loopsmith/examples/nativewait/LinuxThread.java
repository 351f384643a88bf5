package dev.loopsmith.examples.nativewait;

import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Platform;
import org.jspecify.annotations.Nullable;

/** One thread's timer slack and scheduler slice. Neither needs any privilege. */
final class LinuxThread implements LinuxTimer.ThreadSettings {
  private static final long SHORTEST_SLICE_NANOS = 100_000;
  private static final long PR_SET_TIMERSLACK = 29;
  private static final long PR_GET_TIMERSLACK = 30;
  private static final int SCHED_OTHER = 0;
  private static final int SCHED_BATCH = 3;

  // struct sched_attr
  private static final long ATTRIBUTES_BYTES = 48;
  private static final int POLICY_AT = 4;
  private static final int SLICE_AT = 24;

  private final Function syscall = Function.getFunction(Platform.C_LIBRARY_NAME, "syscall");
  private final Memory attributes = new Memory(ATTRIBUTES_BYTES);
  private final long gettid;
  private final long prctl;
  private final long schedSetattr;
  private final long schedGetattr;

  private @Nullable Thread thread;
  private long id;
  private long usualSlackNanos;
  private long usualSliceNanos;
  private boolean shortened;

  LinuxThread() {
    boolean x86 = Platform.ARCH.equals("x86-64");
    if (!x86 && !Platform.ARCH.equals("aarch64")) {
      throw new UnsupportedOperationException("it does not know Linux's calls on " + Platform.ARCH);
    }
    gettid = x86 ? 186 : 178;
    prctl = x86 ? 157 : 167;
    schedSetattr = x86 ? 314 : 274;
    schedGetattr = schedSetattr + 1;
    // The first call links JNA's own classes, which the loop's thread should not wait for.
    readSlice();
  }

  @Override
  public void removeSlack() {
    id = call("gettid", gettid);
    usualSliceNanos = readSlice();
    int policy = attributes.getInt(POLICY_AT);
    if (policy != SCHED_OTHER && policy != SCHED_BATCH) {
      throw new UnsupportedOperationException("the thread has scheduling policy " + policy);
    } else if (usualSliceNanos == 0) {
      throw new UnsupportedOperationException("slices need Linux 6.12 or newer");
    }
    usualSlackNanos = call("prctl", prctl, PR_GET_TIMERSLACK, 0L, 0L, 0L, 0L);
    thread = Thread.currentThread();
    call("prctl", prctl, PR_SET_TIMERSLACK, 1L, 0L, 0L, 0L);
  }

  @Override
  public void shortenSlice(boolean nowShortened) {
    // Zero asks for the system's default, which is right unless the thread had a slice of its own.
    writeSlice(nowShortened ? SHORTEST_SLICE_NANOS : 0);
    shortened = nowShortened;
    if (!nowShortened && readSlice() != usualSliceNanos) {
      writeSlice(usualSliceNanos);
    }
  }

  @Override
  public void restore() {
    Thread changed = thread;
    thread = null;
    // Only a thread itself may set its slack, and the id of one that has ended may be another's.
    if (changed == Thread.currentThread()) {
      call("prctl", prctl, PR_SET_TIMERSLACK, usualSlackNanos, 0L, 0L, 0L);
    }
    if (changed != null && changed.isAlive() && shortened) {
      shortenSlice(false);
    }
  }

  private long readSlice() {
    call("sched_getattr", schedGetattr, id, attributes, ATTRIBUTES_BYTES, 0L);
    return attributes.getLong(SLICE_AT);
  }

  /** Reads first, so that the policy and the niceness are written back as they are. */
  private void writeSlice(long nanos) {
    readSlice();
    attributes.setLong(SLICE_AT, nanos);
    call("sched_setattr", schedSetattr, id, attributes, 0L);
  }

  private long call(String name, Object... arguments) {
    long result = syscall.invokeLong(arguments);
    if (result == -1) {
      throw new UnsupportedOperationException(
          name + " was refused with error " + Native.getLastError());
    }
    return result;
  }
}
