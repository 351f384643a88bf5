package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.runtime.rewind.state.PathText;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An object at its one place in a {@link Tree}. Nothing in it changes once that is built. */
final class Branch {
  final Members members;
  final @Nullable Branch parent;

  /** Its place among its parent's members. */
  final int place;

  /** Its place among the tree's branches. */
  final int number;

  final int depth;
  final PathText path;

  /** The nearest field on the way to it, or else what stands for its root. */
  final Object field;

  long objects;
  long bytes;

  Branch(Members members, @Nullable Branch parent, int place, int number) {
    this.members = members;
    this.parent = parent;
    this.place = place;
    this.number = number;

    if (parent == null) {
      depth = 0;
      path = new PathText("");
      field = "";
    } else {
      Member member = parent.members.get(place);
      depth = parent.depth + 1;
      path = parent.path.then(member.step());
      field = parent.fieldOf(member);
    }
  }

  /** Returns what is equal for all that one field holds, of whatever object. */
  Object fieldOf(Member member) {
    if (member.field != null) {
      return member.field;
    }
    return member.route == Member.Route.ROOT || member.omission != null
        ? Arrays.asList(field, member.step())
        : field;
  }
}
