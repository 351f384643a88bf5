package dev.loopsmith.runtime.state;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of one class whose objects have only fields. A processor is far quicker at going
 * through them in a row than among other classes, since it can foresee each call.
 */
final class Batch {
  private final Fields fields;
  private final Delta delta = new Delta();
  private Node[] nodes = new Node[4];
  private int count;

  Batch(Fields fields) {
    this.fields = fields;
  }

  /** Takes a node that has been read. */
  void add(Node node) {
    if (count == nodes.length) {
      nodes = Arrays.copyOf(nodes, 2 * count);
    }
    node.placeInBatch = count;
    nodes[count++] = node;
  }

  void remove(Node node) {
    Node last = nodes[--count];
    nodes[node.placeInBatch] = last;
    last.placeInBatch = node.placeInBatch;
    node.placeInBatch = Node.UNBATCHED;
    Arrays.fill(nodes, count, count + 1, null);
  }

  /** Brings their numbers up to date, and lists those whose references have changed. */
  void refresh(@Nullable Changes changes, List<Node> stale) {
    for (int place = 0; place < count; place++) {
      Node node = nodes[place];
      fields.refresh(node, delta);
      if (delta.hasNewReference) {
        stale.add(node);
      }
      if (delta.changedSlots != 0) {
        node.hasNewNumbers = true;
        if (changes != null) {
          changes.addFields(node, delta);
        }
      }
    }
  }

  /** Returns the place after the last one copied. */
  int copyTo(Values[] row, int from) {
    System.arraycopy(nodes, 0, row, from, count);
    return from + count;
  }
}
