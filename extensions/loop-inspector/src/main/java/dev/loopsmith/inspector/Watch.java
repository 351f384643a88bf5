package dev.loopsmith.inspector;

import dev.loopsmith.FrameTimings;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopListener;
import dev.loopsmith.OverrunCause;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.json.JSONObject;
import org.jspecify.annotations.Nullable;

/**
 * Listens to one loop, and keeps the little that a page may want of the time before it was opened.
 * Only the loop's thread writes, and it never waits for a reader.
 */
@SuppressWarnings("NonAtomicVolatileUpdate")
final class Watch implements LoopListener {
  private static final int MOST_FINDINGS = 200;

  /** About how many frames the mean work covers. */
  private static final int SMOOTHING = 16;

  final long number;
  final Loop loop;
  final Overruns overruns = new Overruns();
  final List<JSONObject> findings = new CopyOnWriteArrayList<>();
  volatile long findingCount;
  volatile long meanWorkNanos;

  private final Runnable whenEnded;
  private volatile @Nullable Viewing viewing;

  Watch(long number, Loop loop, Runnable whenEnded) {
    this.number = number;
    this.loop = loop;
    this.whenEnded = whenEnded;
  }

  String name() {
    return loop.getClass().getSimpleName() + " #" + number;
  }

  void setViewing(@Nullable Viewing viewing) {
    this.viewing = viewing;
  }

  @Override
  public void onFrame(FrameTimings frame) {
    meanWorkNanos += (FrameLog.workOf(frame) - meanWorkNanos) / SMOOTHING;
    Viewing open = viewing;
    if (open != null) {
      open.frames.add(frame, loop.time().tick());
    }
  }

  @Override
  public void onOverrun(FrameTimings frame, OverrunCause cause) {
    Viewing open = viewing;
    long ownNanos = open == null ? 0 : open.frames.lastOwnNanos();
    int kind = overruns.count(frame, cause, ownNanos, loop.time().tick());
    if (open != null) {
      open.frames.markOverrun(kind);
    }
  }

  @Override
  public void onTick(long tick) {
    Viewing open = viewing;
    if (open != null) {
      open.tickEnded(tick);
    }
  }

  @Override
  public void onDifference(LoopDifference difference) {
    if (findings.size() < MOST_FINDINGS) {
      findings.add(
          new JSONObject()
              .put("tick", difference.tick())
              .put("path", difference.path())
              .put("location", difference.location())
              .put("message", difference.toString()));
    }
    findingCount++;
  }

  @Override
  public void onStop() {
    whenEnded.run();
  }
}
