package dev.loopsmith.nativewait;

import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Platform;

/** Linux's calls for a thread's settings, through JNA. None needs any privilege. */
final class Syscalls implements LinuxThread.Kernel {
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

  Syscalls() {
    boolean x86 = Platform.ARCH.equals("x86-64");
    if (!x86 && !Platform.ARCH.equals("aarch64")) {
      throw new UnsupportedOperationException("it does not know Linux's calls on " + Platform.ARCH);
    }
    gettid = x86 ? 186 : 178;
    prctl = x86 ? 157 : 167;
    schedSetattr = x86 ? 314 : 274;
    schedGetattr = schedSetattr + 1;
    // The first call links JNA's own classes, which the loop's thread should not wait for.
    syscall.invokeLong(new Object[] {schedGetattr, 0L, attributes, ATTRIBUTES_BYTES, 0L});
  }

  @Override
  public long threadId() {
    return call("gettid", gettid);
  }

  @Override
  public long slack() {
    return call("prctl", prctl, PR_GET_TIMERSLACK, 0L, 0L, 0L, 0L);
  }

  @Override
  public void setSlack(long nanos) {
    call("prctl", prctl, PR_SET_TIMERSLACK, nanos, 0L, 0L, 0L);
  }

  @Override
  public long slice(long thread) {
    readAttributes(thread);
    int policy = attributes.getInt(POLICY_AT);
    return policy == SCHED_OTHER || policy == SCHED_BATCH ? attributes.getLong(SLICE_AT) : 0;
  }

  /** Reads first, so that the policy and the niceness are written back as they are. */
  @Override
  public void setSlice(long thread, long nanos) {
    readAttributes(thread);
    attributes.setLong(SLICE_AT, nanos);
    call("sched_setattr", schedSetattr, thread, attributes, 0L);
  }

  private void readAttributes(long thread) {
    call("sched_getattr", schedGetattr, thread, attributes, ATTRIBUTES_BYTES, 0L);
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
