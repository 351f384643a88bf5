package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.state.StateEntry;
import dev.loopsmith.state.StateView;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Ways to look at a state's tree. */
final class Views {
  private Views() {}

  static StateView viewOf(Object load) {
    return new Carrier<>(load, game -> {}).builder().build().probe().newStateReader().read();
  }

  static StateEntry at(StateView view, String path) {
    StateEntry entry = view.find(path);
    assertThat(entry).as(path).isNotNull();
    return entry;
  }

  /** Returns every entry, and checks that each has a path of its own which leads back to it. */
  static List<StateEntry> all(StateView view) {
    List<StateEntry> entries = new ArrayList<>(List.of(view.root()));
    Set<String> paths = new HashSet<>();
    for (int index = 0; index < entries.size(); index++) {
      StateEntry entry = entries.get(index);
      assertThat(paths.add(entry.path())).as(entry.path()).isTrue();
      assertThat(lineOf(at(view, entry.path()))).isEqualTo(lineOf(entry));
      entries.addAll(entry.children());
    }
    return entries;
  }

  static List<String> lines(StateView view) {
    return all(view).stream().map(Views::lineOf).toList();
  }

  static List<String> changed(StateView view) {
    return all(view).stream()
        .filter(StateEntry::isChanged)
        .map(StateEntry::path)
        .filter(path -> path.startsWith("load"))
        .toList();
  }

  private static String lineOf(StateEntry entry) {
    return (entry.path() + " " + entry.kind() + " " + entry.type() + " " + entry.text()).strip();
  }
}
