package dev.loopsmith.runtime.awt;

import static java.awt.event.InputEvent.ALT_DOWN_MASK;
import static java.awt.event.InputEvent.CTRL_DOWN_MASK;
import static java.awt.event.InputEvent.META_DOWN_MASK;
import static java.awt.event.InputEvent.SHIFT_DOWN_MASK;
import static java.awt.event.KeyEvent.KEY_LOCATION_LEFT;
import static java.awt.event.KeyEvent.KEY_LOCATION_NUMPAD;
import static java.awt.event.KeyEvent.KEY_LOCATION_RIGHT;
import static java.awt.event.KeyEvent.KEY_LOCATION_STANDARD;
import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.runtime.input.InputState;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.im.InputContext;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Gives a bound component the key events that each system's AWT makes. */
class BoundKeysTest {
  private static final long TICK_NANOS = 10_000_000;

  static {
    // No test touches the user's desktop.
    System.setProperty("java.awt.headless", "true");
  }

  @LoopConfig(name = "FlippersLoop", updatesPerSecond = 100)
  static final class Flippers implements KeyListener {
    final List<String> heard = new ArrayList<>();
    final JPanel panel = new JPanel();

    @LoopPart(order = -1)
    final InputState input = new InputState();

    @LoopPart final LoopAwtListeners listeners;

    Flippers() {
      panel.addKeyListener(this);
      listeners = LoopAwtListeners.takeFrom(panel);
    }

    @Override
    public void keyPressed(KeyEvent event) {
      hear("pressed " + event.getKeyCode(), event);
    }

    @Override
    public void keyTyped(KeyEvent event) {
      hear("typed " + (int) event.getKeyChar(), event);
    }

    @Override
    public void keyReleased(KeyEvent event) {
      hear("released " + event.getKeyCode(), event);
    }

    private void hear(String what, KeyEvent event) {
      heard.add(what + " at " + event.getKeyLocation() + (event.isShiftDown() ? " shifted" : ""));
    }
  }

  @TempDir Path folder;
  private final Flippers game = new Flippers();
  private Loop loop;

  @BeforeEach
  void bind() {
    bind(FlippersLoop.builder(game));
  }

  private void bind(LoopBuilder<FlippersLoop> builder) {
    loop = builder.clock(new ManualClock()).build();
    WindowBinder.bindInput(loop, game.panel);
  }

  @AfterEach
  void close() {
    loop.close();
  }

  static Stream<Arguments> twins() {
    return Stream.of(
        arguments(VK_SHIFT, SHIFT_DOWN_MASK, KEY_LOCATION_LEFT, KEY_LOCATION_RIGHT),
        arguments(KeyEvent.VK_CONTROL, CTRL_DOWN_MASK, KEY_LOCATION_RIGHT, KEY_LOCATION_LEFT),
        arguments(KeyEvent.VK_ALT, ALT_DOWN_MASK, KEY_LOCATION_LEFT, KEY_LOCATION_RIGHT),
        arguments(KeyEvent.VK_META, META_DOWN_MASK, KEY_LOCATION_LEFT, KEY_LOCATION_RIGHT),
        arguments(VK_ENTER, 0, KEY_LOCATION_STANDARD, KEY_LOCATION_NUMPAD),
        arguments(KeyEvent.VK_HOME, 0, KEY_LOCATION_NUMPAD, KEY_LOCATION_STANDARD));
  }

  @ParameterizedTest
  @MethodSource("twins")
  void aCodeStaysDownUntilBothOfItsKeysAreUp(int code, int modifier, int one, int other) {
    press(code, one, modifier);
    press(code, other, modifier);
    release(code, one, modifier);
    assertThat(game.input.isDown(code)).isTrue();
    release(code, other, 0);
    assertThat(game.input.isDown(code)).isFalse();
  }

  @ParameterizedTest
  @MethodSource("twins")
  void alsoWhereX11InvertsTheModifier(int code, int modifier, int one, int other) {
    press(code, one, modifier);
    press(code, other, 0);
    release(code, one, 0);
    assertThat(game.input.isDown(code)).isTrue();
    release(code, other, 0);
    assertThat(game.input.isDown(code)).isFalse();
  }

  @Test
  void shiftDoesNotStickWhereWindowsReportsOnlyTheLastRelease() {
    press(VK_SHIFT, KEY_LOCATION_LEFT, SHIFT_DOWN_MASK);
    press(VK_SHIFT, KEY_LOCATION_RIGHT, SHIFT_DOWN_MASK);
    release(VK_SHIFT, KEY_LOCATION_RIGHT, 0);
    assertThat(game.input.isDown(VK_SHIFT)).isFalse();
    assertThat(game.heard).hasSize(4).endsWith("released 16 at 2");
  }

  @Test
  void norWhereMacOsReportsOnlyTheFirstPressToo() {
    press(VK_SHIFT, KEY_LOCATION_LEFT, SHIFT_DOWN_MASK);
    release(VK_SHIFT, KEY_LOCATION_RIGHT, 0);
    assertThat(game.heard).containsExactly("pressed 16 at 2 shifted", "released 16 at 2");
  }

  @Test
  void aListenerHearsOfEachKeyAtItsLocationAndAgainInAReplay() {
    Path file = folder.resolve("keys.replay");
    loop.close();
    bind(FlippersLoop.builder(game).record(file));
    press(VK_SHIFT, KEY_LOCATION_LEFT, SHIFT_DOWN_MASK);
    press(VK_SHIFT, KEY_LOCATION_RIGHT, SHIFT_DOWN_MASK);
    release(VK_SHIFT, KEY_LOCATION_LEFT, SHIFT_DOWN_MASK);
    press(VK_A, KEY_LOCATION_STANDARD, SHIFT_DOWN_MASK);
    press(VK_A, KEY_LOCATION_STANDARD, SHIFT_DOWN_MASK);
    release(VK_SHIFT, KEY_LOCATION_RIGHT, 0);
    press(VK_ENTER, KEY_LOCATION_NUMPAD, 0);
    release(VK_ENTER, KEY_LOCATION_NUMPAD, 0);
    loop.close();
    assertThat(game.heard)
        .containsExactly(
            "pressed 16 at 2 shifted",
            "pressed 16 at 3 shifted",
            "released 16 at 2 shifted",
            "pressed 65 at 1 shifted",
            "typed 65 at 0 shifted",
            "released 16 at 3",
            "pressed 10 at 4",
            "typed 10 at 0",
            "released 10 at 4")
        .isEqualTo(heardInAReplayOf(file));
  }

  @Test
  void aListenerHearsOfAReleaseThatTheGameWentBackAcross() {
    press(VK_SHIFT, KEY_LOCATION_RIGHT, SHIFT_DOWN_MASK);
    LoopSnapshot held = loop.history().snapshot();
    release(VK_SHIFT, KEY_LOCATION_RIGHT, 0);
    loop.history().restore(held);
    loop.advance(TICK_NANOS);
    assertThat(game.heard).containsExactly("pressed 16 at 3 shifted", "released 16 at 3");
  }

  @Test
  void anOlderRecordingReplaysWithTheLocationsThatItsListenersHeard() throws IOException {
    Path file = folder.resolve("old.replay");
    try (InputStream fixture = getClass().getResourceAsStream("/keys-0.3.0.replay")) {
      Files.copy(fixture, file);
    }
    assertThat(heardInAReplayOf(file))
        .containsExactly(
            "pressed 16 at 0 shifted",
            "pressed 65 at 0 shifted",
            "typed 65 at 0 shifted",
            "released 16 at 0",
            "released 65 at 0");
  }

  /** AWT gives a component's events to its input context only while its input methods are on. */
  private static final class Context extends InputContext {
    int keys;

    @Override
    public void dispatchEvent(AWTEvent event) {
      keys += event instanceof KeyEvent ? 1 : 0;
    }

    @Override
    public void endComposition() {}

    @Override
    public void removeNotify(Component client) {}

    boolean isOffered(Component target) {
      keys = 0;
      dispatch(new KeyEvent(target, KeyEvent.KEY_PRESSED, 0, 0, VK_A, 'a'));
      return keys > 0;
    }
  }

  @Test
  void noInputMethodIsOfferedTheKeysExceptInATextField() {
    Context context = new Context();
    JPanel bound =
        new JPanel() {
          @Override
          public InputContext getInputContext() {
            return context;
          }
        };
    bound.addKeyListener(game);
    assertThat(context.isOffered(bound)).isTrue();
    WindowBinder.bindInput(loop, bound);
    assertThat(context.isOffered(bound)).isFalse();

    JPanel scene = new JPanel();
    scene.addKeyListener(game);
    JTextField chat = new JTextField();
    for (Component child : List.of(scene, chat)) {
      bound.add(child);
      dispatch(new FocusEvent(child, FocusEvent.FOCUS_GAINED));
    }
    assertThat(context.isOffered(scene)).isFalse();
    assertThat(context.isOffered(chat)).isTrue();
  }

  private static List<String> heardInAReplayOf(Path file) {
    Flippers again = new Flippers();
    FlippersLoop.builder(again).clock(new ManualClock()).replay(file).build().run();
    return again.heard;
  }

  private void press(int code, int location, int modifiers) {
    key(KeyEvent.KEY_PRESSED, code, location, modifiers);
  }

  private void release(int code, int location, int modifiers) {
    key(KeyEvent.KEY_RELEASED, code, location, modifiers);
  }

  private void key(int id, int code, int location, int modifiers) {
    dispatch(new KeyEvent(game.panel, id, 0, modifiers, code, KeyEvent.CHAR_UNDEFINED, location));
    loop.advance(TICK_NANOS);
  }

  /** With no display nothing has the focus, so this passes by the focus manager. */
  private static void dispatch(AWTEvent event) {
    KeyboardFocusManager.getCurrentKeyboardFocusManager()
        .redispatchEvent((Component) event.getSource(), event);
  }
}
