package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.awt.WindowBinder;
import java.awt.Canvas;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics2D;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferStrategy;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import javax.swing.JFrame;

/** A Swing window that the loop's thread draws into, and whose events are sent to that thread. */
final class GameWindow implements Screen {
  private final JFrame frame = new JFrame("Loopsmith Breakout");
  private final Canvas canvas = new Canvas();

  @Override
  public void open(Loop loop, Keys keys) throws InterruptedException, InvocationTargetException {
    EventQueue.invokeAndWait(
        () -> {
          listen(loop, keys);
          canvas.setPreferredSize(new Dimension(WIDTH, HEIGHT));
          canvas.setIgnoreRepaint(true);
          frame.add(canvas);
          WindowBinder.bind(loop, frame);
          frame.setResizable(false);
          frame.pack();
          frame.setLocationRelativeTo(null);
          frame.setVisible(true);
          canvas.createBufferStrategy(2);
          canvas.requestFocus();
        });
  }

  private void listen(Loop loop, Keys keys) {
    WindowAdapter window =
        new WindowAdapter() {
          @Override
          public void windowGainedFocus(WindowEvent event) {

            canvas.requestFocusInWindow();
          }

          @Override
          public void windowLostFocus(WindowEvent event) {

            send(loop, keys::releaseAll);
          }
        };

    frame.addWindowFocusListener(window);
    canvas.addKeyListener(
        new KeyAdapter() {
          @Override
          public void keyPressed(KeyEvent event) {
            send(loop, () -> keys.pressed(event.getKeyCode(), loop));
          }

          @Override
          public void keyReleased(KeyEvent event) {
            send(loop, () -> keys.released(event.getKeyCode()));
          }
        });
  }

  private static void send(Loop loop, Runnable event) {
    try {
      loop.execute(event);
    } catch (RejectedExecutionException ignored) {
      // The game is over, and the window is about to go.
    }
  }

  @Override
  public void draw(Consumer<Pen> painter) {
    BufferStrategy buffers = canvas.getBufferStrategy();
    do {
      Pen.paint((Graphics2D) buffers.getDrawGraphics(), true, painter);
      buffers.show();
    } while (buffers.contentsLost());
  }
}
