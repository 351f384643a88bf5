package dev.loopsmith.runtime.core.observers;

import dev.loopsmith.FrameTimings;
import dev.loopsmith.LoopListener;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.core.platform.Watchdog;
import java.io.IOException;
import java.io.Writer;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Hands frames to a writer thread through a fixed ring. A frame that finds the ring full, or whose
 * write fails, is counted as lost; the loop never waits for the disk.
 */
final class TraceRecorder implements LoopListener {
  static final int CAPACITY = 1 << 14;

  private static final int FRAMES_PER_WRITE = 128;
  private static final long NANOS_BETWEEN_WRITES = 100_000_000;

  private final String loopName;
  private final String fileName;
  private final Callable<Writer> opener;
  private final long patienceMillis;
  private @Nullable Thread writer;
  private long[] ring = {};
  private List<String> hooks = Collections.emptyList();
  private final AtomicLong added = new AtomicLong();
  private volatile long written;
  private volatile boolean stopping;
  private volatile long frames;
  private long originNanos;

  /** Makes a recorder whose {@link #onStop} waits at most {@code patienceMillis} for the writer. */
  TraceRecorder(String loopName, String fileName, Callable<Writer> opener, long patienceMillis) {
    this.loopName = loopName;
    this.fileName = fileName;
    this.opener = opener;
    this.patienceMillis = patienceMillis;
  }

  /** Starts it if need be, so that a loop that never runs holds no thread, file or ring. */
  private Thread writer() {
    if (writer == null) {
      writer = Watchdog.daemon("loopsmith-trace", this::writeUntilStopped);
      writer.start();
    }
    return writer;
  }

  @Override
  public void onFrame(FrameTimings frame) {
    if (frames == 0) {
      originNanos = frame.startNanos();
      ring = new long[CAPACITY * TraceFormat.WIDTH];
      hooks = frame.hooks();
      writer();
    }
    frames = frame.number();
    long index = added.get();
    long waiting = index - written;
    if (waiting < CAPACITY) {
      TraceFormat.pack(frame, originNanos, ring, offset(index));
      added.lazySet(index + 1);
    }
    if (waiting == CAPACITY / 4) {
      LockSupport.unpark(writer());
    }
  }

  @Override
  public void onStop() {
    stopping = true;
    LockSupport.unpark(writer());
    try {
      writer().join(patienceMillis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    if (lostFrames() > 0) {
      Log.warn(
          "The trace "
              + fileName
              + " lacks "
              + lostFrames()
              + " of "
              + frames
              + " frames, because it could not be written in time");
    }
  }

  long lostFrames() {
    return frames - written;
  }

  private static int offset(long index) {
    return (int) (index & (CAPACITY - 1)) * TraceFormat.WIDTH;
  }

  private void writeUntilStopped() {
    StringBuilder json = new StringBuilder();
    try (Writer out = opener.call()) {
      TraceFormat.header(json, loopName);
      for (boolean last = false; !last; ) {
        last = stopping;
        writeWaitingFrames(out, json);
        if (!stopping) {
          LockSupport.parkNanos(NANOS_BETWEEN_WRITES);
        }
      }
      TraceFormat.footer(json, lostFrames());
      out.append(json);
    } catch (Exception e) {
      Log.warn("The trace " + fileName + " cannot be written, so it ends here: " + e);
    }
  }

  private void writeWaitingFrames(Writer out, StringBuilder json) throws IOException {
    while (written < added.get()) {
      long end = Math.min(added.get(), written + FRAMES_PER_WRITE);
      for (long index = written; index < end; index++) {
        TraceFormat.frame(json, ring, offset(index), hooks);
      }
      out.append(json).flush();
      json.setLength(0);
      written = end;
    }
  }
}
