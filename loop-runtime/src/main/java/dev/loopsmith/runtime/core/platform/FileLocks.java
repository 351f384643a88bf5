package dev.loopsmith.runtime.core.platform;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;

/** Keeps two writers out of one file. */
public final class FileLocks {
  private FileLocks() {}

  /** Returns false if another has claimed the file. The claim ends when the channel is closed. */
  public static boolean claim(FileChannel file) {
    try {
      // Far past the end, since on Windows a lock would keep readers out too.
      return file.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
    } catch (OverlappingFileLockException heldInThisJvm) {
      return false;
    } catch (IOException noLocksHere) {
      return true;
    }
  }
}
