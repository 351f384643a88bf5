package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.runtime.rewind.contents.Unread;
import dev.loopsmith.runtime.rewind.state.Image;
import dev.loopsmith.runtime.rewind.state.Layout;
import dev.loopsmith.runtime.rewind.state.Roots;
import dev.loopsmith.runtime.rewind.state.Values;
import dev.loopsmith.runtime.rewind.types.Statics;
import dev.loopsmith.state.StateEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives each object of an image its shallowest place. It reads only the copies. */
final class Tree {
  /** Each comes after its parent, and the root first. */
  final List<Branch> branches = new ArrayList<>();

  private final Roots roots;
  private final Shapes shapes;
  private final IdentityHashMap<Object, Values> copies;
  private final IdentityHashMap<Object, Branch> byObject;
  private final Map<String, Branch> byPath = new HashMap<>();

  Tree(Image image, Shapes shapes) {
    this.shapes = shapes;
    roots = image.roots;
    copies = image.byObject();
    byObject = new IdentityHashMap<>(image.all.length);
    Members top = new Members(image.all[0], shapes, copies, roots);
    for (int root = 1; root < roots.count(); root++) {
      top.addRoot(root, roots.name(root), image.all[root].object);
    }
    add(top, null, 0);
    // The loop comes last, so that what the game holds is never found under a timer.
    int loop = top.rowStart() - 1;
    for (int place = 0; place < top.endOfReferences(); place++) {
      if (place != loop) {
        offer(root(), place);
      }
    }
    int grown = growFrom(1);
    offer(root(), loop);
    growFrom(grown);
    new Sizes(copies, byObject.keySet()).setAll(branches);
  }

  private int growFrom(int first) {
    for (int number = first; number < branches.size(); number++) {
      Branch branch = branches.get(number);
      for (int place = 0; place < branch.members.endOfReferences(); place++) {
        offer(branch, place);
      }
    }
    return branches.size();
  }

  private void offer(Branch parent, int place) {
    Object object = parent.members.get(place).reference;
    Values copy = object == null || byObject.containsKey(object) ? null : copies.get(object);
    if (copy != null && copy.layout.kind == Layout.Kind.ENTERED) {
      Members members = new Members(copy, shapes, copies, roots);
      if (members.unread() == null) {
        add(members, parent, place);
      }
    }
  }

  private void add(Members members, @Nullable Branch parent, int place) {
    Branch branch = new Branch(members, parent, place, branches.size());
    branches.add(branch);
    byObject.put(members.values.object, branch);
    byPath.put(branch.path.text, branch);
  }

  Branch root() {
    return branches.get(0);
  }

  @Nullable Branch at(String path) {
    return byPath.get(path);
  }

  /** Returns the branch of what a member holds, wherever that is. */
  @Nullable Branch targetOf(Member member) {
    return of(member.reference);
  }

  @Nullable Branch of(@Nullable Object object) {
    return object == null ? null : byObject.get(object);
  }

  /** Returns the branch that has its place at this very member. */
  @Nullable Branch childOf(Branch parent, int place, Member member) {
    Branch target = targetOf(member);
    return target != null && target.parent == parent && target.place == place ? target : null;
  }

  boolean isValue(Object object) {
    return Key.isValue(object, roots);
  }

  /** Returns null unless a member is left out or refused. */
  @Nullable Omission omissionOf(Member member) {
    Object object = member.reference;
    if (object == null || byObject.containsKey(object)) {
      return member.omission;
    }
    Class<?> type = object instanceof Statics ? ((Statics) object).type : object.getClass();
    Values copy = copies.get(object);
    if (copy == null) {
      Layout layout = roots.layoutOfClass(object);
      return layout.kind == Layout.Kind.VALUE ? null : Omission.ofObject(object, layout);
    }
    Unread unread = Unread.in(copy.references, copy.referenceCount);
    return unread != null
        ? Omission.leftOut(type, unread.reason)
        : new Omission(
            StateEntry.Kind.REFUSED, Texts.ofType(type), roots.adviceOn(object, copy.layout));
  }
}
