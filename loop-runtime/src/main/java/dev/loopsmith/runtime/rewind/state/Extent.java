package dev.loopsmith.runtime.rewind.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of one {@link Tracker} that are in reach of the roots, and the walk that finds them.
 * Between two walks, nodes can be taken in and dropped one by one.
 */
final class Extent {
  private final Roots roots;
  private final Node[] rootNodes;
  private final IdentityHashMap<Object, Node> table = new IdentityHashMap<>();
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

  /** Whether the two rows may have nodes beyond those that count, to spare a walk its stores. */
  private boolean hasLeftovers;

  /** The nodes in reach that are in no batch, each after its parent, so the roots first. */
  private final List<Node> unbatched = new ArrayList<>();

  private double liveBytes;

  // As the reading under way began. Until it ends, any of that may prove to be out of reach.
  private double bytesBefore;
  private int countBefore;

  /** What has gone out of reach since this was last cleared. */
  final List<Node> dropped = new ArrayList<>();

  Extent(Roots roots) {
    this.roots = roots;
    rootNodes = new Node[roots.count()];
    for (int root = 0; root < rootNodes.length; root++) {
      rootNodes[root] = roots.newNode(root);
    }
  }

  Node[] rootNodes() {
    return rootNodes;
  }

  int count() {
    return liveCount;
  }

  Node at(int index) {
    return live[index];
  }

  /**
   * Brings the numbers of batched nodes up to date, and lists the nodes that must be read whole.
   */
  void refresh(@Nullable Changes changes, List<Node> stale) {
    bytesBefore = liveBytes;
    countBefore = liveCount;
    // Some may prove to be out of reach by now. Reading fields does them no harm.
    for (int index = 0; index < batches.size(); index++) {
      batches.get(index).refresh(changes, stale);
    }
    for (int index = 0; index < unbatched.size(); index++) {
      stale.add(unbatched.get(index));
    }
  }

  /** Takes a node that has been read, in a walk or for the first time. */
  void file(Node node) {
    if (awaitsBatch(node)) {
      batchOf(node).add(node);
    } else if (!node.isBatched()) {
      unbatched.add(node);
    }
  }

  /** Counts more memory, and returns whether that may be within the limit. */
  boolean grow(double bytes) {
    liveBytes += bytes;
    return liveBytes - bytesBefore <= roots.mostBytes();
  }

  double bytes() {
    return liveBytes;
  }

  boolean has(Object object) {
    return table.containsKey(object);
  }

  /** A root has no parent, and joins no batch. */
  static boolean awaitsBatch(Node node) {
    return !node.isBatched() && node.parent != null && node.layout.canBeBatched();
  }

  /** Refuses a state that is sure to be too large, before all of it has been copied. */
  void checkGrowth() {
    if (liveCount - countBefore > Roots.MOST_OBJECTS
        || liveBytes - bytesBefore > roots.mostBytes()) {
      throw tooLarge();
    }
  }

  void checkSize() {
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

  @Nullable Node nodeOf(Object object) {
    Node node = table.get(object);
    if (node != null) {
      return node;
    }
    Layout layout = roots.layoutOf(object);
    return layout.kind == Layout.Kind.ENTERED || layout.kind == Layout.Kind.REFUSED
        ? new Node(object, layout)
        : null;
  }

  void reachChildren(Node node) {
    for (int place = 0; place < node.referenceCount; place++) {
      reach(node.children[place], node);
    }
  }

  void reach(@Nullable Node node, @Nullable Node parent) {
    if (node == null) {
      return;
    } else if (node.walk == walk) {
      node.holders++;
      // The longest list tends to hold an object longest, so as a parent it spares most walks.
      if (node.isWaiting && isLonger(parent, node.parent)) {
        node.parent = parent;
      }
      return;
    }
    node.walk = walk;
    node.isWaiting = true;
    node.holders = 1;
    if (!node.isInTable) {
      enter(node);
    }
    append(node, parent);
  }

  /** Takes in a new node with no walk. It has yet to be read. */
  void adopt(Node node, Node parent) {
    enter(node);
    append(node, parent);
  }

  private void append(Node node, @Nullable Node parent) {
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
    node.placeInExtent = liveCount++;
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

  void beginWalk() {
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
  void endWalk() {
    hasLeftovers = true;
    if (anyAdded || liveCount != earlierCount) {
      for (int index = 0; index < earlierCount; index++) {
        Node node = earlier[index];
        if (node.walk != walk) {
          earlier[index] = null;
          leave(node);
        }
      }
      Arrays.fill(earlier, earlierCount, earlier.length, null);
      Arrays.fill(live, liveCount, live.length, null);
    }
  }

  /** Lets go of nodes that are known to be out of reach, with no walk. */
  void drop(List<Node> nodes) {
    if (hasLeftovers) {
      hasLeftovers = false;
      Arrays.fill(earlier, null);
      Arrays.fill(live, liveCount, live.length, null);
    }
    boolean anyUnbatched = false;
    for (int index = 0; index < nodes.size(); index++) {
      Node node = nodes.get(index);
      Node last = live[--liveCount];
      last.placeInExtent = node.placeInExtent;
      live[last.placeInExtent] = last;
      Arrays.fill(live, liveCount, liveCount + 1, null);
      anyUnbatched |= !node.isBatched();
      leave(node);
    }
    if (anyUnbatched) {
      closeUpUnbatched();
    }
  }

  private void closeUpUnbatched() {
    int count = 0;
    for (int index = 0; index < unbatched.size(); index++) {
      if (unbatched.get(index).isInTable) {
        unbatched.set(count++, unbatched.get(index));
      }
    }
    while (unbatched.size() > count) {
      unbatched.remove(unbatched.size() - 1);
    }
  }

  private void leave(Node node) {
    node.isInTable = false;
    node.parent = null;
    if (node.isBatched()) {
      batchOf(node).remove(node);
    }
    liveBytes -= node.bytes();
    dropped.add(node);
    if (table.get(node.object) == node) {
      table.remove(node.object);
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

  void hashLongArrays() {
    for (int index = 0; index < unbatched.size(); index++) {
      ArrayCopies.hashIfLong(unbatched.get(index));
    }
  }

  /** Spells the way to a node, as far as the nodes have been read. */
  String pathTo(Node node) {
    return Survey.pathTo(node.object, roots, live, liveCount);
  }

  /** Fills a row with the nodes in reach: those in no batch, and then class by class. */
  Values[] inBatches(Values[] row) {
    int count = 0;
    for (; count < unbatched.size(); count++) {
      row[count] = unbatched.get(count);
    }
    for (int index = 0; index < batches.size(); index++) {
      count = batches.get(index).copyTo(row, count);
    }
    return row;
  }
}
