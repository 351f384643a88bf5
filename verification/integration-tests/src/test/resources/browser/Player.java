package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.runtime.input.InputFeed;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Plays on the JVM what player.js plays in the browser, and prints what it sees in the same way. */
final class Player extends ImagePen {
  private final List<String> field = new ArrayList<>();
  private final List<String> panel = new ArrayList<>();
  private int[] ball;

  public static void main(String[] args) throws Exception {
    Player screen = new Player();
    ManualClock clock = new ManualClock();
    Breakout game = new Breakout(screen, List.of());
    Loop loop =
        BreakoutLoop.builder(game)
            .clock(clock)
            .seed(7)
            .smoothFrames(true)
            .keepHistory(Rewind.HISTORY)
            .build();
    InputFeed feed = new InputFeed(loop);
    feed.watchKeys(key -> game.rewind.watch(key, loop));
    boolean hidden = false;
    int frame = 0;
    for (String line : Files.readAllLines(Path.of(args[0]))) {
      String[] words = line.split(" ");
      for (; frame < Integer.parseInt(words[0]); frame++) {
        if (!hidden) {
          screen.clear();
          loop.advanceTo(clock.nanoTime());
        }
        clock.advance(16_000_000);
      }
      switch (words[1]) {
        case "look" -> screen.look(words[2]);
        case "down", "up" -> feed.key(codeOf(words[2]), words[1].equals("down"));
        case "tap" -> {
          feed.key(codeOf(words[2]), true);
          feed.key(codeOf(words[2]), false);
        }
        case "blur" -> {
          feed.releaseAll();
          loop.setActive(false);
        }
        default -> {
          hidden = words[1].equals("hide");
          loop.setActive(!hidden);
        }
      }
    }
    loop.close();
  }

  private static int codeOf(String name) throws ReflectiveOperationException {
    String key = name.equals("Escape") ? "P" : name.replaceFirst("Key|Arrow", "");
    return KeyEvent.class.getField("VK_" + key.toUpperCase(java.util.Locale.ROOT)).getInt(null);
  }

  private void clear() {
    field.clear();
    panel.clear();
    ball = null;
  }

  private void look(String label) {
    boolean seen = ball != null && ball[1] < HEIGHT && image.getRGB(ball[0], ball[1]) == -1;
    System.out.printf(
        "Look %s: tick %s; speed %s; ball %s; %s%n",
        label,
        panel.get(panel.indexOf("Tick") + 1),
        panel.get(panel.indexOf("Speed") + 1),
        seen ? ball[0] + "," + ball[1] : "unseen",
        String.join("|", field));
  }

  @Override
  public void pill(int colour, double x, double y, double width, double height) {
    super.pill(colour, x, y, width, height);
    if (colour == 0xFFFFFF) {
      ball = new int[] {(int) (x + height / 2), (int) (y + height / 2)};
    }
  }

  @Override
  public void text(String text, Face face, int colour, int x, int baseline, double anchor) {
    if (!text.isEmpty()) {
      (x < World.WIDTH ? field : panel).add(text);
    }
  }
}
