package dev.loopsmith.runtime.rewind.state;

import static dev.loopsmith.runtime.rewind.contents.Mixing.mix;

import java.util.Arrays;

/**
 * Puts the vertices of a graph in an order that does not depend on how they are numbered, by colour
 * refinement. A cell is a range of vertices that cannot yet be told apart, and is known by its
 * start. Cells are split by their edges to other cells. Where that ends, the vertices of a cell are
 * taken to be interchangeable: any one is set apart, and the splitting goes on. It makes no garbage
 * once it has grown.
 */
final class Partition {
  private static final int NO_EDGE = -1;

  /** To look at a component from each of its vertices takes the square of its size. */
  private static final int MOST_VIEWED = 32;

  private int count;

  /** By place. */
  private int[] vertices = {};

  // By vertex.
  private int[] places = {};
  private int[] cells = {};
  private int[] lastEdges = {};
  private long[] weights = {};
  private boolean[] isTouched = {};
  private int[] depths = {};
  private long[] ways = {};

  // By cell.
  private int[] ends = {};
  private boolean[] isWaiting = {};

  // By edge. Each is there once for either end.
  private int[] earlierEdges = new int[16];
  private int[] targets = new int[16];
  private long[] labels = new long[16];
  private int edgeCount;

  private int[] waiting = {};
  private int waitingCount;
  private int[] touched = {};
  private int touchedCount;
  private final int[] viewed = new int[MOST_VIEWED];

  /** The hash of every split so far. */
  private long splits;

  /** Starts a graph of one vertex or more. */
  void reset(int vertexCount) {
    count = vertexCount;
    if (count > vertices.length) {
      int room = count + vertices.length / 2;
      vertices = new int[room];
      places = new int[room];
      cells = new int[room];
      lastEdges = new int[room];
      weights = new long[room];
      isTouched = new boolean[room];
      depths = new int[room];
      ways = new long[room];
      ends = new int[room];
      isWaiting = new boolean[room];
      waiting = new int[room];
      touched = new int[room];
    }
    for (int vertex = 0; vertex < count; vertex++) {
      vertices[vertex] = vertex;
      places[vertex] = vertex;
      cells[vertex] = 0;
      lastEdges[vertex] = NO_EDGE;
    }
    ends[0] = count;
    edgeCount = 0;
    splits = 0;
  }

  /** Says what is known of a vertex without its edges. */
  void paint(int vertex, long colour) {
    touch(vertex, colour);
  }

  void connect(int from, int to, long label) {
    addEdge(from, to, 2 * label);
    addEdge(to, from, 2 * label + 1);
  }

  private void addEdge(int from, int to, long label) {
    if (edgeCount == targets.length) {
      earlierEdges = Arrays.copyOf(earlierEdges, 2 * edgeCount);
      targets = Arrays.copyOf(targets, 2 * edgeCount);
      labels = Arrays.copyOf(labels, 2 * edgeCount);
    }
    earlierEdges[edgeCount] = lastEdges[from];
    targets[edgeCount] = to;
    // Labels are added up, so they must not be nearly linear.
    labels[edgeCount] = Fingerprint.spread(Fingerprint.spread(label ^ 0x9E3779B97F4A7C15L));
    lastEdges[from] = edgeCount++;
  }

  int placeOf(int vertex) {
    return places[vertex];
  }

  /**
   * Splits the cells as far as the graph itself tells their vertices apart, and returns its hash.
   * No vertex is picked, so the hash never depends on the numbering.
   */
  long separateUnlike() {
    enqueue(0);
    refine();
    touchByComponent();
    refine();
    long hash = splits;
    for (int vertex = 0; vertex < count; vertex++) {
      for (int edge = lastEdges[vertex]; edge >= 0; edge = earlierEdges[edge]) {
        hash += Fingerprint.spread(mix(mix(labels[edge], cells[vertex]), cells[targets[edge]]));
      }
    }
    return hash;
  }

  /** Gives each vertex its place. */
  void separateAll() {
    separateUnlike();
    for (int cell = 0; cell < count; cell++) {
      while (ends[cell] > cell + 1) {
        touch(vertices[ends[cell] - 1], 1);
        refine();
      }
    }
  }

  /** No edge tells the members of a ring of six from those of two rings of three. */
  private void touchByComponent() {
    for (int start = 0; start < count; start++) {
      int first = touchedCount;
      touch(start, 0);
      for (int index = first; index < touchedCount; index++) {
        for (int edge = lastEdges[touched[index]]; edge >= 0; edge = earlierEdges[edge]) {
          touch(targets[edge], 0);
        }
      }
      int size = touchedCount - first;
      for (int index = first; index < touchedCount; index++) {
        weights[touched[index]] = size > MOST_VIEWED ? size : viewFrom(touched[index]);
      }
    }
  }

  /** Hashes a component level by level from one vertex, which shows the ways that meet again. */
  private long viewFrom(int start) {
    viewed[0] = start;
    depths[start] = 1;
    ways[start] = 0;
    int size = 1;
    long hash = 0;
    for (int index = 0; index < size; index++) {
      int vertex = viewed[index];
      for (int edge = lastEdges[vertex]; edge >= 0; edge = earlierEdges[edge]) {
        int target = targets[edge];
        if (isAlone(target)) {
          continue;
        } else if (depths[target] == 0) {
          viewed[size++] = target;
          depths[target] = depths[vertex] + 1;
          ways[target] = 0;
        }
        long way = Fingerprint.spread(mix(mix(ways[vertex], labels[edge]), cells[target]));
        if (depths[target] > depths[vertex]) {
          ways[target] += way;
        } else {
          hash += Fingerprint.spread(mix(way, ways[target]));
        }
      }
    }
    for (int index = 0; index < size; index++) {
      depths[viewed[index]] = 0;
    }
    return hash;
  }

  private boolean isAlone(int vertex) {
    return ends[cells[vertex]] == cells[vertex] + 1;
  }

  private void touch(int vertex, long weight) {
    if (!isTouched[vertex] && !isAlone(vertex)) {
      isTouched[vertex] = true;
      weights[vertex] = 0;
      touched[touchedCount++] = vertex;
    }
    weights[vertex] += weight;
  }

  private void enqueue(int cell) {
    if (!isWaiting[cell]) {
      isWaiting[cell] = true;
      waiting[waitingCount++] = cell;
    }
  }

  private void refine() {
    splitTouched();
    while (waitingCount > 0) {
      int cell = waiting[--waitingCount];
      isWaiting[cell] = false;
      for (int place = cell; place < ends[cell]; place++) {
        for (int edge = lastEdges[vertices[place]]; edge >= 0; edge = earlierEdges[edge]) {
          touch(targets[edge], labels[edge]);
        }
      }
      splitTouched();
    }
  }

  private void splitTouched() {
    sortTouched();
    int from = 0;
    while (from < touchedCount) {
      int cell = cells[touched[from]];
      int to = from + 1;
      while (to < touchedCount && cells[touched[to]] == cell) {
        to++;
      }
      split(cell, from, to);
      from = to;
    }
    touchedCount = 0;
  }

  /** By cell and then by weight. It is a heapsort, since the JDK's would need boxes. */
  private void sortTouched() {
    for (int index = touchedCount / 2 - 1; index >= 0; index--) {
      sink(touched[index], index, touchedCount);
    }
    for (int end = touchedCount - 1; end > 0; end--) {
      int vertex = touched[end];
      touched[end] = touched[0];
      sink(vertex, 0, end);
    }
  }

  private void sink(int vertex, int from, int end) {
    int index = from;
    for (int child = 2 * index + 1; child < end; child = 2 * index + 1) {
      int later =
          child + 1 < end && precedes(touched[child], touched[child + 1]) ? child + 1 : child;
      if (!precedes(vertex, touched[later])) {
        break;
      }
      touched[index] = touched[later];
      index = later;
    }
    touched[index] = vertex;
  }

  private boolean precedes(int one, int other) {
    return cells[one] == cells[other] ? weights[one] < weights[other] : cells[one] < cells[other];
  }

  /** Moves a range of the touched to the cell's end, and makes a cell of those of each weight. */
  private void split(int cell, int from, int to) {
    int end = ends[cell];
    int first = end - (to - from);
    int part = cell;
    for (int place = first; place < end; place++) {
      int vertex = touched[from + place - first];
      moveTo(place, vertex);
      if (place == first || weights[vertex] != weights[vertices[place - 1]]) {
        ends[part] = place;
        part = place;
        splits = mix(mix(splits, place), weights[vertex]);
      }
      cells[vertex] = part;
      isTouched[vertex] = false;
    }
    ends[part] = end;
    enqueueParts(cell, end);
  }

  private void moveTo(int place, int vertex) {
    int displaced = vertices[place];
    vertices[places[vertex]] = displaced;
    places[displaced] = places[vertex];
    vertices[place] = vertex;
    places[vertex] = place;
  }

  /** The largest part tells nothing that the whole and the others have not. That saves a square. */
  private void enqueueParts(int cell, int end) {
    int largest = cell;
    for (int part = cell; part < end && !isWaiting[cell]; part = ends[part]) {
      largest = ends[part] - part > ends[largest] - largest ? part : largest;
    }
    for (int part = cell; part < end; part = ends[part]) {
      if (part != largest) {
        enqueue(part);
      }
    }
  }
}
