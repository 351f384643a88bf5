package dev.loopsmith.runtime.core.platform;

/** Tells when the JVM is on its way out, and who sent it. */
public final class JvmExit {
  private JvmExit() {}

  public static boolean isUnderWay() {
    try {
      // The only way to ask: hooks cannot be changed during an exit.
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
      return false;
    } catch (IllegalStateException exiting) {
      return true;
    }
  }

  /** Returns whether this thread is inside {@code System.exit}, from which none comes back. */
  public static boolean holds(Thread thread) {
    if (isUnderWay()) {
      for (StackTraceElement call : thread.getStackTrace()) {
        if (call.getClassName().equals("java.lang.Runtime")
            && call.getMethodName().equals("exit")) {
          return true;
        }
      }
    }
    return false;
  }
}
