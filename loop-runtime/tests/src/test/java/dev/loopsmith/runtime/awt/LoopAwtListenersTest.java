package dev.loopsmith.runtime.awt;

import static dev.loopsmith.runtime.input.PointerChange.MIDDLE;
import static dev.loopsmith.runtime.input.PointerChange.PRIMARY;
import static dev.loopsmith.runtime.input.PointerChange.SECONDARY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.runtime.input.InputFeed;
import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.runtime.input.LocatedKeyChange;
import dev.loopsmith.runtime.input.PointerChange;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoopAwtListenersTest {
  private static final long TICK_NANOS = 10_000_000;

  static {
    // No test touches the user's desktop.
    System.setProperty("java.awt.headless", "true");
  }

  @LoopConfig(name = "ListeningLoop", updatesPerSecond = 100)
  static final class Listening extends MouseAdapter implements KeyListener {
    final List<String> heard = new ArrayList<>();
    final JPanel panel = new JPanel();
    @LoopPart final LoopAwtListeners listeners;

    Listening() {
      panel.addKeyListener(this);
      panel.addMouseListener(this);
      panel.addMouseMotionListener(this);
      panel.setToolTipText("Swing listens too");
      listeners = LoopAwtListeners.takeFrom(panel);
    }

    @Override
    public void keyPressed(KeyEvent event) {
      heard.add("pressed " + event.getKeyCode() + (event.isControlDown() ? " with Ctrl" : ""));
    }

    @Override
    public void keyTyped(KeyEvent event) {
      heard.add("typed " + event.getKeyChar());
    }

    @Override
    public void keyReleased(KeyEvent event) {
      heard.add("released " + event.getKeyCode());
    }

    @Override
    public void mouseMoved(MouseEvent event) {
      heard.add("moved " + event.getX() + "," + event.getY());
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      String side = SwingUtilities.isRightMouseButton(event) ? "right " : "";
      heard.add(side + "dragged " + event.getX() + "," + event.getY());
    }

    @Override
    public void mousePressed(MouseEvent event) {
      heard.add("down " + event.getButton() + " at " + event.getX() + "," + event.getY());
    }

    @Override
    public void mouseReleased(MouseEvent event) {
      heard.add("up " + event.getButton());
    }

    @Override
    public void mouseClicked(MouseEvent event) {
      heard.add("clicked " + event.getButton() + " x" + event.getClickCount());
    }
  }

  private final Listening game = new Listening();
  private final Loop loop = ListeningLoop.builder(game).clock(new ManualClock()).build();
  private final InputFeed feed = new InputFeed(loop);

  @AfterEach
  void close() {
    loop.close();
  }

  @Test
  void onePlayersShiftAndButtonsAreNotAnothers() {
    Listening shared = new Listening();
    try (Loop online = ListeningLoop.builder(shared).clock(new ManualClock()).rollback(0).build()) {
      online.rollback().submit(0, 0, new KeyChange(KeyEvent.VK_SHIFT, true));
      online.rollback().submit(0, 0, new PointerChange(10, 10, PointerChange.PRIMARY));
      online.rollback().submit(1, 0, new KeyChange(KeyEvent.VK_A, true));
      online.rollback().submit(1, 0, new PointerChange(200, 200, 0));
      online.rollback().submit(0, 1, new PointerChange(10, 10, 0));
      online.rollback().confirm(1);
      online.advance(2 * TICK_NANOS);
    }

    assertThat(shared.heard)
        .containsExactly(
            "pressed 16",
            "moved 10,10",
            "down 1 at 10,10",
            "pressed 65",
            "typed a",
            "moved 200,200",
            "up 1",
            "clicked 1 x1");
  }

  @Test
  void onlineEachPlayerSteersWithAnySetAndOnlyTheirOwnSeat(@TempDir Path folder) {
    Path file = folder.resolve("seats.replay");
    Listening shared = withSeats(new Listening());
    try (Loop online =
        ListeningLoop.builder(shared).clock(new ManualClock()).rollback(0).record(file).build()) {
      online.rollback().submit(0, 0, new KeyChange(KeyEvent.VK_DOWN, true));
      online.rollback().submit(1, 0, new LocatedKeyChange(KeyEvent.VK_F1, 1, true));
      online.rollback().submit(1, 0, new KeyChange(KeyEvent.VK_F1, true));
      online.rollback().submit(1, 0, new KeyChange(KeyEvent.VK_DOWN, true));
      online.rollback().submit(2, 0, new KeyChange(KeyEvent.VK_UP, true));
      online.rollback().submit(2, 0, new KeyChange(KeyEvent.VK_HOME, true));
      online.rollback().submit(1, 1, new KeyChange(KeyEvent.VK_UP, true));
      online.rollback().submit(1, 1, new KeyChange(KeyEvent.VK_F1, false));
      online.rollback().submit(1, 1, new KeyChange(KeyEvent.VK_DOWN, false));
      online.rollback().submit(1, 1, new KeyChange(KeyEvent.VK_UP, false));
      online.rollback().confirm(1);
      online.advance(2 * TICK_NANOS);
    }
    assertThat(shared.heard)
        .containsExactly(
            "pressed 113", "pressed 38", "pressed 40", "pressed 36", "released 40", "released 38");

    Listening again = withSeats(new Listening());
    ListeningLoop.builder(again).clock(new ManualClock()).replay(file).build().run();
    assertThat(again.heard).isEqualTo(shared.heard);
  }

  @Test
  void onOneKeyboardTheSeatsKeysStayAsTheyAre() {
    withSeats(game);
    feed.key(KeyEvent.VK_DOWN, true);
    assertThat(heardInATick()).containsExactly("pressed 40");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.listeners.seatKeys(2, KeyEvent.VK_A))
        .withMessageContaining("have 2 and 1 keys");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.listeners.seatKeys(2, KeyEvent.VK_A, KeyEvent.VK_UP))
        .withMessageContaining("Seats 1 and 2 share a key");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.listeners.seatKeys(KeyEvent.VK_W, KeyEvent.VK_S))
        .withMessageContaining("before the keys");
  }

  private static Listening withSeats(Listening game) {
    game.listeners
        .seatKeys(0, KeyEvent.VK_F1, KeyEvent.VK_F2)
        .seatKeys(1, KeyEvent.VK_UP, KeyEvent.VK_DOWN);
    return game;
  }

  @Test
  void aLocationThatAwtLacksDoesNoHarm() {
    feed.keyAt(KeyEvent.VK_UP, 7, true);
    feed.keyAt(KeyEvent.VK_UP, 7, false);
    assertThat(heardInATick()).containsExactly("pressed 38", "released 38");
  }

  @Test
  void keysArriveInTheNextTickWithTheirModifiers() {
    feed.key(KeyEvent.VK_CONTROL, true);
    tap(KeyEvent.VK_LEFT);
    feed.key(KeyEvent.VK_CONTROL, false);
    feed.key(KeyEvent.VK_UP, true);
    assertThat(game.heard).isEmpty();
    assertThat(heardInATick())
        .containsExactly(
            "pressed 17 with Ctrl",
            "pressed 37 with Ctrl",
            "released 37",
            "released 17",
            "pressed 38");
  }

  @Test
  void lettersDigitsAndSpaceAreTyped() {
    tap(KeyEvent.VK_A);
    feed.key(KeyEvent.VK_SHIFT, true);
    tap(KeyEvent.VK_Z);
    feed.key(KeyEvent.VK_SHIFT, false);
    tap(KeyEvent.VK_7);
    tap(KeyEvent.VK_F1);
    tap(KeyEvent.VK_SPACE);
    tap(KeyEvent.VK_ENTER);
    assertThat(heardInATick())
        .filteredOn(line -> line.startsWith("typed"))
        .containsExactly("typed a", "typed Z", "typed 7", "typed  ", "typed \n");
  }

  @Test
  void aReleaseNearItsPressIsAClick() {
    feed.pointer(10, 20, PRIMARY);
    feed.pointer(13, 20, 0);
    feed.pointer(13, 20, MIDDLE);
    feed.pointer(13, 20, 0);
    assertThat(heardInATick())
        .containsExactly(
            "moved 10,20",
            "down 1 at 10,20",
            "dragged 13,20",
            "up 1",
            "clicked 1 x1",
            "down 2 at 13,20",
            "up 2",
            "clicked 2 x1");
  }

  @Test
  void aDragThatComesBackIsNoClick() {
    feed.pointer(0, 0, SECONDARY);
    feed.pointer(0, 4, SECONDARY);
    feed.pointer(0, 0, 0);
    assertThat(heardInATick())
        .containsExactly(
            "moved 0,0", "down 3 at 0,0", "right dragged 0,4", "right dragged 0,0", "up 3");
  }

  @Test
  void theComponentKeepsOnlySwingsListeners() {
    assertThat(game.panel.getMouseListeners()).containsExactly(ToolTipManager.sharedInstance());
    assertThat(game.panel.getKeyListeners()).doesNotContain(game);
    assertThat(game.panel.getMouseMotionListeners()).doesNotContain(game);
  }

  @Test
  void aComponentWithNoListenerOfTheGamesIsRefused() {
    WindowBinder.bindInput(loop, game.panel);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> LoopAwtListeners.takeFrom(game.panel))
        .withMessageContaining("javax.swing.JPanel has no key or mouse listener");
  }

  /** A window's disposal holds that lock, and throws if a listener that it counted is gone. */
  @Test
  void aLoopThatEndsTakesNoHierarchyListenerAwayWhileTheTreeIsLocked() throws InterruptedException {
    new JPanel().add(game.panel);
    WindowBinder.bindInput(loop, game.panel);
    Thread ender = new Thread(loop::close);
    synchronized (game.panel.getTreeLock()) {
      ender.start();
      while (ender.isAlive() && ender.getState() != Thread.State.BLOCKED) {
        Thread.onSpinWait();
      }
      assertThat(game.panel.getHierarchyListeners()).hasSize(1);
    }
    ender.join();
    assertThat(game.panel.getHierarchyListeners()).isEmpty();
  }

  @Test
  void aReplayCallsTheListenersAgain(@TempDir Path folder) {
    Path file = folder.resolve("listeners.replay");
    try (Loop recorded =
        ListeningLoop.builder(game).clock(new ManualClock()).record(file).build()) {
      InputFeed bound = WindowBinder.bindInput(recorded, game.panel);
      bound.key(KeyEvent.VK_UP, true);
      bound.pointer(5, 6, PRIMARY);
      recorded.advance(TICK_NANOS);
      bound.releaseAll();
      recorded.advance(TICK_NANOS);
    }
    Listening again = new Listening();
    ListeningLoop.builder(again).clock(new ManualClock()).replay(file).build().run();
    assertThat(again.heard)
        .containsExactly(
            "pressed 38", "moved 5,6", "down 1 at 5,6", "released 38", "up 1", "clicked 1 x1")
        .isEqualTo(game.heard);
  }

  private void tap(int code) {
    feed.key(code, true);
    feed.key(code, false);
  }

  private List<String> heardInATick() {
    loop.advance(TICK_NANOS);
    return game.heard;
  }
}
