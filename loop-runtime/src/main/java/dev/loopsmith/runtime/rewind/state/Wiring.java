package dev.loopsmith.runtime.rewind.state;

import static dev.loopsmith.runtime.rewind.contents.Mixing.mix;
import static dev.loopsmith.runtime.rewind.state.Fingerprint.spread;

import java.util.Arrays;

/**
 * Hashes which object refers to which, where the objects' own hashes cannot say, since some are
 * equal. It makes no garbage once it has grown.
 *
 * <p>The vertices are the nodes of a {@link Fingerprint}, and after them the entries of maps that
 * join two nodes. A vertex's colour is the hash of what is known of it so far.
 */
final class Wiring {
  // What becomes of a vertex, unless it has a number in the partition.
  private static final int UNIQUE = -1;
  private static final int ALIKE = -2;

  private final Repeats repeats = new Repeats();
  private final Partition partition = new Partition();

  // By edge. An entry is known by the complement of its number until the nodes have been counted.
  private int[] sources = new int[16];
  private int[] targets = new int[16];
  private long[] labels = new long[16];
  private int edgeCount;
  private int entryCount;

  // By vertex.
  private long[] colours = new long[0];
  private long[] neighbours = new long[0];
  private int[] numbers = new int[0];

  void clear() {
    edgeCount = 0;
    entryCount = 0;
  }

  void connect(int source, int target, long label) {
    if (edgeCount == labels.length) {
      sources = Arrays.copyOf(sources, 2 * edgeCount);
      targets = Arrays.copyOf(targets, 2 * edgeCount);
      labels = Arrays.copyOf(labels, 2 * edgeCount);
    }
    sources[edgeCount] = source;
    targets[edgeCount] = target;
    labels[edgeCount++] = label;
  }

  void addEntry(int map, int key, int value) {
    int entry = ~entryCount++;
    connect(map, entry, 0);
    connect(entry, key, 1);
    connect(entry, value, 2);
  }

  long hash(long[] hashesOfNodes, int nodeCount) {
    int count = nodeCount + entryCount;
    if (count > colours.length) {
      colours = new long[count + count / 2];
      neighbours = new long[colours.length];
      numbers = new int[colours.length];
    }
    System.arraycopy(hashesOfNodes, 0, colours, 0, nodeCount);
    Arrays.fill(colours, nodeCount, count, 0);
    for (int edge = 0; edge < edgeCount; edge++) {
      sources[edge] = sources[edge] < 0 ? nodeCount + ~sources[edge] : sources[edge];
      targets[edge] = targets[edge] < 0 ? nodeCount + ~targets[edge] : targets[edge];
    }
    // One look at the neighbours tells most apart, and spares them the partition's sorting.
    takeInNeighbours(count);
    repeats.clear();
    for (int vertex = 0; vertex < count; vertex++) {
      repeats.add(colours[vertex]);
    }
    for (int vertex = 0; vertex < count; vertex++) {
      numbers[vertex] = repeats.isRepeated(colours[vertex]) ? ALIKE : UNIQUE;
    }
    // This accounts for every edge that has a unique end.
    takeInNeighbours(count);
    long sum = hashAmongAlike(count);
    for (int vertex = 0; vertex < count; vertex++) {
      sum += spread(colours[vertex]);
    }
    return sum;
  }

  private void takeInNeighbours(int count) {
    Arrays.fill(neighbours, 0, count, 0);
    for (int edge = 0; edge < edgeCount; edge++) {
      neighbours[sources[edge]] += spread(mix(colours[targets[edge]], 2 * labels[edge]));
      neighbours[targets[edge]] += spread(mix(colours[sources[edge]], 2 * labels[edge] + 1));
    }
    for (int vertex = 0; vertex < count; vertex++) {
      colours[vertex] = mix(spread(colours[vertex]), neighbours[vertex]);
    }
  }

  private long hashAmongAlike(int count) {
    int members = 0;
    for (int edge = 0; edge < edgeCount; edge++) {
      if (joinsAlike(edge)) {
        numbers[sources[edge]] = numbers[sources[edge]] < 0 ? members++ : numbers[sources[edge]];
        numbers[targets[edge]] = numbers[targets[edge]] < 0 ? members++ : numbers[targets[edge]];
      }
    }
    if (members == 0) {
      return 0;
    }
    partition.reset(members);
    for (int edge = 0; edge < edgeCount; edge++) {
      if (joinsAlike(edge)) {
        partition.connect(numbers[sources[edge]], numbers[targets[edge]], labels[edge]);
      }
    }
    for (int vertex = 0; vertex < count; vertex++) {
      if (numbers[vertex] >= 0) {
        partition.paint(numbers[vertex], colours[vertex]);
      }
    }
    return partition.separateUnlike();
  }

  private boolean joinsAlike(int edge) {
    return numbers[sources[edge]] != UNIQUE && numbers[targets[edge]] != UNIQUE;
  }
}
