package dev.loopsmith.runtime.rewind.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of states, each kept as its changes from the one before. It makes no garbage once it drops
 * as many as it adds. For the loop's thread.
 */
public final class Trail {
  /** One state of the row. */
  private static final class Stop extends Changes.Span {
    static final int BYTES = 64;

    long moment;
    double nanos;
    double droppedBytes;
  }

  private final Changes changes = new Changes();
  private final Tracker tracker;
  private final Fingerprint fingerprint;

  /** A ring, whose length is a power of two. */
  private @Nullable Stop[] stops = new Stop[16];

  private int start;
  private int size;

  /** The state that the tracker holds. */
  private int place = -1;

  private double droppedBytes;

  public Trail(Roots roots) {
    tracker = new Tracker(roots, changes);
    fingerprint = new Fingerprint(roots);
  }

  public int size() {
    return size;
  }

  public long momentAt(int index) {
    return at(index).moment;
  }

  public double nanosAt(int index) {
    return at(index).nanos;
  }

  /** Returns roughly the memory that the past takes, beside one copy of the present. */
  public double bytes() {
    return changes.bytes() + droppedBytes + (double) size * Stop.BYTES;
  }

  /**
   * Adds the game's present state after that at {@link #place}, in place of any that were there. If
   * this throws, the trail is of no further use.
   */
  public void add(long moment, double nanos) {
    if (place + 1 < size) {
      changes.dropFrom(at(place + 1));
      while (place + 1 < size) {
        droppedBytes -= at(--size).droppedBytes;
      }
    }
    if (size == stops.length) {
      grow();
    }
    Stop stop = at(size++);
    place++;
    changes.begin(stop);
    tracker.read();
    stop.moment = moment;
    stop.nanos = nanos;
    stop.droppedBytes = tracker.droppedBytes();
    droppedBytes += stop.droppedBytes;
  }

  private void grow() {
    Stop[] more = new Stop[2 * size];
    for (int index = 0; index < size; index++) {
      more[index] = at(index);
    }
    stops = more;
    start = 0;
  }

  /** Returns what the last state holds that cannot be saved, if any of that is new; else null. */
  public @Nullable List<Refusal> newRefusals() {
    return tracker.newRefusals();
  }

  /** Drops the earliest state, which must be before {@link #place}. */
  public void dropFirst() {
    droppedBytes -= at(0).droppedBytes;
    start = (start + 1) & (stops.length - 1);
    size--;
    place--;
    // What led from that one to the next is of no more use either.
    droppedBytes -= at(0).droppedBytes;
    at(0).droppedBytes = 0;
    changes.dropBefore(size > 1 ? at(1) : null);
  }

  /** Moves along the row, and leaves the game as it is. */
  public void moveTo(int index) {
    boolean altersReach = false;
    while (place > index) {
      altersReach |= Changes.swap(at(place--));
    }
    while (place < index) {
      altersReach |= Changes.swap(at(++place));
    }
    if (altersReach) {
      tracker.relink();
    }
  }

  /** Gives the game the state at {@link #place}. */
  public void restore() {
    tracker.restore();
  }

  /** Returns a hash of the state at {@link #place}, which is the same on any JVM. */
  public long checksum() {
    return fingerprint.of(tracker.rootNodes());
  }

  private Stop at(int index) {
    int slot = (start + index) & (stops.length - 1);
    Stop stop = stops[slot];
    if (stop == null) {
      stop = new Stop();
      stops[slot] = stop;
    }
    return stop;
  }
}
