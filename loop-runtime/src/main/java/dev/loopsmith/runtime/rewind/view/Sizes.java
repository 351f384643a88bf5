package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.state.Fields;
import dev.loopsmith.runtime.rewind.state.Layout;
import dev.loopsmith.runtime.rewind.state.Values;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Estimates the memory of a tree's branches, on a JVM with compressed references. */
final class Sizes {
  private static final int HEADER_BYTES = 16;
  private static final int NODE_BYTES = 32;
  private static final int EMPTY_STRING_BYTES = 40;

  private final Map<Object, Values> copies;
  private final Set<Object> counted = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Object> withBranches;
  private final ArrayDeque<Values> uncounted = new ArrayDeque<>();

  Sizes(Map<Object, Values> copies, Set<Object> withBranches) {
    this.copies = copies;
    this.withBranches = withBranches;
  }

  /** Sets the size of each, given each after its parent. */
  void setAll(List<Branch> branches) {
    branches.forEach(this::addOwn);
    for (int number = branches.size() - 1; number > 0; number--) {
      Branch branch = branches.get(number);
      Branch parent = Objects.requireNonNull(branch.parent);
      parent.objects += branch.objects;
      parent.bytes += branch.bytes;
    }
  }

  /** What has no branch of its own, such as a string or a key, counts for its first holder. */
  private void addOwn(Branch branch) {
    for (Values copy = branch.members.values; copy != null; copy = uncounted.poll()) {
      branch.objects++;
      branch.bytes += bytesOf(copy);
      for (int place = 0; place < copy.referenceCount; place++) {
        Object held = copy.references[place];
        if (held != null && !withBranches.contains(held) && counted.add(held)) {
          addHeld(branch, held);
        }
      }
    }
  }

  private void addHeld(Branch branch, Object held) {
    Values copy = copies.get(held);
    if (held instanceof String) {
      branch.bytes += EMPTY_STRING_BYTES + (long) ((String) held).length();
    } else if (Texts.isNumber(held)) {
      branch.bytes += HEADER_BYTES;
    } else if (copy != null && copy.layout.kind == Layout.Kind.ENTERED) {
      uncounted.add(copy);
    }
  }

  private static long bytesOf(Values copy) {
    Fields fields = copy.layout.fields;
    long bytes = HEADER_BYTES + 4L * copy.referenceCount + (long) NODE_BYTES * copy.nodeCount();
    for (Primitive slot : fields.primitives) {
      bytes += slot == Primitive.DOUBLE ? 8 : 4;
    }
    long ofContents = (long) copy.numberCount - fields.primitives.length;
    bytes += (copy.object instanceof CharSequence ? 1 : 4) * ofContents;
    return copy.elements == null
        ? bytes
        : bytes + (long) copy.layout.primitive().bytesOf(copy.elements);
  }
}
