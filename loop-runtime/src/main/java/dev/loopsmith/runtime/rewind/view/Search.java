package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.runtime.rewind.state.PathText;
import dev.loopsmith.state.StateEntry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Looks for a text in the paths of a view, level by level. */
final class Search {
  /** How many elements of rows one search spells. Only a bare number can need more. */
  private static final int MOST_ELEMENTS = 2_000_000;

  private static final Pattern WHOLE_INDEX = Pattern.compile("(?s).*(\\[\\d+])");

  /** A text that is not in a row's own path can be in an element's only if it ends like this. */
  private static final Pattern END_OF_ELEMENT = Pattern.compile("(?s)(.*\\[)?\\d*]?|.*[*@].*");

  private final View view;
  private final String text;
  private final int most;
  private final List<StateEntry> found = new ArrayList<>();
  private final @Nullable String index;
  private final boolean mayEndInElement;
  private int elementsLeft = MOST_ELEMENTS;

  Search(View view, String text, int most) {
    this.view = view;
    this.text = text.toLowerCase(Locale.ROOT);
    this.most = most;
    Matcher matcher = WHOLE_INDEX.matcher(text);
    index = matcher.matches() ? matcher.group(1) : null;
    mayEndInElement = END_OF_ELEMENT.matcher(text).matches();
  }

  List<StateEntry> run() {
    List<Branch> branches = new ArrayList<>(view.capture.tree().branches);
    branches.sort(Comparator.comparingInt(branch -> branch.depth));
    for (int number = 0; number < branches.size() && found.size() < most; number++) {
      Branch branch = branches.get(number);
      if (branch.parent != null && branch.path.text.toLowerCase(Locale.ROOT).contains(text)) {
        // All that is below a match would match too, and crowd out the rest.
        continue;
      }
      look(branch, 0, branch.members.rowStart());
      if (branch.members.size() > branch.members.rowStart()) {
        lookInRow(branch);
      }
    }
    return Collections.unmodifiableList(found);
  }

  private void lookInRow(Branch branch) {
    Members members = branch.members;
    String stem = PathText.join(branch.path.text, members.rowName()).toLowerCase(Locale.ROOT);
    if (stem.contains(text)) {
      // The first element stands for a row that matches by its name.
      look(branch, members.rowStart(), members.rowStart() + 1);
    } else if (index != null) {
      int place = members.indexOf(members.rowName() + index);
      look(branch, Math.max(place, 0), place + 1);
    } else if (mayEndInElement
        && (text.indexOf('[') < 0
            || stem.endsWith(text.substring(0, text.lastIndexOf('[')))
            || text.contains("*"))) {
      int count = Math.min(elementsLeft, members.size() - members.rowStart());
      elementsLeft -= count;
      look(branch, members.rowStart(), members.rowStart() + count);
    }
  }

  private void look(Branch branch, int from, int to) {
    for (int place = from; place < to && found.size() < most; place++) {
      StateEntry entry = Entry.of(view, branch, place);
      if (entry.path().toLowerCase(Locale.ROOT).contains(text)) {
        found.add(entry);
      }
    }
  }
}
