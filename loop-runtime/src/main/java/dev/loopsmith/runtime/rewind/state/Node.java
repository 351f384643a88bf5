package dev.loopsmith.runtime.rewind.state;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values that a {@link Tracker} last saw in an object, with the nodes that they lead to. */
final class Node extends Values {
  static final int UNBATCHED = -1;

  private static final Node[] NO_CHILDREN = {};

  /** For each reference, the node of its object, or null if that is not entered. */
  @Nullable Node[] children = NO_CHILDREN;

  /** The last walk that came here. */
  int walk;

  boolean isInTable;

  int placeInExtent;

  int placeInBatch = UNBATCHED;

  /** It means nothing unless the {@link Fingerprint} under way has this node there. */
  int placeInFingerprint;

  /** For an array of primitives, its hash; 0 if it has changed since. */
  long elementsHash;

  /** For a long one that has been hashed, the same for each of its blocks. */
  long @Nullable [] blockHashes;

  /** Whether its copy has ever had a NaN, which the quick way to compare takes for any other. */
  boolean hasHeldNaN;

  /** Whether the reading under way has yet to read it; for one in a batch, its references. */
  boolean isStale;

  /** Whether the walk under way has met it, and has yet to go on from it. */
  boolean isWaiting;

  /** A node that was in reach before it. While that leads here, this one is in reach. */
  @Nullable Node parent;

  /** How many references of the nodes in reach lead here. */
  int holders;

  /** Whether the reading under way has found its way from the roots, by parents, to be broken. */
  boolean isCutOff;

  /** Until its object has been read, it has no past to keep. */
  boolean isNew = true;

  /** A copy that images share, until it changes. */
  @Nullable Values frozen;

  /** Whether the numbers have changed since that copy, whose references can still be shared. */
  boolean hasNewNumbers;

  /** Null while it has its object. */
  @Nullable Class<?> classOfLostObject;

  Node(Object object, Layout layout) {
    super(object, layout);
  }

  /** From now on it stands for its object in the table of nodes, and must not be restored. */
  void letGoOfObject() {
    classOfLostObject = object.getClass();
    object = this;
  }

  boolean isBatched() {
    return placeInBatch != UNBATCHED;
  }

  /**
   * Returns whether making a reference lead to another node, or none, may alter what is in reach.
   */
  boolean wouldAlterReach(int place, @Nullable Node next) {
    Node child = place < children.length ? children[place] : null;
    return (child != null && child.parent == this) || (next != null && !next.isInTable);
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
    if (isInTable) {
      countHolder(children[place], -1);
      countHolder(child, 1);
    }
    children[place] = child;
    references[place] = child == null ? link : classOfLostObject == null ? child.object : null;
  }

  static void countHolder(@Nullable Node child, int change) {
    if (child != null) {
      child.holders += change;
    }
  }

  boolean isAsFrozen() {
    return frozen != null && !hasNewNumbers;
  }

  Values freeze() {
    if (frozen == null) {
      frozen = copy();
    } else if (hasNewNumbers) {
      frozen = copyWith(frozen.references);
    }
    hasNewNumbers = false;
    return frozen;
  }
}
