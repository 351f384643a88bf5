package dev.loopsmith.inspector;

import com.google.auto.service.AutoService;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopListener;
import dev.loopsmith.spi.LoopPlugin;
import java.util.Arrays;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Serves one page for all the loops that use it, and logs its address. */
@AutoService(LoopPlugin.class)
public final class InspectorPlugin implements LoopPlugin {
  private static final String PORT = "loopsmith.inspector.port";

  /** Null until the first loop has started the server. */
  private static @Nullable Loops loops;

  /** For {@link java.util.ServiceLoader}. */
  public InspectorPlugin() {}

  @Override
  public String name() {
    return "inspector";
  }

  @Override
  public String description() {
    return "Shows the frames and the state in a browser";
  }

  @Override
  public boolean staysLoaded() {
    return true;
  }

  @Override
  public LoopListener attach(Loop loop) {
    return served().watch(loop);
  }

  private static synchronized Loops served() {
    if (loops == null) {
      requireHttpServer();
      Loops fresh = new Loops();
      announce("The inspector is at " + Server.start(port(), fresh));
      loops = fresh;
    }
    return loops;
  }

  private static void requireHttpServer() {
    try {
      Class.forName("com.sun.net.httpserver.HttpServer");
    } catch (ClassNotFoundException absent) {
      throw new IllegalStateException(
          "The inspector needs the JDK's module jdk.httpserver. Run the game on a full JDK, or give java or jlink --add-modules jdk.httpserver",
          absent);
    }
  }

  private static int port() {
    String text = System.getProperty(PORT, "").trim();
    if (text.isEmpty()) {
      return 0;
    } else if (!text.matches("\\d{1,5}") || Integer.parseInt(text) > 65535) {
      throw new IllegalArgumentException(
          PORT + " is \"" + text + "\", but must be a number from 0 to 65535");
    }
    return Integer.parseInt(text);
  }

  /** Without its address the inspector is of no use, so a game that hides the log gets it too. */
  private static void announce(String line) {
    Logger log = Logger.getLogger("dev.loopsmith");
    if (log.isLoggable(Level.INFO) && isShown(log)) {
      log.logp(Level.INFO, null, null, line);
    } else {
      System.err.println(line);
    }
  }

  private static boolean isShown(@Nullable Logger log) {
    return log != null
        && (Arrays.stream(log.getHandlers())
                .anyMatch(handler -> handler.getLevel().intValue() <= Level.INFO.intValue())
            || (log.getUseParentHandlers() && isShown(log.getParent())));
  }
}
