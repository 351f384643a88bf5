package dev.loopsmith.runtime.awt;

import static dev.loopsmith.runtime.input.PointerChange.PRIMARY;
import static dev.loopsmith.runtime.input.PointerChange.SECONDARY;
import static java.awt.event.KeyEvent.KEY_LOCATION_STANDARD;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.runtime.input.InputFeed;
import dev.loopsmith.state.Unsaved;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListenersGoingBackTest {
  private static final long TICK_NANOS = 10_000_000;

  static {
    // No test touches the user's desktop.
    System.setProperty("java.awt.headless", "true");
  }

  @Unsaved
  static final class Ears extends MouseAdapter implements KeyListener {
    final List<String> heard = new ArrayList<>();
    final List<Integer> released = new ArrayList<>();
    Runnable onRelease = () -> {};
    Runnable onClick = () -> {};
    Runnable onPress = () -> {};

    @Override
    public void keyPressed(KeyEvent event) {
      heard.add("pressed " + event.getKeyCode());
    }

    @Override
    public void keyTyped(KeyEvent event) {}

    @Override
    public void keyReleased(KeyEvent event) {
      heard.add("released " + event.getKeyCode());
    }

    @Override
    public void mousePressed(MouseEvent event) {
      heard.add("down");
      onPress.run();
    }

    @Override
    public void mouseReleased(MouseEvent event) {
      heard.add("up");
      released.add(event.getButton());
      onRelease.run();
    }

    @Override
    public void mouseClicked(MouseEvent event) {
      heard.add("clicked");
      onClick.run();
    }
  }

  @LoopConfig(name = "OverheardLoop", updatesPerSecond = 100)
  static final class Overheard {
    final Ears ears = new Ears();
    @LoopPart final LoopAwtListeners listeners;

    Overheard() {
      JPanel panel = new JPanel();
      panel.addKeyListener(ears);
      panel.addMouseListener(ears);
      listeners = LoopAwtListeners.takeFrom(panel);
    }
  }

  private final Overheard game = new Overheard();
  private final Loop loop = OverheardLoop.builder(game).clock(new ManualClock()).build();
  private final InputFeed feed = new InputFeed(loop);

  private List<String> nextTicks() {
    game.ears.heard.clear();
    loop.advance(5 * TICK_NANOS);
    return game.ears.heard;
  }

  private void hold(int code, boolean down) {
    feed.keyAt(code, KEY_LOCATION_STANDARD, down);
    feed.pointer(1, 1, down ? PRIMARY : 0);
  }

  @Test
  void whatIsHeldAcrossALoadIsNotPressedAgainAndIsReleased() {
    nextTicks();
    LoopSnapshot atRest = loop.history().snapshot();
    hold(VK_RIGHT, true);
    nextTicks();
    loop.history().restore(atRest);
    assertThat(nextTicks()).isEmpty();
    hold(VK_RIGHT, false);
    assertThat(nextTicks()).containsExactly("released " + VK_RIGHT, "up");
  }

  @Test
  void whatWasDownAtTheSaveIsReleasedWithNoClick() {
    hold(VK_LEFT, true);
    nextTicks();
    LoopSnapshot held = loop.history().snapshot();
    hold(VK_LEFT, false);
    nextTicks();
    loop.history().restore(held);
    assertThat(nextTicks()).containsExactly("up", "released " + VK_LEFT);
  }

  @ParameterizedTest
  @CsvSource({"false, false", "false, true", "true, false"})
  void aLoadByOneButtonReleasesAnotherThatWasDownAtTheSave(boolean onPress, boolean savedBoth) {
    feed.pointer(1, 1, savedBoth ? PRIMARY | SECONDARY : SECONDARY);
    nextTicks();
    LoopSnapshot firing = loop.history().snapshot();
    feed.pointer(1, 1, 0);
    nextTicks();
    Runnable load = () -> loop.history().restore(firing);
    game.ears.onPress = onPress ? load : () -> {};
    game.ears.onClick = onPress ? () -> {} : load;
    for (int click = 0; click < 3; click++) {
      game.ears.released.clear();
      feed.pointer(1, 1, PRIMARY);
      nextTicks();
      feed.pointer(1, 1, 0);
      nextTicks();
      feed.pointer(2, 2, 0);
      nextTicks();
      assertThat(game.ears.released).containsExactly(MouseEvent.BUTTON1, MouseEvent.BUTTON3);
    }
  }

  @Test
  void aListenerThatLoadsOnAButtonsReleaseDoesSoOnce() {
    feed.pointer(1, 1, PRIMARY);
    nextTicks();
    LoopSnapshot held = loop.history().snapshot();
    game.ears.onRelease = () -> loop.history().restore(held);
    feed.pointer(1, 1, 0);
    assertThat(nextTicks()).containsExactly("up", "clicked");
    feed.pointer(2, 2, 0);
    assertThat(nextTicks()).isEmpty();
  }
}
