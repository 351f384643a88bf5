package dev.loopsmith.runtime.rewind.state;

import static dev.loopsmith.runtime.rewind.contents.Mixing.mix;

import dev.loopsmith.runtime.rewind.contents.Contents;
import dev.loopsmith.runtime.rewind.contents.Primitive;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Hashes the nodes of a state, with no garbage, so that the result depends on no address and on no
 * hash table's order. For the loop's thread.
 *
 * <p>It goes level by level from the roots. A node's hash starts from the sum of the references
 * that lead to it from the level before, which is the same in whatever order they were met. So no
 * two nodes have the same hash, and the hashes say which refers to which, until a table has two
 * entries that look alike. From there on, {@link Wiring} hashes the references too.
 */
final class Fingerprint {
  private static final int NO_NODE = -1;

  private final ValueHashes values;
  private final IdentityHashMap<Object, Node> views = new IdentityHashMap<>(0);
  private final Repeats entries = new Repeats();
  private final Wiring wiring = new Wiring();
  private Node[] nodes = new Node[16];

  /** By node: the sum of the references from the level before, and after its turn, its hash. */
  private long[] hashes = new long[16];

  /** By node: the sum of all other references to it. */
  private long[] laterReferences = new long[16];

  private int count;
  private int levelEnd;

  /** The node whose turn it is. */
  private int turn;

  private boolean hasLookAlikes;

  /** It changes only between levels, since the order within one may be a table's. */
  private boolean isWired;

  Fingerprint(Roots roots) {
    values = new ValueHashes(roots);
  }

  long of(Node[] roots) {
    count = 0;
    levelEnd = 0;
    hasLookAlikes = false;
    isWired = false;
    entries.clear();
    wiring.clear();
    for (int root = 0; root < roots.length; root++) {
      refer(isUnhashed(roots[root]) ? null : roots[root], root);
    }
    for (turn = 0; turn < count; turn++) {
      if (turn == levelEnd) {
        levelEnd = count;
        isWired = hasLookAlikes;
      }
      long hash = hashOf(nodes[turn], hashes[turn]);
      hashes[turn] = hash;
    }
    long sum = 0;
    for (int index = 0; index < count; index++) {
      hashes[index] = spread(mix(hashes[index], laterReferences[index]));
      sum += hashes[index];
    }
    Arrays.fill(nodes, 0, count, null);
    views.clear();
    return hasLookAlikes ? wiring.hash(hashes, count) : sum;
  }

  private long hashOf(Node node, long way) {
    int hashed = node.layout.hashedReferences(node.referenceCount);
    int ordered = node.layout.orderedReferences(hashed);
    long hash = mix(way, numbersOf(node));
    Contents contents = node.layout.contents;
    if (contents != null
        && hashed > node.layout.fields.ofReferences.length + contents.headLength()) {
      // An ordered map has the references of a list of its keys and values.
      hash = mix(hash, contents.stride());
    }
    for (int place = 0; place < ordered; place++) {
      if (childAt(node, place) == null) {
        hash = mix(hash, valueAt(node, place));
      }
    }
    for (int place = 0; place < ordered; place++) {
      refer(childAt(node, place), mix(hash, place));
    }
    HashPlan plan = node.layout.plan;
    if (plan != null && plan.keys != HashPlan.NOWHERE) {
      hash = mix(hash, entriesOfArrays(node, plan, hash));
    }
    return ordered == hashed ? hash : mix(hash, entriesOf(node, ordered, hash));
  }

  private long numbersOf(Node node) {
    long hash =
        mix(
            values.ofType(node.object, node.layout),
            node.layout.hashedReferences(node.referenceCount));
    Object elements = node.elements;
    if (elements == null) {
      return mixAll(hash, node.numbers, node.numberCount, node.layout.plan);
    } else if (node.elementsHash == 0) {
      Primitive primitive = node.layout.primitive();
      int slots = Primitive.lengthOf(elements) * primitive.width();
      for (int slot = 0; slot < slots; slot++) {
        hash = mix(hash, Double.doubleToLongBits(primitive.get(elements, slot)));
      }
      node.elementsHash = hash;
    }
    return node.elementsHash;
  }

  private static boolean isSkipped(Node node, int place) {
    HashPlan plan = node.layout.plan;
    return plan != null && plan.skipsReference(place);
  }

  /** Returns the node that a reference leads to, if it counts. */
  private static @Nullable Node childAt(Node node, int place) {
    Node child = node.children[place];
    return child == null || isSkipped(node, place) || isUnhashed(child) ? null : child;
  }

  private static boolean isUnhashed(Node node) {
    Node each = node;
    for (int depth = 0; each != null && depth < HashPlan.MOST_OWNERS; depth++) {
      HashPlan plan = each.layout.plan;
      if (plan == null || plan.isUnhashed || plan.owner == HashPlan.NOWHERE) {
        return plan != null && plan.isUnhashed;
      }
      each = each.children[plan.owner];
    }
    return false;
  }

  private long valueAt(Node node, int place) {
    Object value = node.references[place];
    return value == null || node.isKept(place) || isSkipped(node, place) ? 0 : values.of(value);
  }

  /** Returns what can be known of a key or an element before its node has had its turn. */
  private long firstSightOf(Node node, int place) {
    Node child = childAt(node, place);
    return child == null ? valueAt(node, place) : numbersOf(child);
  }

  /** An entry of a table is known by what it holds, and not by its place. */
  private long entriesOf(Node node, int from, long tableHash) {
    int stride = Objects.requireNonNull(node.layout.contents).stride();
    long sum = 0;
    for (int first = from; first < node.referenceCount; first += stride) {
      long entry = tableHash;
      for (int place = first; place < first + stride; place++) {
        entry = mix(entry, firstSightOf(node, place));
      }
      sum += enter(entry, childAt(node, first), stride == 1 ? null : childAt(node, first + 1));
    }
    return sum;
  }

  /** The same for a library's table, which has its keys in one array and its values in another. */
  private long entriesOfArrays(Node table, HashPlan plan, long tableHash) {
    Node keys = table.children[plan.keys];
    Node held = plan.values == HashPlan.NOWHERE ? null : table.children[plan.values];
    long sum = 0;
    for (int place = 0; keys != null && place < keys.referenceCount; place++) {
      if (keys.references[place] == null) {
        continue;
      }
      long entry = mix(tableHash, firstSightOf(keys, place));
      Node value = null;
      if (held != null && held.elements != null) {
        Primitive primitive = held.layout.primitive();
        for (int part = 0; part < primitive.width(); part++) {
          double number = primitive.get(held.elements, place * primitive.width() + part);
          entry = mix(entry, Double.doubleToLongBits(number));
        }
      } else if (held != null) {
        entry = mix(entry, firstSightOf(held, place));
        value = childAt(held, place);
      }
      sum += enter(entry, childAt(keys, place), value);
    }
    return sum;
  }

  /** Follows an entry, and returns its share of its table's hash. */
  private long enter(long entry, @Nullable Node key, @Nullable Node value) {
    long share = spread(entry);
    if (key != null || value != null) {
      hasLookAlikes = hasLookAlikes || entries.add(share);
      int keyIndex = refer(key, mix(entry, 0));
      int valueIndex = refer(value, mix(entry, 1));
      if (key != null && value != null) {
        wiring.addEntry(turn, keyIndex, valueIndex);
      }
    }
    return share;
  }

  /** Returns the target's index. */
  private int refer(@Nullable Node target, long reference) {
    if (target == null) {
      return NO_NODE;
    }
    Node node = firstOfItsKind(target);
    int index = node.placeInFingerprint;
    if (index >= count || nodes[index] != node) {
      index = add(node);
    }
    (index >= levelEnd ? hashes : laterReferences)[index] += spread(reference);
    if (isWired) {
      wiring.connect(turn, index, reference);
    }
    return index;
  }

  /** Views that one JVM makes two of, and another one, count as one. */
  private Node firstOfItsKind(Node node) {
    Contents contents = node.layout.contents;
    if (contents == null || !contents.isView()) {
      return node;
    }
    Object original = contents.originalOf(node.object);
    Node first = views.get(original);
    if (first == null) {
      views.put(original, node);
    }
    return first == null ? node : first;
  }

  private int add(Node node) {
    if (count == nodes.length) {
      nodes = Arrays.copyOf(nodes, 2 * count);
      hashes = Arrays.copyOf(hashes, 2 * count);
      laterReferences = Arrays.copyOf(laterReferences, 2 * count);
    }
    node.placeInFingerprint = count;
    nodes[count] = node;
    hashes[count] = 0;
    laterReferences[count] = 0;
    return count++;
  }

  static long mixAll(long start, double[] numbers, int count, @Nullable HashPlan plan) {
    long hash = start;
    for (int slot = 0; slot < count; slot++) {
      if (plan == null || !plan.skipsNumber(slot)) {
        hash = mix(hash, Double.doubleToLongBits(numbers[slot]));
      }
    }
    return hash;
  }

  /** For what is to be added up, where nearly linear terms could cancel. */
  static long spread(long hash) {
    long spread = (hash ^ hash >>> 32) * 0xD6E8FEB86659FD93L;
    return spread ^ spread >>> 32;
  }
}
