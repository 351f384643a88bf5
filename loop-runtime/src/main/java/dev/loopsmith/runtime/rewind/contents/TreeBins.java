package dev.loopsmith.runtime.rewind.contents;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The buckets of a {@code HashMap} or {@code HashSet} that many keys have turned into trees. Their
 * order depends on all that has happened to them, so only {@link HashNodes} can put them back. This
 * finds them by public methods, so that a game with none never opens the JDK's fields.
 */
final class TreeBins {
  /** A smaller table grows instead. */
  private static final int LEAST_CAPACITY = 64;

  private static final int MOST_REMEMBERED = 1024;

  private final JdkMethods methods;
  private final Keys keys;
  private final Probe probe = new Probe();

  /** By a set's identity, the signature of its keys when it was last found to have none. */
  private final long[] treeless;

  private @Nullable HashNodes nodes;
  private boolean isDenied;

  TreeBins(JdkMethods methods, Keys keys) {
    this.methods = methods;
    this.keys = keys;
    treeless = new long[methods.isMap ? 1 : MOST_REMEMBERED];
  }

  int[] of(Object table, int capacity, SlotBuffer slots, int from) {
    if (capacity < LEAST_CAPACITY) {
      return TableShape.NO_TREES;
    }
    // Once the nodes are open, they tell of a set sooner and more surely than a probe does.
    boolean mayHaveTree =
        methods.isMap
            ? methods.hasListedTree
            : nodes != null || hasTree(table, capacity, slots, from);
    if (!mayHaveTree) {
      return TableShape.NO_TREES;
    }
    HashNodes open = open();
    return open == null ? TableShape.HIDDEN_TREES : open.treesOf(table);
  }

  private @Nullable HashNodes open() {
    if (nodes == null && !isDenied) {
      try {
        nodes = new HashNodes();
      } catch (ReflectiveOperationException denied) {
        isDenied = true;
      }
    }
    return nodes;
  }

  /** Looks only if the set's keys have changed. A tree of one key cannot be told from a list. */
  private boolean hasTree(Object set, int capacity, SlotBuffer slots, int from) {
    long signature = System.identityHashCode(set);
    for (int place = from; place < slots.referenceCount; place++) {
      signature = Mixing.mix(signature, System.identityHashCode(slots.references[place]));
    }
    if (treeless[slotOf(set)] == signature) {
      return false;
    }
    int firstHash = 0;
    int first = from;
    for (int place = from; place < slots.referenceCount; place++) {
      int hash = keys.hashOf(slots.references[place]);
      if (place == from || (spread(hash ^ firstHash) & (capacity - 1)) != 0) {
        first = place;
        firstHash = hash;
      } else if (place == first + 1 && startsTree(set, slots.references[first], firstHash)) {
        return true;
      }
    }
    treeless[slotOf(set)] = signature;
    return false;
  }

  private int slotOf(Object table) {
    return System.identityHashCode(table) & (treeless.length - 1);
  }

  /** Takes note that it is to be filled anew, when the same keys may make a tree. */
  void forget(Object table) {
    treeless[slotOf(table)] = 0;
  }

  /** A search tries a bucket's first key, and then the rest of a list, but all of a tree. */
  private boolean startsTree(Object set, @Nullable Object key, int hash) {
    probe.hash = hash;
    probe.sought = key;
    probe.meetings = 0;
    methods.contains(set, probe);
    probe.sought = null;
    return probe.meetings > 1;
  }

  private static int spread(int hash) {
    return hash ^ hash >>> 16;
  }

  /** Does nothing if the keys themselves are not as they were, since that would not help. */
  void rebuild(Object table, Row saved) {
    int stride = methods.isMap ? 2 : 1;
    int[] hashes = new int[saved.length / stride];
    if (saved.shape.lostKeys > 0 || methods.size(table) != hashes.length) {
      return;
    }
    int mask = saved.shape.capacity - 1;
    for (int index = 0; index < hashes.length; index++) {
      hashes[index] = spread(Objects.hashCode(saved.at(index * stride)));
      if (index > 0 && (hashes[index] & mask) < (hashes[index - 1] & mask)) {
        return;
      }
    }
    HashNodes open = open();
    if (open != null) {
      open.rebuild(table, saved, hashes);
    }
  }

  /** A key that counts how often it is compared with another. */
  private static final class Probe {
    int hash;
    @Nullable Object sought;
    int meetings;

    @Override
    public boolean equals(@Nullable Object other) {
      meetings += other == sought ? 1 : 0;
      return other == this;
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }
}
