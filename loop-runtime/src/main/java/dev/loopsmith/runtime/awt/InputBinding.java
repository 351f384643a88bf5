package dev.loopsmith.runtime.awt;

import dev.loopsmith.runtime.input.InputFeed;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.TextComponent;
import java.awt.Window;
import java.awt.event.AWTEventListener;
import java.awt.event.FocusEvent;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.RootPaneContainer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Passes the events of a component, and of all that is in it, to a feed on the event thread.
 *
 * <p>It listens to the toolkit, because AWT does not pass a child's events up to its parent, and a
 * listener on each child would take clicks from the game's own listeners.
 */
final class InputBinding extends MouseAdapter implements AWTEventListener, HierarchyListener {
  private static final long EVENTS =
      AWTEvent.KEY_EVENT_MASK
          | AWTEvent.FOCUS_EVENT_MASK
          | AWTEvent.MOUSE_EVENT_MASK
          | AWTEvent.MOUSE_MOTION_EVENT_MASK;

  private final InputFeed feed;
  private final Component component;
  private final boolean tabMovedFocus;

  /** The modifiers that were said to be down when their own key was last pressed. */
  private int trustedModifiers;

  InputBinding(InputFeed feed, Component component) {
    this.feed = feed;
    this.component = component;
    tabMovedFocus = component.getFocusTraversalKeysEnabled();
  }

  void connect() {
    component.getToolkit().addAWTEventListener(this, EVENTS);
    // A lightweight component with no mouse listener is the source of no mouse event.
    component.addMouseListener(this);
    // AWT adds the listener before it locks to count it in. A parent in between would count it
    // twice.
    synchronized (component.getTreeLock()) {
      component.addHierarchyListener(this);
    }
    // A window that was told this would take the first focus from the game's own components.
    if (!(component instanceof Window)) {
      component.setFocusable(true);
    }
    component.setFocusTraversalKeysEnabled(false);
    turnOffInputMethods(component);
    Component focused = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
    if (focused != null && holds(focused)) {
      turnOffInputMethods(focused);
    }
    EventQueue.invokeLater(this::takeFocus);
  }

  /**
   * An input method takes keys to compose text, as macOS does with a held letter. A text field in
   * the component keeps its own. AWT does not say whether they were on, so this is not undone.
   */
  private void turnOffInputMethods(Component inner) {
    boolean takesText = inner instanceof TextComponent || inner.getInputMethodRequests() != null;
    if (inner == component || !takesText) {
      inner.enableInputMethods(false);
    }
  }

  void disconnect() {
    component.getToolkit().removeAWTEventListener(this);
    component.removeMouseListener(this);
    // AWT drops the listener before it locks to count it out. A disposal in between would throw.
    synchronized (component.getTreeLock()) {
      component.removeHierarchyListener(this);
    }
    component.setFocusTraversalKeysEnabled(tabMovedFocus);
  }

  /** A request for the focus is refused until the component is shown. */
  @Override
  public void hierarchyChanged(HierarchyEvent event) {
    if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0 && component.isShowing()) {
      EventQueue.invokeLater(this::takeFocus);
    }
  }

  @Override
  public void eventDispatched(AWTEvent event) {
    if (event.getID() == FocusEvent.FOCUS_LOST) {
      followFocus((FocusEvent) event);
    } else if (holds(event.getSource())) {
      pass(event);
    }
  }

  private void pass(AWTEvent event) {
    switch (event.getID()) {
      case FocusEvent.FOCUS_GAINED:
        turnOffInputMethods((Component) event.getSource());
        break;
      case KeyEvent.KEY_PRESSED:
      case KeyEvent.KEY_RELEASED:
        passKey((KeyEvent) event);
        break;
      case MouseEvent.MOUSE_PRESSED:
        takeFocus();
        passPointer((MouseEvent) event);
        break;
      case MouseEvent.MOUSE_RELEASED:
      case MouseEvent.MOUSE_MOVED:
      case MouseEvent.MOUSE_DRAGGED:
        passPointer((MouseEvent) event);
        break;
      default:
        break;
    }
  }

  /**
   * With both Shift keys held, Windows and macOS report only the last release, so there the
   * modifier decides. X11 reports both releases, but inverts the modifier while a twin is down,
   * which shows in the second press.
   */
  private void passKey(KeyEvent event) {
    int code = event.getKeyCode();
    int modifier = PlayersEvents.modifierOf(code);
    boolean down = event.getID() == KeyEvent.KEY_PRESSED;
    if (down) {
      trustedModifiers = (trustedModifiers & ~modifier) | (event.getModifiersEx() & modifier);
    }
    feed.keyAt(code, event.getKeyLocation(), down);
    if ((trustedModifiers & modifier & ~event.getModifiersEx()) != 0) {
      feed.key(code, false);
    }
  }

  private void followFocus(FocusEvent lost) {
    // A child that was removed with the focus has no parent by the time that this is said.
    boolean wasHere = holds(lost.getComponent()) || !lost.getComponent().isDisplayable();
    if (wasHere && !holds(lost.getOppositeComponent())) {
      feed.releaseAll();
    }
  }

  private void passPointer(MouseEvent event) {
    Point place = SwingUtilities.convertPoint(event.getComponent(), event.getPoint(), component);
    Point origin = originOf(component);
    feed.pointer(place.x - origin.x, place.y - origin.y, Button.downIn(event));
  }

  /** Returns where the pointer's places start. A window's own start in its title bar. */
  static Point originOf(Component component) {
    if (component instanceof RootPaneContainer) {
      Component content = ((RootPaneContainer) component).getContentPane();
      return SwingUtilities.convertPoint(content, 0, 0, component);
    } else if (component instanceof Window) {
      Insets border = ((Window) component).getInsets();
      return new Point(border.left, border.top);
    }
    return new Point();
  }

  /**
   * Leaves the focus with a child, which may have listeners of its own. A window always has the
   * focus somewhere in it, so it need not ask.
   */
  private void takeFocus() {
    Window window =
        component instanceof Window ? null : SwingUtilities.getWindowAncestor(component);
    if (window != null && !holds(window.getMostRecentFocusOwner())) {
      component.requestFocusInWindow();
    }
  }

  /** A dialog's parent is its owner, but it is not in it. */
  private boolean holds(@Nullable Object source) {
    Component inner = source instanceof Component ? (Component) source : null;
    while (inner != null && inner != component && !(inner instanceof Window)) {
      inner = inner.getParent();
    }
    return inner == component;
  }
}
