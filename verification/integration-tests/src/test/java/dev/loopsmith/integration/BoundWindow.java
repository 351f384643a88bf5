package dev.loopsmith.integration;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.OnInput;
import dev.loopsmith.runtime.awt.WindowBinder;
import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.runtime.input.LocatedKeyChange;
import dev.loopsmith.runtime.input.PointerChange;
import java.awt.BorderLayout;
import java.awt.Canvas;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JPanel;

/**
 * A game that prints its inputs. Takes its surface, what is bound, and whether that is before or
 * after the window is shown. A button competes for the focus, and the middle mouse button opens a
 * dialog.
 */
@LoopConfig
final class BoundWindow {
  static final int SURFACE = 0x204060;

  private final JFrame frame = new JFrame("Bound");
  private final JDialog dialog = new JDialog(frame, "Dialog");

  private BoundWindow() {}

  @OnInput
  void key(KeyChange change) {
    System.out.println(change);
  }

  @OnInput
  void key(LocatedKeyChange change) {
    System.out.println(change);
  }

  @OnInput
  void pointer(PointerChange change) {
    System.out.println(change);
    if (change.buttons() == PointerChange.MIDDLE) {
      EventQueue.invokeLater(() -> dialog.setVisible(true));
    }
  }

  public static void main(String[] args) throws Exception {
    BoundWindow game = new BoundWindow();
    Loop loop = BoundWindowLoop.create(game);
    EventQueue.invokeAndWait(() -> game.open(loop, args[0], args[1], args[2]));
    loop.run();
  }

  private void open(Loop loop, String surfaceKind, String boundKind, String when) {
    Component surface = surfaceKind.equals("canvas") ? new Canvas() : new JPanel();
    surface.setName("surface");
    surface.setBackground(new Color(SURFACE));
    surface.setPreferredSize(new Dimension(200, 150));
    JButton button = new JButton("Button");
    button.setName("button");
    frame.add(surface);
    frame.add(button, boundKind.equals("frame") ? BorderLayout.SOUTH : BorderLayout.NORTH);
    frame.setLocation(100, 100);
    dialog.setName("dialog");
    dialog.setBounds(600, 100, 200, 100);
    List.of(surface, button, dialog).forEach(BoundWindow::printPresses);
    KeyboardFocusManager.getCurrentKeyboardFocusManager()
        .addPropertyChangeListener(
            "focusOwner",
            change ->
                System.out.println(
                    "focus in "
                        + (change.getNewValue() instanceof Component owner
                            ? owner.getName()
                            : "nothing")));

    Component bound = boundKind.equals("frame") ? frame : surface;
    Runnable show =
        () -> {
          frame.pack();
          frame.setVisible(true);
        };
    if (when.equals("before")) {
      WindowBinder.bindInput(loop, bound);
      // After all that the binding has queued, as when a game loads in between.
      EventQueue.invokeLater(show);
    } else {
      show.run();
      WindowBinder.bindInput(loop, bound);
    }
  }

  private static void printPresses(Component component) {
    component.addKeyListener(
        new KeyAdapter() {
          @Override
          public void keyPressed(KeyEvent event) {
            System.out.println(component.getName() + " heard " + event.getKeyCode());
          }
        });
  }
}
