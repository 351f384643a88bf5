package dev.loopsmith.inspector;

import dev.loopsmith.Loop;
import org.json.JSONObject;

/** All that the page can do to a loop. */
final class Commands {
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
        loop.pause();
        loop.step(1);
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
    loop.history().seek(tick);
  }
}
