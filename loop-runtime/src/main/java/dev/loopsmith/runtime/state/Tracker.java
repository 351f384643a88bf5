package dev.loopsmith.runtime.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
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
  private final Node[] rootNodes;

  /** Where the values that are overwritten go, if anywhere. */
  private final @Nullable Changes changes;

  private final IdentityHashMap<Object, Node> table = new IdentityHashMap<>();
  private final Slots slots = new Slots();
  private final IdentityHashMap<Fields, Batch> batchesByFields = new IdentityHashMap<>();
  private final List<Batch> batches = new ArrayList<>();

  // The nodes that the last walk reached, which are also its work list, and those of the one
  // before.
  private Node[] live = new Node[16];
  private int liveCount;
  private Node[] earlier = new Node[16];
  private int earlierCount;
  private int walk;
  private boolean anyAdded;

  /** The nodes in reach that are in no batch, as the last walk met them, so the roots first. */
  private final List<Node> unbatched = new ArrayList<>();

  private final List<Node> stale = new ArrayList<>();
  private Values[] restoring = {};

  private double liveBytes;
  private double droppedBytes;
  private boolean hasRefused;
  private boolean hasNewlyRefused;

  /** Makes one that keeps no past. */
  public Tracker(Roots roots) {
    this(roots, null);
  }

  Tracker(Roots roots, @Nullable Changes changes) {
    this.roots = roots;
    this.changes = changes;
    rootNodes = new Node[roots.count()];
    for (int root = 0; root < rootNodes.length; root++) {
      rootNodes[root] = roots.newNode(root);
    }
  }

  /**
   * Reads the state. If this throws, the tracker is of no further use.
   *
   * @throws IllegalStateException if the state is too large
   */
  void read() {
    hasRefused = false;
    hasNewlyRefused = false;
    droppedBytes = 0;
    // Some may prove to be out of reach by now. Reading fields does them no harm.
    for (int index = 0; index < batches.size(); index++) {
      batches.get(index).refresh(changes, stale);
    }
    for (int index = 0; index < unbatched.size(); index++) {
      stale.add(unbatched.get(index));
    }
    int done = 0;
    while (done < stale.size() && readInPlace(stale.get(done))) {
      done++;
    }
    if (done < stale.size() || liveCount == 0) {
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
    } else if (awaitsBatch(node)) {
      return false;
    }
    node.layout.read(node.object, slots);
    int first = firstNewReference(node);
    if (slots.kept != node.kept || altersReach(node, first)) {
      return false;
    }
    takeSlots(node, first, false);
    checkSize();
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
    beginWalk();
    for (int index = 0; index < liveCount; index++) {
      Node node = live[index];
      node.isWaiting = false;
      if (!node.isStale) {
        reachChildren(node);
      } else if (node.layout.isOfPrimitives()) {
        readElements(node);
      } else {
        node.layout.read(node.object, slots);
        takeSlots(node, 0, true);
      }
      node.isStale = false;
      node.isNew = false;
      if (awaitsBatch(node)) {
        batchOf(node).add(node);
      } else if (!node.isBatched()) {
        unbatched.add(node);
      }
      checkSize();
    }
    endWalk();
  }

  /** A root has no parent, and joins no batch. */
  private static boolean awaitsBatch(Node node) {
    return !node.isBatched() && node.parent != null && node.layout.canBeBatched();
  }

  private void checkSize() {
    if (liveCount > Roots.MOST_OBJECTS || liveBytes > roots.mostBytes()) {
      throw tooLarge();
    }
  }

  private Batch batchOf(Node node) {
    Fields fields = node.layout.fields;
    Batch batch = batchesByFields.get(fields);
    if (batch == null) {
      batch = new Batch(fields);
      batchesByFields.put(fields, batch);
      batches.add(batch);
    }
    return batch;
  }

  private IllegalStateException tooLarge() {
    return new IllegalStateException(
        "The game's state is beyond the limit of "
            + (liveCount > Roots.MOST_OBJECTS
                ? "1,000,000 objects"
                : (int) (roots.mostBytes() / (1 << 20))
                    + " MB, which is at most a quarter of the heap")
            + ". The most room goes to "
            + Survey.largestOf(live, liveCount)
            + ". Mark the fields that no tick changes @Unsaved, or give their types to the builder's unsaved()");
  }

  private void readElements(Node node) {
    Primitive primitive = node.layout.primitive();
    Object elements = node.elements;
    if (elements == null) {
      liveBytes += primitive.bytesOf(node.object);
      if (liveBytes <= roots.mostBytes()) {
        node.elements = primitive.copyOf(node.object);
      }
    } else if (!primitive.areEqual(elements, node.object)) {
      if (changes != null) {
        changes.addElements(node, elements);
      }
      System.arraycopy(node.object, 0, elements, 0, Primitive.lengthOf(elements));
      node.frozen = null;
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
        reach(node.children[place], node);
      }
    }
  }

  private @Nullable Node childOf(Node node, int place, @Nullable Object object) {
    return object == null || node.isKept(place) ? null : nodeOf(object);
  }

  private void resize(Node node, @Nullable Changes log) {
    if (log != null) {
      log.addCounts(node);
    }
    liveBytes -= node.bytes();
    node.makeRoom(slots.numberCount, slots.referenceCount);
    liveBytes += node.bytes();
    node.numberCount = slots.numberCount;
    node.referenceCount = slots.referenceCount;
    node.frozen = null;
  }

  private void readNumbers(Node node, @Nullable Changes log) {
    double[] now = slots.numbers;
    double[] known = node.numbers;
    int count = slots.numberCount;
    for (int place = 0; place < count; place++) {
      if (!Slots.isSame(now[place], known[place])) {
        int from = place;
        while (place + 1 < count
            && place + 1 - from < Changes.LONGEST_RUN
            && !Slots.isSame(now[place + 1], known[place + 1])) {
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

  private @Nullable Node nodeOf(Object object) {
    Node node = table.get(object);
    if (node != null) {
      return node;
    }
    Layout layout = roots.layoutOf(object);
    return layout.kind == Layout.Kind.ENTERED || layout.kind == Layout.Kind.REFUSED
        ? new Node(object, layout)
        : null;
  }

  private void reachChildren(Node node) {
    for (int place = 0; place < node.referenceCount; place++) {
      reach(node.children[place], node);
    }
  }

  private void reach(@Nullable Node node, @Nullable Node parent) {
    if (node == null) {
      return;
    } else if (node.walk == walk) {
      // The longest list tends to hold an object longest, so as a parent it spares most walks.
      if (node.isWaiting && isLonger(parent, node.parent)) {
        node.parent = parent;
      }
      return;
    }
    node.walk = walk;
    node.isWaiting = true;
    if (!node.isInTable) {
      enter(node);
    }
    if (liveCount == live.length) {
      live = Arrays.copyOf(live, 2 * liveCount);
    }
    // Both are mostly as an earlier walk left them, and a store costs the collector's barrier.
    if (node.parent != parent) {
      node.parent = parent;
    }
    if (live[liveCount] != node) {
      live[liveCount] = node;
    }
    liveCount++;
  }

  private static boolean isLonger(@Nullable Node one, @Nullable Node other) {
    return one != null && other != null && one.referenceCount > other.referenceCount;
  }

  private void enter(Node node) {
    node.isInTable = true;
    node.isStale = true;
    table.put(node.object, node);
    liveBytes += node.bytes();
    anyAdded = true;
  }

  private void beginWalk() {
    Node[] free = earlier;
    earlier = live;
    earlierCount = liveCount;
    live = free;
    liveCount = 0;
    // A new node has 0.
    walk = walk == -1 ? 1 : walk + 1;
    anyAdded = false;
    unbatched.clear();
    for (Node root : rootNodes) {
      reach(root, null);
    }
  }

  /** Lets go of what is out of reach. Its node stays as it is, for any change that leads to it. */
  private void endWalk() {
    if (anyAdded || liveCount != earlierCount) {
      for (int index = 0; index < earlierCount; index++) {
        Node node = earlier[index];
        if (node.walk != walk) {
          earlier[index] = null;
          node.isInTable = false;
          node.parent = null;
          if (node.isBatched()) {
            batchOf(node).remove(node);
          }
          liveBytes -= node.bytes();
          // The past keeps the object alive too.
          droppedBytes += 2 * node.bytes();
          if (table.get(node.object) == node) {
            table.remove(node.object);
          }
        }
      }
      Arrays.fill(earlier, earlierCount, earlier.length, null);
      Arrays.fill(live, liveCount, live.length, null);
    }
  }

  /** Finds the nodes that are in reach, after changes have been swapped into them. */
  void relink() {
    beginWalk();
    for (int index = 0; index < liveCount; index++) {
      Node node = live[index];
      node.isWaiting = false;
      node.isStale = false;
      reachChildren(node);
      if (!node.isBatched()) {
        unbatched.add(node);
      }
    }
    endWalk();
  }

  void restore() {
    if (restoring.length < liveCount) {
      restoring = new Values[live.length];
    }
    roots.restore(inBatches(restoring), liveCount);
    Arrays.fill(restoring, 0, liveCount, null);
  }

  /** Fills a row with the nodes in reach: those in no batch, and then class by class. */
  private Values[] inBatches(Values[] row) {
    int count = 0;
    for (; count < unbatched.size(); count++) {
      row[count] = unbatched.get(count);
    }
    for (int index = 0; index < batches.size(); index++) {
      count = batches.get(index).copyTo(row, count);
    }
    return row;
  }

  /** Reads the state, and returns a copy that shares what has not changed since the last one. */
  public Image takeImage() {
    read();
    return image();
  }

  Image image() {
    Values[] all = inBatches(new Values[liveCount]);
    for (int index = 0; index < liveCount; index++) {
      all[index] = ((Node) all[index]).freeze();
    }
    return new Image(roots, all, hasRefused);
  }

  /** Returns whether the last reading met something for the first time that cannot be saved. */
  boolean hasNewlyRefused() {
    return hasNewlyRefused;
  }

  /** Returns the memory of what went out of reach at the last reading. */
  double droppedBytes() {
    return droppedBytes;
  }
}
