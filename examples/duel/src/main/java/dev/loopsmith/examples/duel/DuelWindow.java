package dev.loopsmith.examples.duel;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;
import dev.loopsmith.examples.duel.rules.Contest;
import java.awt.AWTError;
import java.awt.Canvas;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Graphics;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One side's window. Its keys go to {@link Controls}, since a bot may hold the buttons too. */
final class DuelWindow implements View {
  private final Canvas canvas;
  private final Frame frame;
  private final Painter painter;
  private final String name;
  private final List<Controls> players;
  private final Map<Integer, Runnable> commands = new HashMap<>();

  DuelWindow(String name, String keys, List<Controls> players) {
    try {
      frame = new Frame("Loopsmith Duel: " + name);
    } catch (HeadlessException | AWTError e) {
      throw new IllegalArgumentException(
          "The duel needs a display. Run it on a desktop, or set DISPLAY", e);
    }
    this.name = name;
    this.players = players;
    canvas = new Canvas();
    painter = new Painter(keys);
  }

  /** Call it before the window opens. */
  void onKey(int code, Runnable command) {
    commands.put(code, command);
  }

  void run(Loop loop) {
    open(0, 1, loop::stop);
    loop.run();
  }

  /** Opens as one of several windows, which stand in one or two rows. */
  void open(int index, int count, Runnable quit) {
    onKey(KeyEvent.VK_ESCAPE, quit);
    EventQueue.invokeLater(
        () -> {
          listen(quit);
          canvas.setPreferredSize(new Dimension(Painter.WIDTH, Painter.HEIGHT));
          canvas.setIgnoreRepaint(true);
          canvas.setFocusable(false);
          frame.add(canvas);
          frame.setResizable(false);
          frame.pack();
          Rectangle screen =
              GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
          int rows = count > 2 ? 2 : 1;
          int columns = (count + rows - 1) / rows;
          frame.setLocation(
              screen.x + place(index % columns, columns, frame.getWidth(), screen.width),
              screen.y + place(index / columns, rows, frame.getHeight(), screen.height));
          frame.setVisible(true);
        });
  }

  /** Centres a row of windows. On a small screen they overlap. */
  private static int place(int index, int count, int size, int room) {
    int step = Math.min(size + 4, (room - size) / Math.max(1, count - 1));
    return (room - size - step * (count - 1)) / 2 + step * index;
  }

  private void listen(Runnable quit) {
    frame.addKeyListener(
        new KeyAdapter() {
          @Override
          public void keyPressed(KeyEvent key) {
            players.forEach(controls -> controls.watch(key.getKeyCode(), true));
          }

          @Override
          public void keyReleased(KeyEvent key) {
            players.forEach(controls -> controls.watch(key.getKeyCode(), false));
            // A key that is held repeats its press, but is released only once.
            commands.getOrDefault(key.getKeyCode(), () -> {}).run();
          }
        });
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowDeactivated(WindowEvent event) {
            players.forEach(Controls::releaseAll);
          }

          @Override
          public void windowClosing(WindowEvent event) {
            quit.run();
          }
        });
  }

  @Override
  public void show(Contest contest, LoopTime time, Overlay overlay) {
    painter.paint(contest, time, overlay);
    Graphics screen = canvas.getGraphics();
    // It is null until the window has opened.
    if (screen != null) {
      screen.drawImage(painter.image, 0, 0, null);
      screen.dispose();
      Toolkit.getDefaultToolkit().sync();
    }
  }

  @Override
  public void seeHit() {
    painter.shake();
  }

  @Override
  public void say(String line) {
    System.out.println("[" + name + "] " + line);
  }
}
