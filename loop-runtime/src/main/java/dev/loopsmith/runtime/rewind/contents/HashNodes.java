package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.core.platform.ClosedField;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads and builds the nodes of a {@code HashMap} or a {@code HashSet}.
 *
 * <p>A table's trees are spelt in numbers, so that they keep no object alive. Each has its bucket,
 * its size, and then a link for each node, in the order in which the table lists them. A link has
 * the place of the node's parent, the side that it hangs on, and its colour.
 */
final class HashNodes {
  private static final int RED = 1;
  private static final int LEFT = 2;
  private static final int FLAG_BITS = 2;
  private static final int NO_PARENT = -1;

  /** From this capacity on, a threshold is doubled and not worked out anew. */
  private static final int FIRST_DOUBLED = 16;

  private final Class<?> plainNode = Class.forName("java.util.HashMap$Node");
  private final Class<?> treeNode = Class.forName("java.util.HashMap$TreeNode");
  private final ClosedField mapOfSet = new ClosedField(HashSet.class, "map");
  private final ClosedField buckets = new ClosedField(HashMap.class, "table");
  private final ClosedField threshold = new ClosedField(HashMap.class, "threshold");
  private final ClosedField loadFactor = new ClosedField(HashMap.class, "loadFactor");
  private final ClosedField hash = new ClosedField(plainNode, "hash");
  private final ClosedField key = new ClosedField(plainNode, "key");
  private final ClosedField value = new ClosedField(plainNode, "value");
  private final ClosedField next = new ClosedField(plainNode, "next");
  private final ClosedField previous = new ClosedField(treeNode, "prev");
  private final ClosedField parent = new ClosedField(treeNode, "parent");
  private final ClosedField left = new ClosedField(treeNode, "left");
  private final ClosedField right = new ClosedField(treeNode, "right");
  private final ClosedField red = new ClosedField(treeNode, "red");

  private final Memo<int[]> latest = new Memo<>();
  private int[] spelt = new int[64];
  private int speltCount;

  // The places of one tree's nodes, by identity. An IdentityHashMap would box them.
  private @Nullable Object[] placed = new Object[0];
  private int[] places = {};

  HashNodes() throws ReflectiveOperationException {}

  /** Returns the same array for as long as they are unchanged. */
  int[] treesOf(Object table) {
    @Nullable Object[] firsts = (Object[]) buckets.get(mapOf(table));
    speltCount = 0;
    for (int bucket = 0; firsts != null && bucket < firsts.length; bucket++) {
      Object first = firsts[bucket];
      if (first != null && first.getClass() == treeNode) {
        spell(bucket, first);
      }
    }
    if (speltCount == 0) {
      return TableShape.NO_TREES;
    }
    int[] trees = latest.get(table);
    if (trees == null || !isJustSpelt(trees)) {
      trees = Arrays.copyOf(spelt, speltCount);
      latest.put(table, trees);
    }
    return trees;
  }

  private Object mapOf(Object table) {
    return table instanceof Map ? table : Objects.requireNonNull(mapOfSet.get(table));
  }

  private boolean isJustSpelt(int[] trees) {
    boolean isSame = trees.length == speltCount;
    for (int index = 0; isSame && index < speltCount; index++) {
      isSame = trees[index] == spelt[index];
    }
    return isSame;
  }

  private void spell(int bucket, Object first) {
    int size = 0;
    for (Object node = first; node != null; node = next.get(node)) {
      size++;
    }
    int room = 4 * Integer.highestOneBit(size);
    if (room > placed.length) {
      placed = new Object[room];
      places = new int[room];
    }
    // The size bounds these loops, in case another thread is changing the table.
    Object node = first;
    for (int place = 0; node != null && place < size; place++, node = next.get(node)) {
      int slot = slotOf(node, room);
      placed[slot] = node;
      places[slot] = place;
    }
    append(bucket);
    append(size);
    node = first;
    for (int place = 0; node != null && place < size; place++, node = next.get(node)) {
      Object above = parent.get(node);
      append(
          (above == null ? NO_PARENT : places[slotOf(above, room)]) << FLAG_BITS
              | (above != null && left.get(above) == node ? LEFT : 0)
              | (Objects.equals(red.get(node), true) ? RED : 0));
    }
    Arrays.fill(placed, 0, room, null);
  }

  private int slotOf(Object node, int room) {
    int slot = System.identityHashCode(node) & (room - 1);
    while (placed[slot] != null && placed[slot] != node) {
      slot = (slot + 1) & (room - 1);
    }
    return slot;
  }

  private void append(int number) {
    if (speltCount == spelt.length) {
      spelt = Arrays.copyOf(spelt, 2 * speltCount);
    }
    spelt[speltCount++] = number;
  }

  /**
   * Gives new nodes to a table that already has these entries.
   *
   * @param hashes those of its keys, which must fit the saved order and trees
   */
  void rebuild(Object table, Row saved, int[] hashes) {
    Map<?, ?> map = (Map<?, ?>) mapOf(table);
    int capacity = saved.shape.capacity;
    if (!saved.shape.hasBuckets) {
      buckets.set(map, null);
      threshold.set(map, capacity);
      return;
    }
    boolean isSet = map != table;
    Object ofSet = isSet && !map.isEmpty() ? map.values().iterator().next() : null;
    Object[] firsts = (Object[]) Array.newInstance(plainNode, capacity);
    Object[] nodes = new Object[hashes.length];
    int[] trees = saved.shape.trees;
    int tree = 0;
    for (int from = 0, end = 0; from < nodes.length; from = end) {
      int bucket = hashes[from] & (capacity - 1);
      boolean isTree = tree < trees.length && trees[tree] == bucket;
      for (; end < nodes.length && (hashes[end] & (capacity - 1)) == bucket; end++) {
        Object node = isTree ? parent.newOwner() : next.newOwner();
        hash.set(node, hashes[end]);
        key.set(node, saved.at(isSet ? end : 2 * end));
        value.set(node, isSet ? ofSet : saved.at(2 * end + 1));
        nodes[end] = node;
        if (end > from) {
          next.set(nodes[end - 1], node);
        }
      }
      if (isTree) {
        if (trees[tree + 1] != end - from) {
          return;
        }
        link(Arrays.copyOfRange(nodes, from, end), trees, tree + 2);
        tree += 2 + end - from;
      }
      firsts[bucket] = nodes[from];
    }
    threshold.set(map, thresholdAt(capacity, map));
    buckets.set(map, firsts);
  }

  private void link(Object[] nodes, int[] trees, int from) {
    for (int place = 0; place < nodes.length; place++) {
      Object node = nodes[place];
      int link = trees[from + place];
      previous.set(node, place == 0 ? null : nodes[place - 1]);
      red.set(node, (link & RED) != 0);
      if (link >> FLAG_BITS != NO_PARENT) {
        Object above = nodes[link >> FLAG_BITS];
        parent.set(node, above);
        ((link & LEFT) != 0 ? left : right).set(above, node);
      }
    }
  }

  private int thresholdAt(int capacity, Object map) {
    Object[] now = (Object[]) buckets.get(map);
    int scaled =
        now == null || Math.min(now.length, capacity) < FIRST_DOUBLED
            ? 0
            : (int) ((long) threshold.getInt(map) * capacity / now.length);
    return scaled > 0
        ? scaled
        : (int) (capacity * (Float) Objects.requireNonNull(loadFactor.get(map)));
  }
}
