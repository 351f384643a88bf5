package dev.loopsmith.examples.duel;

import dev.loopsmith.BeforeFrame;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.OnInput;
import dev.loopsmith.Render;
import dev.loopsmith.examples.duel.net.Link;
import dev.loopsmith.runtime.input.KeyChange;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says how the last game ended, and waits for the other player. */
@LoopConfig(updatesPerSecond = 20)
final class Lobby {
  private final Link link;
  private final View view;
  private final List<String> news;
  private boolean awaitsEnter;
  private @Nullable String problem;

  Lobby(Link link, View view, List<String> news, boolean awaitsEnter) {
    this.link = link;
    this.view = view;
    this.news = news;
    this.awaitsEnter = awaitsEnter;
  }

  @OnInput
  void press(KeyChange key) {
    awaitsEnter &= key.code() != KeyEvent.VK_ENTER;
  }

  @BeforeFrame
  void connect(Loop loop) {
    if (!awaitsEnter && link.connect()) {
      loop.stop();
      return;
    }
    String latest =
        link.conflict() == null && link.drops().forged() > 0
            ? "Packets come with a wrong MAC. Do both sides have the same secret?"
            : link.conflict();
    if (latest != null && !latest.equals(problem)) {
      problem = latest;
      view.say(latest);
    }
  }

  @Render
  void render() {
    List<String> lines = new ArrayList<>(news);
    if (problem != null) {
      lines.add(problem);
      lines.add("Dropped " + link.drops() + ".");
    }
    view.showNotice(
        awaitsEnter ? "Press Enter for a new game" : "Waiting for the other player", lines);
  }
}
