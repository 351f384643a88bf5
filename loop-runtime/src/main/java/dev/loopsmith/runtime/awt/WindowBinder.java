package dev.loopsmith.runtime.awt;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.control.Checks;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.WindowConstants;

/** Makes a loop follow its window, and never blocks the event thread to do so. */
@SuppressWarnings("exports") // The desktop is optional: whoever has a window requires it already.
public final class WindowBinder {
  private WindowBinder() {}

  /**
   * From now on the loop is inactive while the window is minimised or has lost the focus, and
   * closing the window stops it. However the loop ends, the window is disposed after {@code
   * OnStop}. A frame that was set to exit on closing does so after that.
   */
  public static void bind(Loop loop, Window window) {
    Binding binding = new Binding(Checks.notNull("loop", loop), Checks.notNull("window", window));
    window.addWindowListener(binding);
    window.addWindowFocusListener(binding);
    if (window instanceof Frame && (((Frame) window).getExtendedState() & Frame.ICONIFIED) != 0) {
      EventQueue.invokeLater(() -> binding.setMinimised(true));
    }
    CompletableFuture<Void> unused =
        loop.completion().whenComplete((none, failure) -> EventQueue.invokeLater(binding::dispose));
  }

  /** Lives on the event thread. */
  private static final class Binding extends WindowAdapter {
    private final Loop loop;
    private final Window window;

    /** True at first, since with no window manager a window is never told that it has the focus. */
    private boolean focused = true;

    private boolean minimised;
    private boolean exits;

    Binding(Loop loop, Window window) {
      this.loop = loop;
      this.window = window;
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
      if (window instanceof JFrame) {
        exits |= ((JFrame) window).getDefaultCloseOperation() == WindowConstants.EXIT_ON_CLOSE;
        ((JFrame) window).setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
      } else if (window instanceof JDialog) {
        ((JDialog) window).setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
      }
      loop.stop();
    }

    @SuppressWarnings("SystemExitOutsideMain") // The frame's owner asked for it.
    void dispose() {
      window.removeWindowListener(this);
      window.removeWindowFocusListener(this);
      window.dispose();
      if (exits) {
        System.exit(0);
      }
    }
  }
}
