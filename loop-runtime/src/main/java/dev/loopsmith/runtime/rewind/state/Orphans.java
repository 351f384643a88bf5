package dev.loopsmith.runtime.rewind.state;

import java.util.ArrayList;
import java.util.List;

/**
 * The nodes that one reading has parted from their parents, with all that hang from them. If only
 * they refer to each other, they are out of reach, and no walk from the roots is needed to tell.
 */
final class Orphans {
  /** A walk is the quicker way for more than this share of a state that is not tiny. */
  private static final int LARGEST_SHARE = 4;

  private static final int FEW = 64;

  /** Children that the node being read may have let go of. Each is marked as waiting. */
  private final List<Node> suspects = new ArrayList<>();

  private final List<Node> nodes = new ArrayList<>();

  /** Takes note that one of the references from a node's parent to it has been overwritten. */
  void suspect(Node child) {
    if (!child.isWaiting) {
      child.isWaiting = true;
      suspects.add(child);
    }
  }

  /** Cuts off what a node that has been read holds no more. Returns false if a walk is better. */
  boolean cutOff(Node parent, int allNodes) {
    if (suspects.isEmpty()) {
      return true;
    }
    acquitThoseStillIn(parent);
    int next = nodes.size();
    for (int index = 0; index < suspects.size(); index++) {
      Node child = suspects.get(index);
      if (child.isWaiting) {
        child.isWaiting = false;
        add(child);
      }
    }
    suspects.clear();
    int most = FEW + allNodes / LARGEST_SHARE;
    for (; next < nodes.size() && nodes.size() <= most; next++) {
      Node node = nodes.get(next);
      for (int place = 0; place < node.referenceCount; place++) {
        Node child = node.children[place];
        if (child != null && child.parent == node) {
          add(child);
        }
      }
    }
    return nodes.size() <= most;
  }

  private void acquitThoseStillIn(Node parent) {
    int left = 0;
    for (int index = 0; index < suspects.size(); index++) {
      left += suspects.get(index).holders > 0 ? 1 : 0;
    }
    for (int place = 0; left > 0 && place < parent.referenceCount; place++) {
      Node child = parent.children[place];
      if (child != null && child.isWaiting) {
        child.isWaiting = false;
        left--;
      }
    }
  }

  private void add(Node node) {
    if (!node.isCutOff) {
      node.isCutOff = true;
      nodes.add(node);
    }
  }

  /**
   * Drops them if nothing else refers to any, and returns whether it did. If not, a walk must count
   * the holders anew.
   */
  boolean dropFrom(Extent extent) {
    for (int index = 0; index < nodes.size(); index++) {
      Node node = nodes.get(index);
      for (int place = 0; place < node.referenceCount; place++) {
        Node.countHolder(node.children[place], -1);
      }
    }
    for (int index = 0; index < nodes.size(); index++) {
      if (nodes.get(index).holders != 0) {
        return false;
      }
    }
    if (!nodes.isEmpty()) {
      extent.drop(nodes);
      forget();
    }
    return true;
  }

  void forget() {
    for (int index = 0; index < nodes.size(); index++) {
      nodes.get(index).isCutOff = false;
    }
    nodes.clear();
  }
}
