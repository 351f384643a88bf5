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
    static final int BYTES = 128;

    long moment;
    double nanos;
    final HeldObjects.Share share = new HeldObjects.Share();
  }

  private final Changes changes = new Changes();
  private final HeldObjects held = new HeldObjects();
  private final double mostBytes;
  private final Tracker tracker;
  private final Fingerprint fingerprint;
  private final ReadOnlyPast readOnly;

  /** A ring, whose length is a power of two. */
  private @Nullable Stop[] stops = new Stop[16];

  private int start;
  private int size;

  /** The state that the tracker holds. */
  private int place = -1;

  public Trail(Roots roots) {
    tracker = new Tracker(roots, changes, held);
    mostBytes = roots.mostBytes();
    fingerprint = new Fingerprint(roots);
    readOnly = new ReadOnlyPast(roots);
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

  /** Returns roughly the memory that the past keeps alive, beside the present and its copy. */
  public double bytes() {
    return changes.bytes() + held.bytes() + (double) size * Stop.BYTES;
  }

  /** Returns roughly the memory of one copy of the state. */
  public double stateBytes() {
    return tracker.extent().bytes();
  }

  /** Returns whether the past takes more than this. It looks closer before it says so. */
  public boolean takesMoreThan(double limit) {
    lookCloserIfOver(bytes(), limit);
    return bytes() > limit;
  }

  /** The same, for the dead objects and their copies in the states that are only read. */
  public boolean readOnlyHoldsMoreThan(double limit) {
    lookCloserIfOver(held.readOnlyBytes(), limit);
    return held.readOnlyBytes() > limit;
  }

  private void lookCloserIfOver(double bytes, double limit) {
    if (bytes > limit && place == size - 1 && held.uncheckedBytes() > limit / 16) {
      held.discountPresent(tracker.extent());
    }
  }

  /**
   * Adds the game's present state after that at {@link #place}, in place of any that were there. If
   * this throws, the trail is of no further use.
   */
  public void add(long moment, double nanos) {
    if (place + 1 < size) {
      changes.dropFrom(at(place + 1));
      while (place + 1 < size) {
        empty(at(--size));
      }
      held.forgetPresent();
      tracker.forgetLastReading();
    }
    if (size == stops.length) {
      grow();
    }
    Stop stop = at(size++);
    place++;
    changes.begin(stop);
    held.begin(stop.share);
    tracker.read();
    stop.moment = moment;
    stop.nanos = nanos;
    limitSpare();
  }

  private void empty(Stop stop) {
    held.release(stop.share);
    stop.forgetPage();
  }

  /** A full history needs some, or each of its ticks would make garbage. */
  private void limitSpare() {
    changes.limitSpare(Math.max(mostBytes - bytes(), mostBytes / 16));
  }

  /** Frees the memory that is kept for later states. */
  public void dropSpare() {
    changes.limitSpare(0);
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
    empty(at(0));
    start = (start + 1) & (stops.length - 1);
    size--;
    place--;
    // What led from that one to the next is of no more use either.
    empty(at(0));
    changes.dropBefore(size > 1 ? at(1) : null);
    limitSpare();
  }

  /**
   * Gives up restoring the state before this one, and lets go of the objects that were last in it.
   * This one must be at or before {@link #place}, and the states before must have had their turn.
   */
  public void makeReadOnlyBefore(int index) {
    held.makeReadOnly(at(index).share, readOnly);
    changes.makeReadOnly(at(index), index + 1 < size ? at(index + 1) : null, readOnly);
  }

  /** Returns a copy of one of the states, which is only for reading. */
  public Image imageAt(int index) {
    int from = place;
    moveTo(index);
    try {
      return readOnly.imageOf(tracker.extent());
    } finally {
      moveTo(from);
    }
  }

  /** Moves along the row, and leaves the game as it is. */
  public void moveTo(int index) {
    boolean altersReach = false;
    while (place > index) {
      altersReach |= changes.swap(at(place--));
    }
    while (place < index) {
      altersReach |= changes.swap(at(++place));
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
    tracker.extent().hashLongArrays();
    return fingerprint.of(tracker.extent().rootNodes());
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
