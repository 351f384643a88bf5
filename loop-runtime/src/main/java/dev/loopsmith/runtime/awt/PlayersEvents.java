package dev.loopsmith.runtime.awt;

import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.runtime.input.LocatedKeyChange;
import dev.loopsmith.runtime.input.PointerChange;
import dev.loopsmith.runtime.input.QuietChange;
import java.awt.Component;
import java.awt.Point;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseEvent;
import java.awt.event.MouseListener;
import java.awt.event.MouseMotionListener;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Makes AWT's events of one player's keys and pointer, and calls the listeners with them. */
final class PlayersEvents {
  /** A hand shakes, so AWT too allows a click this much movement. */
  private static final int PIXELS_THAT_SPOIL_A_CLICK = 4;

  private final Component component;
  private final List<KeyListener> keyListeners;
  private final List<MouseListener> mouseListeners;
  private final List<MouseMotionListener> motionListeners;

  /** The press of each key that is down at a known location. */
  private final List<LocatedKeyChange> located = new ArrayList<>();

  private int keyModifiers;
  private int buttons;
  private int x = Integer.MIN_VALUE;
  private int y = Integer.MIN_VALUE;

  // The buttons whose release would be a click, and where the last of them went down.
  private int clicking;
  private int pressX;
  private int pressY;

  // The real pointer after going back, and the buttons that only the listeners then had down.
  private @Nullable PointerChange afterGoingBack;
  private int unreleased;

  PlayersEvents(
      Component component,
      List<KeyListener> keyListeners,
      List<MouseListener> mouseListeners,
      List<MouseMotionListener> motionListeners) {
    this.component = component;
    this.keyListeners = keyListeners;
    this.mouseListeners = mouseListeners;
    this.motionListeners = motionListeners;
  }

  void onKey(KeyChange change) {
    int code = change.code();
    if (!change.down()) {
      keyModifiers &= ~modifierOf(code);
    }
    if (located.stream().noneMatch(press -> press.code() == code)) {
      changeKey(code, KeyEvent.KEY_LOCATION_UNKNOWN, change.down());
    }
  }

  void onLocatedKey(LocatedKeyChange change) {
    LocatedKeyChange press = new LocatedKeyChange(change.code(), change.location(), true);
    if (change.down() ? !located.contains(press) && located.add(press) : located.remove(press)) {
      // A feed takes any number, and a KeyEvent throws on all but AWT's own.
      boolean isOfAwt = change.location() >= 0 && change.location() <= KeyEvent.KEY_LOCATION_NUMPAD;
      changeKey(
          change.code(),
          isOfAwt ? change.location() : KeyEvent.KEY_LOCATION_UNKNOWN,
          change.down());
    }
  }

  private void changeKey(int code, int location, boolean down) {
    if (!down) {
      tellKey(KeyListener::keyReleased, KeyEvent.KEY_RELEASED, code, location);
      return;
    }
    keyModifiers |= modifierOf(code);
    tellKey(KeyListener::keyPressed, KeyEvent.KEY_PRESSED, code, location);
    if (characterOf(code) != KeyEvent.CHAR_UNDEFINED) {
      tellKey(KeyListener::keyTyped, KeyEvent.KEY_TYPED, code, KeyEvent.KEY_LOCATION_UNKNOWN);
    }
  }

  void onPointer(PointerChange change) {
    // The feed makes up a release by repeating what it has just said quietly.
    if (change.equals(afterGoingBack)) {
      buttons |= unreleased;
      unreleased = 0;
    }
    unreleased &= ~change.buttons();
    afterGoingBack = null;
    if (x != (int) change.x() || y != (int) change.y()) {
      moveTo((int) change.x(), (int) change.y());
    }
    for (Button button : Button.values()) {
      if ((change.buttons() & ~buttons & button.bit()) != 0) {
        press(button);
      } else if ((buttons & ~change.buttons() & button.bit()) != 0) {
        release(button);
      }
    }
  }

  /**
   * What is held after going back is no press and no click, or a listener that loads the game would
   * do so again.
   */
  void onQuietChange(QuietChange change) {
    KeyChange key = change.key();
    PointerChange pointer = change.pointer();
    if (key != null) {
      int modifier = modifierOf(key.code());
      keyModifiers = key.down() ? keyModifiers | modifier : keyModifiers & ~modifier;
    }
    if (pointer != null) {
      clicking &= buttons & pointer.buttons();
      unreleased |= buttons & ~pointer.buttons();
      buttons = pointer.buttons();
      afterGoingBack = pointer;
    }
  }

  private void moveTo(int newX, int newY) {
    x = newX;
    y = newY;
    if (Math.max(Math.abs(x - pressX), Math.abs(y - pressY)) >= PIXELS_THAT_SPOIL_A_CLICK) {
      clicking = 0;
    }
    if (buttons == 0) {
      tell(motionListeners, MouseMotionListener::mouseMoved, motion(MouseEvent.MOUSE_MOVED));
    } else {
      tell(motionListeners, MouseMotionListener::mouseDragged, motion(MouseEvent.MOUSE_DRAGGED));
    }
  }

  private void press(Button button) {
    buttons |= button.bit();
    clicking |= button.bit();
    pressX = x;
    pressY = y;
    tellButton(MouseListener::mousePressed, MouseEvent.MOUSE_PRESSED, button);
  }

  private void release(Button button) {
    buttons &= ~button.bit();
    tellButton(MouseListener::mouseReleased, MouseEvent.MOUSE_RELEASED, button);
    if ((clicking & button.bit()) != 0) {
      tellButton(MouseListener::mouseClicked, MouseEvent.MOUSE_CLICKED, button);
    }
  }

  private void tellKey(BiConsumer<KeyListener, KeyEvent> method, int id, int code, int location) {
    int told = id == KeyEvent.KEY_TYPED ? KeyEvent.VK_UNDEFINED : code;
    KeyEvent event = new KeyEvent(component, id, 0, modifiers(), told, characterOf(code), location);
    tell(keyListeners, method, event);
  }

  private void tellButton(BiConsumer<MouseListener, MouseEvent> method, int id, Button button) {
    tell(mouseListeners, method, mouseEvent(id, 1, button.number()));
  }

  private static <L, E> void tell(List<L> listeners, BiConsumer<L, E> method, E event) {
    for (L listener : listeners) {
      method.accept(listener, event);
    }
  }

  private MouseEvent motion(int id) {
    return mouseEvent(id, 0, MouseEvent.NOBUTTON);
  }

  private MouseEvent mouseEvent(int id, int clicks, int button) {
    // A window's listeners expect places that count its border.
    Point at = InputBinding.originOf(component);
    at.translate(x, y);
    return new MouseEvent(component, id, 0, modifiers(), at.x, at.y, 0, 0, clicks, false, button);
  }

  private int modifiers() {
    return keyModifiers | Button.modifiersOf(buttons);
  }

  static int modifierOf(int code) {
    switch (code) {
      case KeyEvent.VK_SHIFT:
        return InputEvent.SHIFT_DOWN_MASK;
      case KeyEvent.VK_CONTROL:
        return InputEvent.CTRL_DOWN_MASK;
      case KeyEvent.VK_ALT:
        return InputEvent.ALT_DOWN_MASK;
      case KeyEvent.VK_META:
        return InputEvent.META_DOWN_MASK;
      default:
        return 0;
    }
  }

  /** The codes of these keys are their characters, on any layout. */
  private char characterOf(int code) {
    if (code >= KeyEvent.VK_A && code <= KeyEvent.VK_Z) {
      boolean shifted = (keyModifiers & InputEvent.SHIFT_DOWN_MASK) != 0;
      return (char) (shifted ? code : Character.toLowerCase(code));
    }
    return "0123456789 \n\t\b\177\033".indexOf(code) >= 0 ? (char) code : KeyEvent.CHAR_UNDEFINED;
  }
}
