package dev.loopsmith.examples.duel;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;
import dev.loopsmith.examples.duel.rules.Match;
import dev.loopsmith.runtime.awt.WindowBinder;
import dev.loopsmith.runtime.input.KeyChange;
import java.awt.Canvas;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/**
 * A window that one loop after another draws into. It is not given to {@code WindowBinder.bind},
 * which would close it with the first loop, and hold the game whenever it lacks the focus.
 */
final class DuelWindow implements View {
  private static final int GAP = 8;

  private final JFrame frame;
  private final Canvas canvas = new Canvas();
  private final Painter painter;
  private final String prefix;
  private final Consumer<KeyChange> watcher;
  private final Runnable quit;

  /** Takes the player whose window this is, or 0 if it is for both. */
  DuelWindow(int player, String keys, Consumer<KeyChange> watcher, Runnable quit) {
    this.watcher = watcher;
    this.quit = quit;
    frame = new JFrame(player == 0 ? "Loopsmith Duel" : "Loopsmith Duel: player " + player);
    prefix = player == 0 ? "" : "Player " + player + ": ";
    painter = new Painter(player, keys);
    // The first text loads fonts, which would be a stall in a game.
    painter.paintNotice("Loopsmith", List.of());
    EventQueue.invokeLater(() -> open(player));
  }

  private void open(int player) {
    canvas.setPreferredSize(new Dimension(Painter.WIDTH, Painter.HEIGHT));
    canvas.setIgnoreRepaint(true);
    // A loop's watcher would miss an Esc that came between two loops.
    canvas.addKeyListener(
        new KeyAdapter() {
          @Override
          public void keyPressed(KeyEvent event) {
            if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
              quit.run();
            }
          }
        });
    frame.add(canvas);
    frame.setResizable(false);
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            quit.run();
          }
        });
    frame.pack();
    Point middle = GraphicsEnvironment.getLocalGraphicsEnvironment().getCenterPoint();
    int shift = player == 0 ? 0 : (2 * player - 3) * (frame.getWidth() / 2 + GAP);
    frame.setLocation(middle.x - frame.getWidth() / 2 + shift, middle.y - frame.getHeight() / 2);
    frame.setVisible(true);
  }

  @Override
  public void attach(Loop loop) {
    WindowBinder.bindInput(loop, canvas).watchKeys(watcher);
  }

  @Override
  public void showMatch(Match match, LoopTime time, @Nullable NetStatus status) {
    painter.paintMatch(match, time, status);
    show();
  }

  @Override
  public void showNotice(String headline, List<String> lines) {
    painter.paintNotice(headline, lines);
    show();
  }

  private void show() {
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
    System.out.println(prefix + line);
  }
}
