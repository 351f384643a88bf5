package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.WaitStrategies;
import dev.loopsmith.runtime.awt.WindowBinder;
import java.awt.Canvas;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Toolkit;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import javax.swing.JFrame;

/** A Swing window that the loop's thread draws into. */
final class GameWindow extends ImagePen {
  private final JFrame frame = new JFrame("Loopsmith Breakout");
  private final Canvas canvas = new Canvas();

  @Override
  public void open(Loop loop) throws InterruptedException, InvocationTargetException {
    // The first text loads fonts. Here, that is not game time.
    for (Face face : Face.values()) {
      text("Loopsmith", face, TEXT, 0, 0, LEFT);
    }
    List<String> strategies = WaitStrategies.discover().names();
    EventQueue.invokeAndWait(
        () -> {
          WindowBinder.bind(loop, frame);
          listen(loop, strategies);
          canvas.setPreferredSize(new Dimension(WIDTH, HEIGHT));
          canvas.setIgnoreRepaint(true);
          frame.add(canvas);
          frame.setResizable(false);
          frame.pack();
          frame.setLocationRelativeTo(null);
          frame.setVisible(true);
          canvas.requestFocus();
        });
  }

  private void listen(Loop loop, List<String> strategies) {
    canvas.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            Keys.releaseAll(loop);
          }
        });
    canvas.addKeyListener(
        new KeyAdapter() {
          @Override
          public void keyPressed(KeyEvent event) {
            if (event.getKeyCode() == KeyEvent.VK_W) {
              loop.setWaitStrategy(
                  strategies.get(
                      (strategies.indexOf(loop.waitStrategy()) + 1) % strategies.size()));
            }
            Keys.change(loop, nameOf(event), true);
          }

          @Override
          public void keyReleased(KeyEvent event) {
            Keys.change(loop, nameOf(event), false);
          }
        });
  }

  /** Not {@code getKeyText}, whose names depend on the language and the system. */
  private static String nameOf(KeyEvent event) {
    return switch (event.getKeyCode()) {
      case KeyEvent.VK_LEFT -> "ArrowLeft";
      case KeyEvent.VK_RIGHT -> "ArrowRight";
      case KeyEvent.VK_UP -> "ArrowUp";
      case KeyEvent.VK_DOWN -> "ArrowDown";
      case KeyEvent.VK_SPACE -> "Space";
      case KeyEvent.VK_ESCAPE -> "Escape";
      default -> "Key" + (char) event.getKeyCode();
    };
  }

  @Override
  public void show() {
    Graphics screen = canvas.getGraphics();
    screen.drawImage(image, 0, 0, null);
    screen.dispose();
    Toolkit.getDefaultToolkit().sync();
  }
}
