package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.rewind.causes.Wording;
import dev.loopsmith.runtime.rewind.flow.StaticChange;
import dev.loopsmith.runtime.rewind.types.Spelling;
import dev.loopsmith.state.StateEntry;
import dev.loopsmith.state.StateView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A reading, perhaps with its differences from an earlier one. */
final class View implements StateView {
  /** No step is longer, so {@link #find} need not try further back. */
  private static final int LONGEST_PATH = 1 << 16;

  final Capture capture;
  private final @Nullable Capture earlier;
  private @Nullable TreeChanges changes;

  View(Capture capture, @Nullable Capture earlier) {
    this.capture = capture;
    this.earlier = earlier;
  }

  synchronized @Nullable TreeChanges changes() {
    if (changes == null && earlier != null) {
      changes = new TreeChanges(capture.tree(), earlier.tree());
    }
    return changes;
  }

  @Override
  public long tick() {
    return capture.tick;
  }

  @Override
  public StateEntry root() {
    return Entry.of(this, capture.tree().root());
  }

  @Override
  public @Nullable StateEntry find(String path) {
    StateEntry entry = findInTree(Checks.notNull("path", path));
    if (entry != null || !capture.refusedStatics.areKnown()) {
      return entry;
    }
    return statics().stream().filter(each -> each.path().equals(path)).findFirst().orElse(null);
  }

  private @Nullable StateEntry findInTree(String path) {
    Tree tree = capture.tree();
    Branch branch = tree.at(path);
    if (branch != null || path.length() > LONGEST_PATH) {
      return branch == null ? null : Entry.of(this, branch);
    }
    for (int cut = path.length() - 1; cut >= 0; cut--) {
      boolean beginsStep = ".[{".indexOf(path.charAt(cut)) >= 0;
      Branch parent = beginsStep || cut == 0 ? tree.at(path.substring(0, cut)) : null;
      int place =
          parent == null
              ? -1
              : parent.members.indexOf(beginsStep ? path.substring(cut) : "." + path);
      StateEntry entry = parent == null || place < 0 ? null : Entry.of(this, parent, place);
      if (entry != null && entry.path().equals(path)) {
        return entry;
      }
    }
    return null;
  }

  @Override
  public List<StateEntry> search(String text, int most) {
    if (most < 0) {
      throw Checks.refusal("most", most, "0 or more");
    }
    return new Search(this, Checks.notNull("text", text), most).run();
  }

  @Override
  public List<StateEntry> omissions() {
    Tree tree = capture.tree();
    Map<Object, StateEntry> refused = new LinkedHashMap<>();
    Map<Object, StateEntry> leftOut = new LinkedHashMap<>();
    for (Branch branch : tree.branches) {
      for (int place = 0; place < branch.members.endOfReferences(); place++) {
        Member member = branch.members.get(place);
        Object field = branch.fieldOf(member);
        Omission omission = tree.omissionOf(member);
        if (omission != null && omission.kind == StateEntry.Kind.REFUSED) {
          // Each class needs its own line in the builder.
          refused.putIfAbsent(Arrays.asList(field, omission.type), Entry.of(this, branch, place));
        } else if (omission != null && !leftOut.containsKey(field)) {
          leftOut.put(field, Entry.of(this, branch, place));
        }
      }
    }
    List<StateEntry> all = statics();
    all.addAll(refused.values());
    all.addAll(leftOut.values());
    return Collections.unmodifiableList(all);
  }

  private List<StateEntry> statics() {
    List<StateEntry> entries = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (StaticChange change : capture.refusedStatics.list(capture.image)) {
      String path = Spelling.ofName(change.field);
      while (findInTree(path) != null || !taken.add(path)) {
        path += "'";
      }
      entries.add(
          Entry.ofStatic(
              this, path, new Omission(StateEntry.Kind.REFUSED, "static", Wording.of(change))));
    }
    return entries;
  }

  @Override
  public StateView comparedTo(StateView other) {
    if (!(Checks.notNull("earlier", other) instanceof View)
        || ((View) other).capture.shapes != capture.shapes) {
      throw new IllegalArgumentException(
          "The earlier view is from another reader. Read both with one StateReader");
    }
    return new View(capture, ((View) other).capture);
  }
}
