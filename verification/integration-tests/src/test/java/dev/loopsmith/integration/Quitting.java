package dev.loopsmith.integration;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopState;
import dev.loopsmith.OnStop;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.awt.WindowBinder;
import java.awt.EventQueue;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.LinkedList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.swing.JFrame;

/**
 * A program that quits in the way that its first argument names, under the driver of its second.
 */
@LoopConfig
@SuppressWarnings({"SystemExitOutsideMain", "FutureReturnValueIgnored"})
final class Quitting {
  static final int STATUS = 7;

  @SuppressWarnings("JdkObsolete") // Small nodes fill the heap to its last bytes.
  private static final List<Object> HOARD = new LinkedList<>();

  private Runnable inUpdate = () -> {};
  private Runnable inStop = () -> {};
  private boolean updated;

  @Update
  void update() {
    if (!updated) {
      updated = true;
      System.out.println("playing");
    }
    inUpdate.run();
  }

  @OnStop
  void stop() {
    System.out.println("stopping");
    inStop.run();
  }

  public static void main(String[] args) {
    String way = args[0];
    Quitting game = new Quitting();
    Loop loop = QuittingLoop.builder(game).stopOnExit(way.startsWith("stopOnExit")).build();
    Runnable exit = () -> System.exit(STATUS);
    if (way.startsWith("hook")) {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> loop.close()));
    }
    switch (way.substring(way.indexOf(':') + 1)) {
      case "update" -> game.inUpdate = exit;
      case "thread" -> game.inUpdate = () -> new Thread(exit).start();
      case "signal" -> {}
      case "exitInStop" -> game.inStop = exit;
      case "stuckStop" -> game.inStop = new CompletableFuture<>()::join;
      case "stop" -> {
        game.inUpdate = loop::stop;
        game.inStop = exit;
      }
      case "completion" -> {
        game.inUpdate = loop::stop;
        loop.completion().thenRun(exit);
      }
      case "heap" -> {
        exhaustTheHeap(game, loop);
        return;
      }
      default -> openWindow(way, game, loop);
    }
    switch (args[1]) {
      case "thread" -> loop.start();
      case "pool" -> loop.start(Executors.newScheduledThreadPool(1));
      default -> {
        while (loop.state() != LoopState.STOPPED) {
          LockSupport.parkNanos(loop.poll());
        }
      }
    }
  }

  private static void exhaustTheHeap(Quitting game, Loop loop) {
    game.inUpdate =
        () -> {
          while (true) {
            HOARD.add(new long[4]);
          }
        };
    CompletableFuture<Void> completion = loop.completion();
    loop.start();
    Throwable failure = completion.handle((none, thrown) -> thrown).join();
    loop.close();
    HOARD.clear();
    System.out.println("failed with " + failure.getClass().getSimpleName());
  }

  private static void openWindow(String way, Quitting game, Loop loop) {
    JFrame frame = new JFrame("Quitting");
    frame.setSize(200, 200);
    if (way.endsWith("ExitOnClose")) {
      frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
    }
    if (way.startsWith("bound")) {
      WindowBinder.bind(loop, frame);
      game.inStop =
          () ->
              System.out.println(
                  "showing "
                      + CompletableFuture.supplyAsync(frame::isShowing, EventQueue::invokeLater)
                          .join());
    } else if (way.equals("deadlock")) {
      game.inStop = frame::dispose;
      frame.addWindowListener(
          new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
              loop.close();
            }
          });
    }
    frame.setVisible(true);
    if (way.equals("boundMinimised")) {
      reportActivity(loop, frame);
    }
    game.inUpdate =
        () -> {
          if (!way.equals("boundMinimised")) {
            EventQueue.invokeLater(
                () -> frame.dispatchEvent(new WindowEvent(frame, WindowEvent.WINDOW_CLOSING)));
          }
        };
  }

  private static void reportActivity(Loop loop, JFrame frame) {
    Executors.newSingleThreadScheduledExecutor()
        .scheduleAtFixedRate(
            () ->
                System.out.println(
                    "state "
                        + frame.getExtendedState()
                        + " at "
                        + Math.round(loop.metrics().updatesPerSecond())
                        + " ups"),
            0,
            100,
            TimeUnit.MILLISECONDS);
  }
}
