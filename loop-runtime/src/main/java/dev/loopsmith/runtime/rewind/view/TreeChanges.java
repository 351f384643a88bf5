package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.state.Values;
import dev.loopsmith.runtime.rewind.types.Statics;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds what differs between two trees, path by path. */
final class TreeChanges {
  private final Tree tree;
  private final Tree earlier;

  // By the number of a branch in the later tree.
  private final @Nullable Branch[] twins;
  private final boolean[] isChanged;

  TreeChanges(Tree tree, Tree earlier) {
    this.tree = tree;
    this.earlier = earlier;
    int count = tree.branches.size();
    twins = new Branch[count];
    isChanged = new boolean[count];
    twins[0] = earlier.root();
    for (Branch branch : tree.branches.subList(1, count)) {
      Branch atPath = findAtPath(branch);
      // What is at a new path has changed, but all below an object that has only moved has not.
      isChanged[branch.number] = atPath == null;
      twins[branch.number] = atPath == null ? earlier.of(branch.members.values.object) : atPath;
    }
    for (int number = count - 1; number >= 0; number--) {
      Branch branch = tree.branches.get(number);
      isChanged[number] = isChanged[number] || differs(branch);
      if (isChanged[number] && branch.parent != null) {
        isChanged[branch.parent.number] = true;
      }
    }
  }

  /** Returns the earlier branch that this one's path led to, even if through a link. */
  private @Nullable Branch findAtPath(Branch branch) {
    Branch parent = Objects.requireNonNull(branch.parent);
    Branch twin = twins[parent.number];
    int place = twin == null ? -1 : parent.members.counterpart(branch.place, twin.members);
    return twin == null || place < 0 ? null : earlier.targetOf(twin.members.get(place));
  }

  private boolean differs(Branch branch) {
    Branch twin = twins[branch.number];
    if (twin == null || branch.members.size() != twin.members.size()) {
      return true;
    }
    Values now = branch.members.values;
    Values before = twin.members.values;
    if (now == before && !branch.members.isArrayTable && branch.parent != null) {
      // Readings share the copy of an object that has not changed.
      return false;
    } else if (now.object != before.object && !areAlike(now, before)) {
      return true;
    } else if (now.elements != null && before.elements != null) {
      return !now.layout.primitive().areEqual(now.elements, before.elements);
    }
    for (int place = 0; place < branch.members.size(); place++) {
      boolean isBranch = tree.childOf(branch, place, branch.members.get(place)) != null;
      // A table's order is state too.
      if (branch.members.counterpart(place, twin.members) != place
          || (!isBranch && isChanged(branch, place))) {
        return true;
      }
    }
    return false;
  }

  /** A record that is made anew is the same to its user, and so is a class's row of statics. */
  private static boolean areAlike(Values now, Values before) {
    return now.object.getClass() == before.object.getClass()
        && (now.layout.isRecordLike || now.object instanceof Statics);
  }

  boolean isChanged(Branch branch) {
    return isChanged[branch.number];
  }

  /** Takes a member that is no branch. */
  boolean isChanged(Branch parent, int place) {
    Branch twin = twins[parent.number];
    int placeBefore = twin == null ? -1 : parent.members.counterpart(place, twin.members);
    if (twin == null || placeBefore < 0) {
      return true;
    }
    Member now = parent.members.get(place);
    Member before = twin.members.get(placeBefore);
    return !isSame(now, before, Key.DEEPEST_RECORD);
  }

  private boolean isSame(Member now, Member before, int depth) {
    return now.primitive == before.primitive
        && Primitive.isSame(now.first, before.first)
        && Primitive.isSame(now.second, before.second)
        && (isSameValue(now.reference, before.reference)
            || isSameRecord(tree.targetOf(now), earlier.targetOf(before), depth));
  }

  private boolean isSameRecord(@Nullable Branch now, @Nullable Branch before, int depth) {
    return now != null
        && before != null
        && depth > 0
        && areAlike(now.members.values, before.members.values)
        && IntStream.range(0, now.members.size())
            .allMatch(
                place -> isSame(now.members.get(place), before.members.get(place), depth - 1));
  }

  private boolean isSameValue(@Nullable Object now, @Nullable Object before) {
    return now == before || (now != null && tree.isValue(now) && Key.isEqual(now, before));
  }
}
