package dev.loopsmith.examples.duel;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_F;
import static java.awt.event.KeyEvent.VK_G;
import static java.awt.event.KeyEvent.VK_K;
import static java.awt.event.KeyEvent.VK_L;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_W;

import dev.loopsmith.examples.duel.rules.Round;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One player's buttons: from a bot, if there is one, until one of the player's keys is pressed. */
final class Controls {
  // In the order of the buttons' bits.
  static final List<Integer> LEFT_HAND = List.of(VK_W, VK_S, VK_A, VK_D, VK_F, VK_G);
  static final List<Integer> RIGHT_HAND = List.of(VK_UP, VK_DOWN, VK_LEFT, VK_RIGHT, VK_K, VK_L);

  private final List<List<Integer>> layouts;
  private final Set<Integer> down = new HashSet<>();
  private int tapped;
  private @Nullable Bot bot;

  Controls(List<List<Integer>> layouts, @Nullable Bot bot) {
    this.layouts = layouts;
    this.bot = bot;
  }

  synchronized void watch(int code, boolean isDown) {
    if (!isDown) {
      down.remove(code);
    } else if (buttonOf(code) != 0) {
      down.add(code);
      tapped |= buttonOf(code);
      bot = null;
    }
  }

  synchronized void releaseAll() {
    down.clear();
  }

  /** Returns what is held, and what was pressed since the last call. */
  synchronized int read(Round round, int player) {
    int held = tapped;
    tapped = 0;
    for (int code : down) {
      held |= buttonOf(code);
    }
    return bot == null ? held : bot.buttons(round, player);
  }

  private int buttonOf(int code) {
    for (List<Integer> layout : layouts) {
      if (layout.contains(code)) {
        return 1 << layout.indexOf(code);
      }
    }
    return 0;
  }
}
