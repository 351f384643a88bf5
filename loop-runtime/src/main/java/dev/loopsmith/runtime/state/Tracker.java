package dev.loopsmith.runtime.state;

import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a copy of a game's state, and brings it up to date. It remembers where each reference
 * leads, so an object is looked up only when a reference to it is new, and a state in which no
 * object is new makes no garbage. For the loop's thread.
 */
public final class Tracker {
  private final Roots roots;
  private final Node[] rootNodes;

  /** Where the values that are overwritten go, if anywhere. */
  private final @Nullable Changes changes;

  private final IdentityHashMap<Object, Node> table = new IdentityHashMap<>();
  private final Slots slots = new Slots();

  // The nodes that the last walk reached, which are also its work list, and those of the one
  // before.
  private Node[] live = new Node[16];
  private int liveCount;
  private Node[] earlier = new Node[16];
  private int earlierCount;
  private int walk;
  private boolean anyAdded;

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
    beginWalk();
    hasRefused = false;
    hasNewlyRefused = false;
    for (int index = 0; index < liveCount; index++) {
      Node node = live[index];
      if (node.layout.isOfPrimitives()) {
        readElements(node);
      } else {
        readSlots(node);
      }
      if (node.layout.kind == Layout.Kind.REFUSED) {
        hasRefused = true;
        hasNewlyRefused |= node.isNew;
      }
      node.isNew = false;
      if (liveCount > Roots.MOST_OBJECTS || liveBytes > roots.mostBytes()) {
        throw tooLarge();
      }
    }
    endWalk();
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

  private void readSlots(Node node) {
    node.layout.read(node.object, slots);
    Changes log = node.isNew ? null : changes;
    int references = Math.max(node.referenceCount, slots.referenceCount);
    if (slots.numberCount != node.numberCount || slots.referenceCount != node.referenceCount) {
      resize(node, log);
    }
    node.kept = slots.kept;
    readNumbers(node, log);
    for (int place = 0; place < references; place++) {
      Object now = place < slots.referenceCount ? slots.references[place] : null;
      if (now != node.references[place]) {
        if (log != null) {
          log.addReference(node, place);
        }
        node.references[place] = now;
        node.children[place] = now == null || node.isKept(place) ? null : nodeOf(now);
        node.frozen = null;
      }
      reach(node.children[place]);
    }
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
        node.frozen = null;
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

  private void reach(@Nullable Node node) {
    if (node == null || node.walk == walk) {
      return;
    }
    node.walk = walk;
    if (!node.isInTable) {
      node.isInTable = true;
      table.put(node.object, node);
      liveBytes += node.bytes();
      anyAdded = true;
    }
    if (liveCount == live.length) {
      live = Arrays.copyOf(live, 2 * liveCount);
    }
    live[liveCount++] = node;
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
    droppedBytes = 0;
    for (Node root : rootNodes) {
      reach(root);
    }
  }

  /** Lets go of what is out of reach. Its node stays as it is, for any change that leads to it. */
  private void endWalk() {
    if (anyAdded || liveCount != earlierCount) {
      for (int index = 0; index < earlierCount; index++) {
        Node node = earlier[index];
        if (node.walk != walk) {
          node.isInTable = false;
          liveBytes -= node.bytes();
          // The past keeps the object alive too.
          droppedBytes += 2 * node.bytes();
          if (table.get(node.object) == node) {
            table.remove(node.object);
          }
        }
      }
      Arrays.fill(earlier, null);
      Arrays.fill(live, liveCount, live.length, null);
    }
  }

  /** Finds the nodes that are in reach, after changes have been swapped into them. */
  void relink() {
    beginWalk();
    for (int index = 0; index < liveCount; index++) {
      Node node = live[index];
      for (int place = 0; place < node.referenceCount; place++) {
        reach(node.children[place]);
      }
    }
    endWalk();
  }

  void restore() {
    roots.restore(live, liveCount);
  }

  /** Reads the state, and returns a copy that shares what has not changed since the last one. */
  public Image takeImage() {
    read();
    return image();
  }

  Image image() {
    Values[] all = new Values[liveCount];
    for (int index = 0; index < liveCount; index++) {
      all[index] = live[index].freeze();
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
