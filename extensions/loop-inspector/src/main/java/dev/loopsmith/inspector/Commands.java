package dev.loopsmith.inspector;

import dev.loopsmith.Loop;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.json.JSONObject;

/** All that the page can do to a loop. */
final class Commands {
  private static final long WAIT_NANOS = 4_000_000;
  private static final int MOST_WAITS = 1000;
  private static final int MOST_FRAMES = 5;

  private Commands() {}

  static void run(Loop loop, JSONObject request) {
    String command = request.getString("command");
    switch (command) {
      case "pause":
        loop.pause();
        break;
      case "resume":
        loop.resume();
        break;
      case "step":
        step(loop);
        break;
      case "back":
        loop.pause();
        seek(loop, loop.time().tick() - 1);
        break;
      case "speed":
        loop.setSpeed(Double.parseDouble(request.getString("value")));
        break;
      case "wait":
        loop.setWaitStrategy(request.getString("value"));
        break;
      case "seek":
        seek(loop, request.getLong("value"));
        break;
      default:
        throw new IllegalArgumentException("There is no command called " + command);
    }
  }

  private static void seek(Loop loop, long tick) {
    if (!loop.probe().canSeek()) {
      throw new IllegalStateException("This loop has no history to seek in");
    }
    // The next tick would drop the later ones from the history.
    loop.pause();
    long nearest = loop.history().seek(tick);
    await(loop, () -> loop.time().tick() == nearest);
  }

  private static void step(Loop loop) {
    loop.pause();
    long before = loop.time().tick();
    loop.step(1);
    await(loop, () -> loop.time().tick() != before);
  }

  /** The page's next command starts from where this one has left the game. */
  private static void await(Loop loop, BooleanSupplier isDone) {
    long lastFrame = loop.metrics().frames() + MOST_FRAMES;
    for (int waits = 0;
        waits < MOST_WAITS && !isDone.getAsBoolean() && loop.metrics().frames() < lastFrame;
        waits++) {
      LockSupport.parkNanos(WAIT_NANOS);
    }
  }
}
