package dev.loopsmith.runtime.state;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values that a {@link Tracker} last saw in an object, with the nodes that they lead to. */
final class Node extends Values {
  private static final Node[] NO_CHILDREN = {};

  /** For each reference, the node of its object, or null if that is not entered. */
  @Nullable Node[] children = NO_CHILDREN;

  /** The last walk that came here. */
  int walk;

  boolean isInTable;

  /** Until its object has been read, it has no past to keep. */
  boolean isNew = true;

  /** A copy that images share, until it changes. */
  @Nullable Values frozen;

  Node(Object object, Layout layout) {
    super(object, layout);
  }

  /** It never shrinks, so an old change always fits. */
  void makeRoom(int numberRoom, int referenceRoom) {
    if (numberRoom > numbers.length) {
      numbers = Arrays.copyOf(numbers, isNew ? numberRoom : numberRoom + numberRoom / 2);
    }
    if (referenceRoom > references.length) {
      int length = isNew ? referenceRoom : referenceRoom + referenceRoom / 2;
      references = Arrays.copyOf(references, length);
      children = Arrays.copyOf(children, length);
    }
  }

  /** Returns a reference's node if it has one, which no game can hold, or else its object. */
  @Nullable Object link(int place) {
    Node child = children[place];
    return child == null ? references[place] : child;
  }

  void setLink(int place, @Nullable Object link) {
    Node child = link instanceof Node ? (Node) link : null;
    children[place] = child;
    references[place] = child == null ? link : child.object;
  }

  Values freeze() {
    if (frozen == null) {
      frozen = copy();
    }
    return frozen;
  }
}
