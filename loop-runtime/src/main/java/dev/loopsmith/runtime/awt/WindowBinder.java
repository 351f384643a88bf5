package dev.loopsmith.runtime.awt;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.input.InputFeed;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Window;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.Timer;
import javax.swing.WindowConstants;

/**
 * Makes a loop follow its window, and never blocks the event thread to do so. Any thread may call
 * it.
 */
@SuppressWarnings("exports") // The desktop is optional: whoever has a window requires it already.
public final class WindowBinder {
  /**
   * A switch to full screen disposes the window and shows it again, perhaps from another thread.
   * This is shorter than the second after which an idle AWT lets the JVM go.
   */
  private static final int MILLIS_TO_COME_BACK = 500;

  /** For the thread that ended the loop to report a failure, or to finish {@code main}. */
  private static final long MILLIS_BEFORE_EXIT = 1000;

  private WindowBinder() {}

  /**
   * From now on the loop is inactive while the window is minimised or has lost the focus, and
   * closing the window stops it. So does disposing it, unless it is shown again within half a
   * second. However the loop ends, the window is disposed after {@code OnStop}. A frame that was
   * set to exit on closing does so after that, with status 1 if the loop failed.
   */
  public static void bind(Loop loop, Window window) {
    Binding binding = new Binding(Checks.notNull("loop", loop), Checks.notNull("window", window));
    window.addWindowListener(binding);
    window.addWindowFocusListener(binding);
    window.addHierarchyListener(binding);
    if (window instanceof Frame && (((Frame) window).getExtendedState() & Frame.ICONIFIED) != 0) {
      EventQueue.invokeLater(() -> binding.setMinimised(true));
    }
    CompletableFuture<Void> unused =
        loop.completion()
            .whenComplete(
                (none, failure) -> {
                  Thread ender = Thread.currentThread();
                  EventQueue.invokeLater(() -> binding.dispose(ender, failure == null ? 0 : 1));
                });
  }

  /**
   * Makes a feed, and until the loop ends passes it the keys and the pointer of a component and of
   * all that is in it. The codes are those of {@code KeyEvent}. Places are in the component's own
   * coordinates, but a window's start at the corner of its content, below any title and menu bar.
   *
   * <p>The component takes the focus whenever it is shown or clicked, unless something in it has
   * the focus, and Tab does not take it away. When the focus leaves, all is released. Input methods
   * are turned off, except in a text field within it.
   *
   * @throws IllegalArgumentException if no hook of the game takes a change of key or pointer
   */
  public static InputFeed bindInput(Loop loop, Component component) {
    Checks.notNull("component", component);
    InputFeed feed = new InputFeed(loop);
    InputBinding binding = new InputBinding(feed, component);
    binding.connect();
    CompletableFuture<Void> unused =
        loop.completion().whenComplete((none, failure) -> binding.disconnect());
    return feed;
  }

  @SuppressWarnings("SystemExitOutsideMain") // The frame's owner asked for it.
  private static void exitAfter(Thread ender, int status) {
    boolean endedOnEventThread = ender == Thread.currentThread();
    Runnable exit =
        () -> {
          try {
            if (!endedOnEventThread) {
              ender.join(MILLIS_BEFORE_EXIT);
            }
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
          }
          System.exit(status);
        };
    Thread thread = new Thread(exit, "loopsmith-window-exit");
    thread.setDaemon(false);
    thread.start();
  }

  /** Lives on the event thread, but for {@link #hierarchyChanged}. */
  private static final class Binding extends WindowAdapter implements HierarchyListener {
    private final Loop loop;
    private final Window window;
    private final Timer sinceDisposal;

    /** True at first, since with no window manager a window is never told that it has the focus. */
    private boolean focused = true;

    private boolean minimised;
    private boolean exits;

    Binding(Loop loop, Window window) {
      this.loop = loop;
      this.window = window;
      sinceDisposal =
          new Timer(
              MILLIS_TO_COME_BACK,
              event -> {
                if (!window.isDisplayable()) {
                  loop.stop();
                }
              });
      sinceDisposal.setRepeats(false);
    }

    /** Unlike {@code windowClosed}, this comes within the disposal, so the timer is never stale. */
    @Override
    public void hierarchyChanged(HierarchyEvent event) {
      if ((event.getChangeFlags() & HierarchyEvent.DISPLAYABILITY_CHANGED) != 0
          && !window.isDisplayable()) {
        sinceDisposal.restart();
      }
    }

    @Override
    public void windowGainedFocus(WindowEvent event) {
      setFocused(true);
    }

    @Override
    public void windowLostFocus(WindowEvent event) {
      setFocused(false);
    }

    @Override
    public void windowIconified(WindowEvent event) {
      setMinimised(true);
    }

    @Override
    public void windowDeiconified(WindowEvent event) {
      setMinimised(false);
    }

    private void setFocused(boolean nowFocused) {
      focused = nowFocused;
      loop.setActive(focused && !minimised);
    }

    void setMinimised(boolean nowMinimised) {
      minimised = nowMinimised;
      loop.setActive(focused && !minimised);
    }

    /** Swing acts on its close operation after the listeners, which would be before the stop. */
    @Override
    public void windowClosing(WindowEvent event) {
      exits |= isSetToExit();
      if (window instanceof JFrame) {
        ((JFrame) window).setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
      } else if (window instanceof JDialog) {
        ((JDialog) window).setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
      }
      loop.stop();
    }

    private boolean isSetToExit() {
      return window instanceof JFrame
          && ((JFrame) window).getDefaultCloseOperation() == WindowConstants.EXIT_ON_CLOSE;
    }

    void dispose(Thread ender, int status) {
      window.removeWindowListener(this);
      window.removeWindowFocusListener(this);
      window.removeHierarchyListener(this);
      sinceDisposal.stop();
      window.dispose();
      if (exits || isSetToExit()) {
        exitAfter(ender, status);
      }
    }
  }
}
