package dev.loopsmith.runtime.rewind.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a copy of a game's state, and brings it up to date. It remembers where each reference
 * leads, so an object is looked up only when a reference to it is new, and a state in which no
 * object is new makes no garbage. It walks from the roots only when an object may have come into
 * reach or left it. For the loop's thread.
 */
public final class Tracker {
  private final Roots roots;

  /** Where the values that are overwritten go, if anywhere. */
  private final @Nullable Changes changes;

  private final Extent extent;
  private final SlotBuffer slots = new SlotBuffer();
  private final List<Node> stale = new ArrayList<>();
  private Values[] restoring = {};

  private boolean hasRefused;
  private boolean hasNewlyRefused;

  /** Makes one that keeps no past. */
  public Tracker(Roots roots) {
    this(roots, null);
  }

  Tracker(Roots roots, @Nullable Changes changes) {
    this.roots = roots;
    this.changes = changes;
    extent = new Extent(roots);
  }

  /**
   * Reads the state. If this throws, the tracker is of no further use.
   *
   * @throws IllegalStateException if the state is too large
   */
  void read() {
    hasRefused = false;
    hasNewlyRefused = false;
    extent.refresh(changes, stale);
    int done = 0;
    while (done < stale.size() && readInPlace(stale.get(done))) {
      done++;
    }
    if (done < stale.size() || extent.count() == 0) {
      for (; done < stale.size(); done++) {
        stale.get(done).isStale = true;
      }
      walkAndRead();
    }
    stale.clear();
  }

  /**
   * Reads a node, unless that needs a walk, and returns whether it did. A collection's turn comes
   * after that of every node on the way to it, so none is read that the game has let go of.
   */
  private boolean readInPlace(Node node) {
    if (node.layout.isOfPrimitives()) {
      readElements(node);
      return true;
    } else if (Extent.awaitsBatch(node)) {
      return false;
    }
    node.layout.read(node.object, slots);
    int first = firstNewReference(node);
    if (slots.kept != node.kept || altersReach(node, first)) {
      return false;
    }
    takeSlots(node, first, false);
    extent.checkSize();
    return true;
  }

  private int firstNewReference(Node node) {
    @Nullable Object[] now = slots.references;
    @Nullable Object[] known = node.references;
    int count = Math.min(node.referenceCount, slots.referenceCount);
    int place = 0;
    while (place < count && now[place] == known[place]) {
      place++;
    }
    return place;
  }

  private boolean altersReach(Node node, int from) {
    int count = Math.max(node.referenceCount, slots.referenceCount);
    for (int place = from; place < count; place++) {
      Object now = place < slots.referenceCount ? slots.references[place] : null;
      if (now != (place < node.referenceCount ? node.references[place] : null)
          && node.wouldAlterReach(place, childOf(node, place, now))) {
        return true;
      }
    }
    return false;
  }

  private void walkAndRead() {
    extent.beginWalk();
    for (int index = 0; index < extent.count(); index++) {
      Node node = extent.at(index);
      node.isWaiting = false;
      if (!node.isStale) {
        extent.reachChildren(node);
      } else if (node.layout.isOfPrimitives()) {
        readElements(node);
      } else {
        node.layout.read(node.object, slots);
        takeSlots(node, 0, true);
      }
      node.isStale = false;
      node.isNew = false;
      extent.file(node);
      extent.checkSize();
    }
    extent.endWalk();
  }

  private void readElements(Node node) {
    Primitive primitive = node.layout.primitive();
    Object elements = node.elements;
    if (elements == null) {
      if (extent.grow(primitive.bytesOf(node.object))) {
        node.elements = primitive.copyOf(node.object);
      }
    } else if (!primitive.areEqual(elements, node.object)) {
      if (changes != null) {
        changes.addElements(node, elements);
      }
      System.arraycopy(node.object, 0, elements, 0, Primitive.lengthOf(elements));
      node.frozen = null;
      node.elementsHash = 0;
    }
  }

  /** Gives a node what has just been read of it. Its references before the first are unchanged. */
  private void takeSlots(Node node, int first, boolean isWalking) {
    if (node.layout.kind == Layout.Kind.REFUSED) {
      hasRefused = true;
      hasNewlyRefused |= node.isNew;
    }
    Changes log = node.isNew ? null : changes;
    int references = Math.max(node.referenceCount, slots.referenceCount);
    if (slots.numberCount != node.numberCount || slots.referenceCount != node.referenceCount) {
      resize(node, log);
    }
    node.kept = slots.kept;
    if (!node.isBatched()) {
      readNumbers(node, log);
    }
    for (int place = first; place < references; place++) {
      Object now = place < slots.referenceCount ? slots.references[place] : null;
      if (now != node.references[place]) {
        if (log != null) {
          log.addReference(node, place);
        }
        node.references[place] = now;
        node.children[place] = childOf(node, place, now);
        node.frozen = null;
      }
      if (isWalking) {
        extent.reach(node.children[place], node);
      }
    }
  }

  private @Nullable Node childOf(Node node, int place, @Nullable Object object) {
    return object == null || node.isKept(place) ? null : extent.nodeOf(object);
  }

  private void resize(Node node, @Nullable Changes log) {
    if (log != null) {
      log.addCounts(node);
    }
    double bytesBefore = node.bytes();
    node.makeRoom(slots.numberCount, slots.referenceCount);
    extent.grow(node.bytes() - bytesBefore);
    node.numberCount = slots.numberCount;
    node.referenceCount = slots.referenceCount;
    node.frozen = null;
  }

  private void readNumbers(Node node, @Nullable Changes log) {
    double[] now = slots.numbers;
    double[] known = node.numbers;
    int count = slots.numberCount;
    for (int place = 0; place < count; place++) {
      if (!Primitive.isSame(now[place], known[place])) {
        int from = place;
        while (place + 1 < count
            && place + 1 - from < Changes.LONGEST_RUN
            && !Primitive.isSame(now[place + 1], known[place + 1])) {
          place++;
        }
        if (log != null) {
          log.addNumbers(node, from, place + 1);
        }
        for (; from <= place; from++) {
          known[from] = now[from];
        }
        node.hasNewNumbers = true;
      }
    }
  }

  Node[] rootNodes() {
    return extent.rootNodes();
  }

  void relink() {
    extent.relink();
  }

  void restore() {
    if (restoring.length < extent.count()) {
      restoring = new Values[2 * extent.count()];
    }
    roots.restore(extent.inBatches(restoring), extent.count());
    Arrays.fill(restoring, 0, extent.count(), null);
  }

  /**
   * Reads the state, and returns a copy that shares what has not changed since the last one. Only
   * for a tracker that keeps no past.
   */
  public Image takeImage() {
    read();
    Values[] all = extent.inBatches(new Values[extent.count()]);
    for (int index = 0; index < extent.count(); index++) {
      all[index] = ((Node) all[index]).freeze();
    }
    return new Image(roots, all, hasRefused);
  }

  /** Returns what the last reading met that cannot be saved, if any of that is new; else null. */
  @Nullable List<Refusal> newRefusals() {
    return hasNewlyRefused
        ? new Image(roots, extent.inBatches(new Values[extent.count()]), hasRefused).refusals()
        : null;
  }

  /** Returns the memory of what went out of reach at the last reading. */
  double droppedBytes() {
    return extent.droppedBytes();
  }
}
