package dev.loopsmith.integration;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.OnStop;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.awt.WindowBinder;
import java.awt.EventQueue;
import javax.swing.JFrame;
import javax.swing.Timer;

/**
 * A game in a bound window. Takes what its first update does, its driver and its close operation.
 */
@LoopConfig(pauseWhenInactive = false)
@SuppressWarnings("FutureReturnValueIgnored")
final class QuittingWindow {
  /** Three times as long as a disposed window has to come back. */
  private static final int UPDATES_TO_PLAY_ON = 90;

  private final JFrame frame = new JFrame("Quitting");
  private final String way;
  private int updates;

  private QuittingWindow(String way) {
    this.way = way;
  }

  @Update
  void update(Loop loop) {
    if (++updates == 1) {
      switch (way) {
        case "dispose" -> EventQueue.invokeLater(frame::dispose);
        case "fullScreen" -> EventQueue.invokeLater(this::showAgain);
        case "fullScreenInHook" -> showAgain();
        case "stop" -> loop.stop();
        default -> throw new IllegalStateException("The game broke");
      }
    } else if (updates == UPDATES_TO_PLAY_ON && way.startsWith("fullScreen")) {
      System.out.println("played on");
      loop.stop();
    }
  }

  private void showAgain() {
    frame.dispose();
    frame.setUndecorated(true);
    frame.setVisible(true);
  }

  @OnStop
  void stop() {
    System.out.println("stopping");
  }

  public static void main(String[] args) {
    QuittingWindow game = new QuittingWindow(args[0]);
    Loop loop = QuittingWindowLoop.create(game);
    WindowBinder.bind(loop, game.frame);
    boolean exits = args[2].equals("exit");
    game.frame.setDefaultCloseOperation(exits ? JFrame.EXIT_ON_CLOSE : JFrame.DISPOSE_ON_CLOSE);
    game.frame.setSize(200, 200);
    game.frame.setVisible(true);
    if (args[1].equals("thread")) {
      loop.start();
      return;
    }
    Timer timer = new Timer(15, event -> loop.advanceTo(System.nanoTime()));
    if (!exits) {
      loop.completion().whenComplete((none, failure) -> timer.stop());
    }
    timer.start();
  }
}
