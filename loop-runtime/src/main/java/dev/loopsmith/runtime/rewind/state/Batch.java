package dev.loopsmith.runtime.rewind.state;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of one class whose objects have only fields. A processor is far quicker at going
 * through them in a row than among other classes, since it can foresee each call.
 *
 * <p>No place in the rows is used twice, so {@link Changes} can name an object's numbers by their
 * place, and spare the collector a reference for each.
 */
final class Batch {
  private final Fields fields;
  private final Delta delta = new Delta();

  // By place. Reading these rows, and not the nodes, leaves more of the cache to the objects.
  private @Nullable Node[] nodes = {};
  private @Nullable Object[] objects = {};
  private double[][] numbers = {};
  private @Nullable Object[] @Nullable [] references = {};

  private int end;
  private int count;

  Batch(Fields fields) {
    this.fields = fields;
  }

  /** Takes a node that has been read. */
  void add(Node node) {
    if (end == nodes.length) {
      beginNewRows();
    }
    node.placeInBatch = end;
    nodes[end] = node;
    objects[end] = node.object;
    numbers[end] = node.numbers;
    references[end++] = node.references;
    count++;
  }

  void remove(Node node) {
    nodes[node.placeInBatch] = null;
    objects[node.placeInBatch] = null;
    references[node.placeInBatch] = null;
    node.placeInBatch = Node.UNBATCHED;
    if (--count < end / 4) {
      beginNewRows();
    }
  }

  private void beginNewRows() {
    @Nullable Node[] old = nodes;
    int room = 2 * count + 4;
    nodes = new Node[room];
    objects = new Object[room];
    numbers = new double[room][];
    references = new Object[room][];
    end = 0;
    count = 0;
    for (Node node : old) {
      if (node != null) {
        add(node);
      }
    }
  }

  /** Brings their numbers up to date, and lists those whose references have changed. */
  void refresh(@Nullable Changes changes, List<Node> stale) {
    int fullLength = delta.pairs.length - 2 * fields.ofNumbers.length;
    for (int place = 0; place < end; place++) {
      Object object = objects[place];
      if (object == null) {
        continue;
      }
      delta.place = place;
      fields.refresh(object, numbers[place], Objects.requireNonNull(references[place]), delta);
      if (delta.hasNewReference) {
        stale.add(nodeAt(place));
      }
      if (changes == null && delta.length > 0) {
        nodeAt(place).hasNewNumbers = true;
        delta.length = 0;
      } else if (changes != null && delta.length > fullLength) {
        changes.takeFields(numbers, delta);
      }
    }
    if (changes != null && delta.length > 0) {
      changes.takeFields(numbers, delta);
    }
  }

  private Node nodeAt(int place) {
    return Objects.requireNonNull(nodes[place]);
  }

  /** Returns the place after the last one copied. */
  int copyTo(Values[] row, int from) {
    int to = from;
    for (int place = 0; place < end; place++) {
      Node node = nodes[place];
      if (node != null) {
        row[to++] = node;
      }
    }
    return to;
  }
}
