package dev.loopsmith.integration;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A virtual screen with a window manager, so that no test touches the user's desktop. */
final class Display implements AutoCloseable {
  private static final int WIDTH = 1280;
  private static final int HEIGHT = 800;
  private static final int CHANNEL_TOLERANCE = 2;

  static final Rectangle SCREEN = new Rectangle(WIDTH, HEIGHT);

  private final Path frameBuffer;
  private final Program server;
  private final Program windowManager;
  private final String name;

  Display(Path folder) throws Exception {
    List.of("Xvfb", "openbox", "xdotool").forEach(Machine::program);
    frameBuffer = folder.resolve("Xvfb_screen0");
    server =
        new Program(
            new ProcessBuilder(
                "Xvfb",
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-nocursor",
                "-fbdir",
                folder.toString(),
                "-screen",
                "0",
                WIDTH + "x" + HEIGHT + "x24"));
    name = ":" + server.awaitOutput("(?m)^(\\d+)\n").group(1);
    windowManager = start(new ProcessBuilder("openbox", "--startup", "echo managing"));
    windowManager.awaitOutput("managing");
  }

  Program start(ProcessBuilder program) throws IOException {
    return new Program(on(program));
  }

  String xdotool(String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of("xdotool"));
    command.addAll(List.of(arguments));
    return Program.run(on(new ProcessBuilder(command))).strip();
  }

  /** Waits for a window of this program, gives it the keyboard, and returns its id. */
  String focus(Program program, String title) throws Exception {
    try (Program search =
        start(
            new ProcessBuilder(
                "xdotool",
                "search",
                "--sync",
                "--onlyvisible",
                "--name",
                Pattern.compile("\\W").matcher(title).replaceAll(".")))) {
      program.await("a window called " + title, () -> !search.process.isAlive());
      if (search.output().contains("BadWindow")) {
        // Some other window went away while xdotool was going through them.
        return focus(program, title);
      }
      String window = search.awaitExit(0).lines().findFirst().orElseThrow();
      xdotool("windowactivate", "--sync", window);
      return window;
    }
  }

  /** Waits for a box that is as wanted, and returns that one: the next may be half drawn. */
  Rectangle awaitBounds(
      Program game, String what, int rgb, Rectangle within, Predicate<Rectangle> wanted)
      throws Exception {
    Rectangle seen = new Rectangle();
    game.await(
        what,
        () -> {
          seen.setBounds(boundsOf(rgb, within));
          return !seen.isEmpty() && wanted.test(seen);
        });
    return seen;
  }

  /** Returns the box round all pixels of a colour; an empty one if there are none. */
  Rectangle boundsOf(int rgb, Rectangle within) throws IOException {
    byte[] dump = Files.readAllBytes(frameBuffer);
    ByteBuffer pixels =
        ByteBuffer.wrap(dump)
            .position(dump.length - WIDTH * HEIGHT * Integer.BYTES)
            .order(ByteOrder.nativeOrder());
    Rectangle bounds = new Rectangle(0, 0, -1, -1);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
      if (isClose(pixels.getInt(), rgb) && within.contains(i % WIDTH, i / WIDTH)) {
        bounds.add(new Rectangle(i % WIDTH, i / WIDTH, 1, 1));
      }
    }
    return bounds;
  }

  private static boolean isClose(int one, int other) {
    for (int shift = 0; shift < 24; shift += 8) {
      if (Math.abs(((one >> shift) & 0xFF) - ((other >> shift) & 0xFF)) > CHANNEL_TOLERANCE) {
        return false;
      }
    }
    return true;
  }

  private ProcessBuilder on(ProcessBuilder program) {
    program.environment().put("DISPLAY", name);
    program.environment().remove("WAYLAND_DISPLAY");
    program.environment().remove("XDG_SESSION_TYPE");
    return program;
  }

  @Override
  public void close() throws IOException {
    windowManager.close();
    server.close();
    // The server deletes its frame buffer as it goes, which must not race the folder's clean-up.
    server.process.onExit().join();
  }
}
