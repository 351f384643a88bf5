package dev.loopsmith.runtime.awt;

import dev.loopsmith.runtime.input.InputFeed;
import dev.loopsmith.runtime.input.PointerChange;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;

/** Passes a component's events to a feed, on the event thread. */
final class InputBinding extends MouseAdapter implements KeyListener, FocusListener {
  private final InputFeed feed;
  private final Component component;

  InputBinding(InputFeed feed, Component component) {
    this.feed = feed;
    this.component = component;
  }

  void connect() {
    component.addKeyListener(this);
    component.addFocusListener(this);
    component.addMouseListener(this);
    component.addMouseMotionListener(this);
    component.setFocusable(true);
    // Otherwise Tab would never arrive.
    component.setFocusTraversalKeysEnabled(false);
    EventQueue.invokeLater(component::requestFocusInWindow);
  }

  void disconnect() {
    component.removeKeyListener(this);
    component.removeFocusListener(this);
    component.removeMouseListener(this);
    component.removeMouseMotionListener(this);
  }

  @Override
  public void keyPressed(KeyEvent event) {
    feed.key(event.getKeyCode(), true);
  }

  @Override
  public void keyReleased(KeyEvent event) {
    feed.key(event.getKeyCode(), false);
  }

  @Override
  public void keyTyped(KeyEvent event) {}

  @Override
  public void focusGained(FocusEvent event) {}

  @Override
  public void focusLost(FocusEvent event) {
    feed.releaseAll();
  }

  @Override
  public void mousePressed(MouseEvent event) {
    component.requestFocusInWindow();
    mouseMoved(event);
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    mouseMoved(event);
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    mouseMoved(event);
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    int down = event.getModifiersEx();
    feed.pointer(
        event.getX(),
        event.getY(),
        ((down & InputEvent.BUTTON1_DOWN_MASK) == 0 ? 0 : PointerChange.PRIMARY)
            | ((down & InputEvent.BUTTON3_DOWN_MASK) == 0 ? 0 : PointerChange.SECONDARY)
            | ((down & InputEvent.BUTTON2_DOWN_MASK) == 0 ? 0 : PointerChange.MIDDLE));
  }
}
