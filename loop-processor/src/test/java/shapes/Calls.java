package shapes;

import dev.loopsmith.Loop;
import dev.loopsmith.state.Unsaved;
import java.util.StringJoiner;

/** What the source files under test call, to say which hooks ran. */
public final class Calls {
  @Unsaved private static StringJoiner calls = new StringJoiner(" ");

  private Calls() {}

  public static void add(Object... words) {
    for (Object word : words) {
      calls.add(String.valueOf(word));
    }
  }

  /** Plays one frame of 50 ms, and stops. */
  public static void play(Loop loop) {
    try (loop) {
      loop.advance(50_000_000);
    }
  }

  public static String take() {
    String taken = calls.toString();
    calls = new StringJoiner(" ");
    return taken;
  }
}
