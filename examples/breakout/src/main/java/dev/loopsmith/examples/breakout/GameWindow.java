package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.awt.WindowBinder;
import dev.loopsmith.runtime.input.KeyChange;
import java.awt.Canvas;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Toolkit;
import java.lang.reflect.InvocationTargetException;
import java.util.function.Consumer;
import javax.swing.JFrame;

/** A Swing window that the loop's thread draws into. */
final class GameWindow extends ImagePen {
  private final JFrame frame = new JFrame("Loopsmith Breakout");
  private final Canvas canvas = new Canvas();

  /** Hears of the real keys, if it is set before the loop starts. */
  Consumer<KeyChange> watcher = key -> {};

  @Override
  public void open(Loop loop) throws InterruptedException, InvocationTargetException {
    // The first text loads fonts. Here, that is not game time.
    for (Face face : Face.values()) {
      text("Loopsmith", face, TEXT, 0, 0, LEFT);
    }
    EventQueue.invokeAndWait(
        () -> {
          WindowBinder.bind(loop, frame);
          WindowBinder.bindInput(loop, canvas).watchKeys(watcher);
          canvas.setPreferredSize(new Dimension(WIDTH, HEIGHT));
          canvas.setIgnoreRepaint(true);
          frame.add(canvas);
          frame.setResizable(false);
          frame.pack();
          frame.setLocationRelativeTo(null);
          frame.setVisible(true);
        });
  }

  @Override
  public void show() {
    Graphics screen = canvas.getGraphics();
    screen.drawImage(image, 0, 0, null);
    screen.dispose();
    Toolkit.getDefaultToolkit().sync();
  }
}
