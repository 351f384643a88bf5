package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.state.PathText;
import dev.loopsmith.runtime.rewind.types.Statics;
import dev.loopsmith.state.StateEntry;
import dev.loopsmith.state.Unsaved;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** A member or a branch, as a tool sees it. */
final class Entry implements StateEntry {
  private final View view;

  /** Null for the root, and for a static field that is refused. */
  private final @Nullable Branch parent;

  private final int place;
  private final Member member;

  /** Null unless it is one. */
  private final @Nullable Branch branch;

  private Entry(
      View view, @Nullable Branch parent, int place, Member member, @Nullable Branch branch) {
    this.view = view;
    this.parent = parent;
    this.place = place;
    this.member = member;
    this.branch = branch;
  }

  static Entry of(View view, Branch branch) {
    return branch.parent == null
        ? new Entry(
            view,
            null,
            0,
            new Member(Member.Route.ROOT, 0, "").holding(branch.members.values.object),
            branch)
        : new Entry(
            view, branch.parent, branch.place, branch.parent.members.get(branch.place), branch);
  }

  static Entry of(View view, Branch parent, int place) {
    Member member = parent.members.get(place);
    return new Entry(
        view,
        parent,
        place,
        member,
        member.reference == null ? null : view.capture.tree().childOf(parent, place, member));
  }

  static Entry ofStatic(View view, String path, Omission why) {
    return new Entry(view, null, 0, new Member(Member.Route.ROOT, 0, path).omitting(why), null);
  }

  private Tree tree() {
    return view.capture.tree();
  }

  @Override
  public Kind kind() {
    Omission omission = tree().omissionOf(member);
    Primitive primitive = member.primitive;
    if (branch != null) {
      return Kind.BRANCH;
    } else if (omission != null) {
      return omission.kind;
    } else if (primitive != null) {
      return primitive == Primitive.BOOLEAN || primitive == Primitive.CHAR
          ? Kind.VALUE
          : Kind.NUMBER;
    } else if (linked() != null) {
      return Kind.LINK;
    }
    return Texts.isNumber(member.reference) ? Kind.NUMBER : Kind.VALUE;
  }

  /** An enum's name says more than the path at which its fields are. */
  private @Nullable Branch linked() {
    return member.reference instanceof Enum ? null : tree().targetOf(member);
  }

  @Override
  public String name() {
    return PathText.join("", member.step());
  }

  @Override
  public String path() {
    return branch != null
        ? branch.path.text
        : PathText.join(parent == null ? "" : parent.path.text, member.step());
  }

  @Override
  public List<StateEntry> ancestors() {
    List<StateEntry> ancestors = new ArrayList<>();
    for (Branch each = parent; each != null && each.parent != null; each = each.parent) {
      ancestors.add(of(view, each));
    }
    Collections.reverse(ancestors);
    return Collections.unmodifiableList(ancestors);
  }

  @Override
  public String type() {
    Object object = member.reference;
    if (member.omission != null) {
      return member.omission.type;
    } else if (member.primitive != null) {
      return member.primitive.name().toLowerCase(Locale.ROOT);
    }
    return object == null
        ? ""
        : Texts.ofType(object instanceof Statics ? ((Statics) object).type : object.getClass());
  }

  @Override
  public String text() {
    Object object = member.reference;
    Omission omission = tree().omissionOf(member);
    Branch target = linked();
    if (omission != null) {
      return omission.reason;
    } else if (member.primitive != null) {
      return Texts.ofPrimitive(member.primitive, member.first, member.second);
    } else if (target == null) {
      return Texts.ofValue(object);
    } else if (branch == null) {
      return target.path.text;
    }
    return object instanceof Statics ? "static fields" : branch.members.sizeText;
  }

  @Override
  public boolean isChanged() {
    TreeChanges changes = view.changes();
    if (changes == null) {
      return false;
    }
    return branch != null
        ? changes.isChanged(branch)
        : parent != null && changes.isChanged(parent, place);
  }

  @Override
  public long objects() {
    return branch == null ? 0 : branch.objects;
  }

  @Override
  public long bytes() {
    return branch == null ? 0 : branch.bytes;
  }

  @Override
  public List<StateEntry> children() {
    return branch == null ? Collections.emptyList() : new Children(view, branch);
  }

  @Override
  public DoubleSupplier follow() {
    if (kind() != Kind.NUMBER) {
      throw new IllegalStateException(
          "Only a NUMBER can be followed, and the entry at \"" + path() + "\" is a " + kind());
    }
    return new Follower(view.capture, Objects.requireNonNull(parent), member);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Entry
        && ((Entry) other).view == view
        && ((Entry) other).path().equals(path());
  }

  @Override
  public int hashCode() {
    return path().hashCode();
  }

  @Override
  public String toString() {
    return path() + " = " + (text().isEmpty() ? type() : text());
  }

  @Unsaved
  private static final class Children extends AbstractList<StateEntry> implements RandomAccess {
    private final View view;
    private final Branch branch;

    Children(View view, Branch branch) {
      this.view = view;
      this.branch = branch;
    }

    @Override
    public StateEntry get(int index) {
      if (index < 0 || index >= size()) {
        throw new IndexOutOfBoundsException("There is no child " + index + " among " + size());
      }
      return Entry.of(view, branch, index);
    }

    @Override
    public int size() {
      return branch.members.size();
    }
  }
}
