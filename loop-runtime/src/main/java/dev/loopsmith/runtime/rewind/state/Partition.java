package dev.loopsmith.runtime.rewind.state;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Puts the vertices of a graph in an order that does not depend on how they are numbered, by colour
 * refinement. A cell is a range of vertices that cannot yet be told apart, and is known by its
 * start. Cells are split by their edges to other cells. Where that ends, the vertices of a cell are
 * taken to be interchangeable: any one is set apart, and the splitting goes on.
 */
final class Partition {
  private static final int NO_EDGE = -1;

  /** By place. */
  private final int[] vertices;

  // By vertex.
  private final int[] places;
  private final int[] cells;
  private final int[] lastEdges;
  private final long[] weights;
  private final boolean[] isTouched;

  // By cell.
  private final int[] ends;
  private final boolean[] isWaiting;

  // By edge. Each is there once for either end.
  private int[] earlierEdges = new int[16];
  private int[] targets = new int[16];
  private long[] labels = new long[16];
  private int edgeCount;

  private final ArrayDeque<Integer> waiting = new ArrayDeque<>();
  private final List<Integer> touched = new ArrayList<>();

  Partition(int count) {
    vertices = new int[count];
    for (int vertex = 0; vertex < count; vertex++) {
      vertices[vertex] = vertex;
    }
    places = vertices.clone();
    cells = new int[count];
    lastEdges = new int[count];
    Arrays.fill(lastEdges, NO_EDGE);
    weights = new long[count];
    isTouched = new boolean[count];
    ends = new int[count];
    ends[0] = count;
    isWaiting = new boolean[count];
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

  /** Gives each vertex its place. */
  void separateAll(long[] colours) {
    enqueue(0);
    for (int vertex = 0; vertex < vertices.length; vertex++) {
      touch(vertex, colours[vertex]);
    }
    refine();
    touchByComponent();
    refine();
    for (int cell = 0; cell < vertices.length; cell++) {
      while (ends[cell] > cell + 1) {
        touch(vertices[ends[cell] - 1], 1);
        refine();
      }
    }
  }

  /** No edge tells the members of a ring of six from those of two rings of three. */
  private void touchByComponent() {
    boolean[] isMet = new boolean[vertices.length];
    List<Integer> component = new ArrayList<>();
    for (int start = 0; start < vertices.length; start++) {
      component.clear();
      meet(start, isMet, component);
      for (int index = 0; index < component.size(); index++) {
        for (int edge = lastEdges[component.get(index)]; edge >= 0; edge = earlierEdges[edge]) {
          meet(targets[edge], isMet, component);
        }
      }
      component.forEach(vertex -> touch(vertex, component.size()));
    }
  }

  private void meet(int vertex, boolean[] isMet, List<Integer> component) {
    if (!isMet[vertex] && !isAlone(vertex)) {
      isMet[vertex] = true;
      component.add(vertex);
    }
  }

  private boolean isAlone(int vertex) {
    return ends[cells[vertex]] == cells[vertex] + 1;
  }

  private void touch(int vertex, long weight) {
    if (!isTouched[vertex] && !isAlone(vertex)) {
      isTouched[vertex] = true;
      weights[vertex] = 0;
      touched.add(vertex);
    }
    weights[vertex] += weight;
  }

  private void enqueue(int cell) {
    if (!isWaiting[cell]) {
      isWaiting[cell] = true;
      waiting.add(cell);
    }
  }

  private void refine() {
    splitTouched();
    while (!waiting.isEmpty()) {
      int cell = waiting.remove();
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
    touched.sort(
        Comparator.comparingInt((Integer vertex) -> cells[vertex])
            .thenComparingLong(vertex -> weights[vertex]));
    int from = 0;
    while (from < touched.size()) {
      int cell = cells[touched.get(from)];
      int to = from + 1;
      while (to < touched.size() && cells[touched.get(to)] == cell) {
        to++;
      }
      split(cell, touched.subList(from, to));
      from = to;
    }
    touched.clear();
  }

  /** Moves the touched to the cell's end, and makes a cell of those of each weight. */
  private void split(int cell, List<Integer> members) {
    int end = ends[cell];
    int first = end - members.size();
    int part = cell;
    for (int place = first; place < end; place++) {
      int vertex = members.get(place - first);
      moveTo(place, vertex);
      if (place == first || weights[vertex] != weights[vertices[place - 1]]) {
        ends[part] = place;
        part = place;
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
