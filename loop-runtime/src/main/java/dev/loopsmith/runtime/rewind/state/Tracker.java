package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.contents.SlotBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a copy of a game's state, and brings it up to date. It remembers where each reference
 * leads, so an object is looked up only when a reference to it is new, and a state in which no
 * object is new makes no garbage. It walks from the roots only when it cannot tell in a nearer way
 * what is still in reach. For the loop's thread.
 */
public final class Tracker {
  private final Roots roots;

  /** Where the values that are overwritten go, if anywhere. */
  private final @Nullable Changes changes;

  /** Hears of the objects that the state lets go of, if its past is kept. */
  private final @Nullable HeldObjects held;

  private final Extent extent;
  private final Orphans orphans = new Orphans();
  private final SlotBuffer slots = new SlotBuffer();
  private final List<Node> stale = new ArrayList<>();
  private Values[] restoring = {};

  /** The nodes that the reading under way has taken in with no walk. */
  private final List<Node> adopted = new ArrayList<>();

  /** Up to here, the slots may hold references that no later reading will overwrite. */
  private int leftInSlots;

  /** The memory of all the copies that images have been given. */
  private double frozenBytes;

  /** Through this, the images that it has taken keep it alive. */
  private final AtomicReference<@Nullable Tracker> anchor = new AtomicReference<>();

  private boolean hasRefused;
  private boolean hasNewlyRefused;
  private boolean hasToldOfStatics;

  /** Makes one that keeps no past. */
  public Tracker(Roots roots) {
    this(roots, null, null);
  }

  Tracker(Roots roots, @Nullable Changes changes, @Nullable HeldObjects held) {
    this.roots = roots;
    this.changes = changes;
    this.held = held;
    extent = new Extent(roots);
  }

  /**
   * Reads the state. If this throws, the tracker is of no further use.
   *
   * @throws IllegalStateException if the state is too large, or a collection cannot be read
   */
  void read() {
    hasRefused = false;
    hasNewlyRefused = false;
    extent.refresh(changes, stale);
    if (extent.count() == 0 || !readWithNoWalk()) {
      orphans.forget();
      walkAndRead();
    }
    extent.checkSize();
    stale.clear();
    adopted.clear();
    letGoOfDropped(held);
  }

  /**
   * Returns whether that was enough. If not, the nodes that are yet to be read are marked stale.
   *
   * <p>A collection's turn comes after that of every node on the way to it, so none is read that
   * the game has let go of.
   */
  private boolean readWithNoWalk() {
    boolean needsWalk = false;
    for (int index = 0; index < stale.size(); index++) {
      Node node = stale.get(index);
      needsWalk = needsWalk || Extent.awaitsBatch(node);
      if (needsWalk || node.isCutOff) {
        node.isStale = true;
      } else {
        readNode(node, false);
        needsWalk = !orphans.cutOff(node, extent.count());
      }
    }
    for (int index = 0; index < adopted.size() && !needsWalk; index++) {
      Node node = adopted.get(index);
      if (!node.isCutOff) {
        readNode(node, false);
        extent.file(node);
      }
    }
    return !needsWalk && orphans.dropFrom(extent);
  }

  private void readNode(Node node, boolean isWalking) {
    if (!node.layout.isOfPrimitives()) {
      try {
        node.layout.read(node.object, slots);
      } catch (RuntimeException thrown) {
        throw new UnreadableStateException(extent.pathTo(node), thrown);
      }
      takeSlots(node, isWalking ? 0 : firstNewReference(node), isWalking);
    } else if (node.elements != null) {
      ArrayCopies.refresh(node, changes);
    } else if (extent.grow(node.layout.primitive().bytesOf(node.object))) {
      ArrayCopies.copy(node);
    }
    node.isStale = false;
    node.isNew = false;
    extent.checkGrowth();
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

  private void walkAndRead() {
    extent.beginWalk();
    for (int index = 0; index < extent.count(); index++) {
      Node node = extent.at(index);
      node.isWaiting = false;
      if (node.isStale) {
        readNode(node, true);
      } else {
        extent.reachChildren(node);
      }
      extent.file(node);
    }
    extent.endWalk();
  }

  private void letGoOfDropped(@Nullable HeldObjects past) {
    for (int index = 0; index < extent.dropped.size(); index++) {
      leftInSlots = Math.max(leftInSlots, extent.dropped.get(index).references.length);
    }
    if (past != null) {
      past.settle(extent);
    }
    extent.dropped.clear();
    if (leftInSlots > 0) {
      // One forgotten object may be linked to all that came after it.
      clear(slots.references, leftInSlots);
      clear(slots.spare().references, leftInSlots);
      leftInSlots = 0;
    }
  }

  /** A collection may use twice its own room as it is read, as a set that is a map does. */
  private static void clear(@Nullable Object[] references, int count) {
    Arrays.fill(references, 0, (int) Math.min(2L * count, references.length), null);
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
        takeReference(node, place, now, isWalking);
      }
      if (isWalking) {
        extent.reach(node.children[place], node);
      }
    }
  }

  private void takeReference(Node node, int place, @Nullable Object now, boolean isWalking) {
    Object before = node.references[place];
    Node lost = node.children[place];
    if (changes != null && !node.isNew) {
      changes.addReference(node, place);
    }
    if (held != null && before != null && lost == null) {
      held.add(before);
    }
    Node child = childOf(node, place, now);
    node.references[place] = now;
    node.children[place] = child;
    node.frozen = null;
    if (isWalking) {
      return;
    }
    Node.countHolder(lost, -1);
    Node.countHolder(child, 1);
    if (lost != null && lost.parent == node) {
      orphans.suspect(lost);
    }
    if (child != null && !child.isInTable) {
      extent.adopt(child, node);
      adopted.add(child);
    }
  }

  private @Nullable Node childOf(Node node, int place, @Nullable Object object) {
    return object == null || node.isKept(place) ? null : extent.nodeOf(object);
  }

  private void resize(Node node, @Nullable Changes log) {
    if (log != null) {
      log.addCounts(node);
    }
    if (slots.referenceCount < node.referenceCount) {
      leftInSlots = Math.max(leftInSlots, node.referenceCount);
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
      if (!Primitive.hasSameBits(now[place], known[place])) {
        int from = place;
        while (place + 1 < count
            && place + 1 - from < Changes.LONGEST_RUN
            && !Primitive.hasSameBits(now[place + 1], known[place + 1])) {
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

  Extent extent() {
    return extent;
  }

  /** Takes note that it has gone back, so that what it last read may never be read again. */
  void forgetLastReading() {
    leftInSlots = Integer.MAX_VALUE;
  }

  void relink() {
    extent.relink();
    // They were counted as they came or went.
    letGoOfDropped(null);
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
    long copiedBytes = 0;
    for (int index = 0; index < all.length; index++) {
      Node node = (Node) all[index];
      copiedBytes += node.isAsFrozen() ? 0 : node.copyBytes();
      all[index] = node.freeze();
    }
    frozenBytes += (double) copiedBytes;
    anchor.set(this);
    return new Image(roots, all, hasRefused, anchor, frozenBytes, extent.bytes());
  }

  /** Lets it be collected although its images are not, until it takes another. */
  public void loosen() {
    anchor.set(null);
  }

  /** Returns what the last reading met that cannot be saved, if any of that is new; else null. */
  @Nullable List<Refusal> newRefusals() {
    boolean hasNews =
        hasNewlyRefused || (!hasToldOfStatics && !roots.refusalsOfStatics().isEmpty());
    hasToldOfStatics = true;
    return hasNews
        ? new Image(roots, extent.inBatches(new Values[extent.count()]), hasRefused).refusals()
        : null;
  }
}
