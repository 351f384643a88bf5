package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopState;
import dev.loopsmith.runtime.ManualClock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Types on the JVM what player.js types in the browser. */
final class Player {
  public static void main(String[] args) throws Exception {
    List<String> script = Files.readAllLines(Path.of(args[0]));
    ManualClock clock = new ManualClock();
    Loop loop =
        BreakoutLoop.builder(new Breakout(new ImagePen()))
            .clock(clock)
            .seed(7)
            .smoothFrames(true)
            .build();
    boolean hidden = false;
    for (int frame = 0; loop.state() != LoopState.STOPPED; frame++) {
      for (String line : script) {
        String[] words = line.split(" ");
        if (Integer.parseInt(words[0]) != frame) {
          continue;
        } else if (words.length == 3) {
          Keys.change(loop, words[2], words[1].equals("down"));
        } else {
          hidden = words[1].equals("hide");
          loop.setActive(!hidden);
        }
      }
      if (!hidden) {
        loop.advanceTo(clock.nanoTime());
      }
      clock.advance(16_000_000);
    }
  }
}
