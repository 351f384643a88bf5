package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.contents.Contents;
import dev.loopsmith.runtime.rewind.types.StandIn;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Lets the early states of a {@link Trail} be read without keeping the game's dead objects alive.
 * Their copies and their values stay.
 */
final class ReadOnlyPast {
  private final Roots roots;

  ReadOnlyPast(Roots roots) {
    this.roots = roots;
  }

  /** Takes a node that is in no state that can still be restored. */
  void letGoOf(Node node) {
    Contents contents = node.layout.contents;
    // The text knows a constant by its name, and a view by the one that it wraps.
    if (node.object instanceof Enum || (contents != null && contents.isView())) {
      return;
    }
    node.letGoOfObject();
    for (int place = 0; place < node.referenceCount; place++) {
      boolean isRead = node.children[place] == null && !node.isKept(place);
      node.references[place] = isRead ? toKeep(node.references[place]) : null;
    }
  }

  boolean keeps(Object object) {
    return roots.isKnownValue(object);
  }

  /** Returns what to keep of a reference to an object that has no node. */
  @Nullable Object toKeep(@Nullable Object object) {
    return object == null || keeps(object) ? object : StandIn.OF_LEFT_OUT;
  }

  /**
   * Returns a copy of the state that the nodes hold, which shares nothing that they will change.
   */
  Image imageOf(Extent extent) {
    IdentityHashMap<Object, Object> standIns = new IdentityHashMap<>();
    Values[] all = extent.inBatches(new Values[extent.count()]);
    for (int index = 0; index < all.length; index++) {
      Node node = (Node) all[index];
      Values copy = node.copy();
      copy.object = objectOf(node, standIns);
      for (int place = 0; place < node.referenceCount; place++) {
        Node child = node.children[place];
        if (child != null) {
          copy.references[place] = objectOf(child, standIns);
        }
      }
      Object elements = node.elements;
      copy.elements = elements == null ? null : node.layout.primitive().copyOf(elements);
      all[index] = copy;
    }
    // With a source of its own, it is not taken to share its copies with another image.
    return new Image(roots, all, false, new Object(), 0, extent.bytes());
  }

  private static Object objectOf(Node node, IdentityHashMap<Object, Object> standIns) {
    Class<?> type = node.classOfLostObject;
    return type == null ? node.object : standIns.computeIfAbsent(node, each -> new StandIn(type));
  }
}
