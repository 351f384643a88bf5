import dev.loopsmith.*;
import dev.loopsmith.runtime.*;
import java.awt.image.BufferedImage;
import java.math.BigInteger;
import java.nio.file.Paths;
import java.time.Duration;
import java.util.*;

/** A game that gives its past much to keep. The arguments are what, at which scale, and how. */
@LoopConfig(updatesPerSecond = 50)
public class Hoarder {
  static final long TICK = 20_000_000;
  static String what;
  static int scale;

  static final class Segment {
    final byte[] skin = new byte[20_000 * scale];
    Segment next;
  }

  static final class Entity {
    double x, y;
  }

  int ticks;
  Object latest;
  byte[] memory;
  final ArrayDeque<Segment> snake = new ArrayDeque<>();
  final List<Entity> entities = new ArrayList<>();

  @OnStart
  void start() {
    if (what.equals("memory") || what.equals("autosave")) {
      memory = new byte[(what.equals("memory") ? 4_000_000 : 1_000_000) * scale];
    }
    if (what.equals("room")) memory = new byte[200_000];
    snake.add(new Segment());
    while (what.equals("entities") && entities.size() < 3000 * scale) entities.add(new Entity());
  }

  @OnInput
  void hear(String word) {}

  @Update
  void update(Loop loop) {
    ticks++;
    switch (what) {
      case "array": latest = new int[1_000_000 * scale]; break;
      case "image": latest = new BufferedImage(640 * scale, 480, BufferedImage.TYPE_INT_RGB); break;
      case "string": latest = (latest == null ? "" : latest) + new String(new char[4000 * scale]); break;
      case "number": latest = BigInteger.ONE.shiftLeft(8_000_000 * scale + ticks); break;
      case "map":
        Set<Integer> seen = new HashSet<>();
        while (seen.size() < 4000 * scale) seen.add(1000 + seen.size());
        latest = seen;
        break;
      case "autosave":
        memory[ticks]++;
        latest = loop.history().snapshot();
        break;
      case "room":
      case "memory": Arrays.fill(memory, (byte) ticks); break;
      case "snake":
        snake.add(snake.getLast().next = new Segment());
        while (snake.size() > (ticks < 50 ? 40 : 3)) snake.remove();
        break;
      default:
        for (Entity entity : entities) {
          entity.x += 0.5;
          entity.y -= entity.x;
        }
    }
  }

  public static void main(String[] args) {
    what = args[0];
    scale = Integer.parseInt(args[1]);
    String how = args[2];
    int length = Integer.parseInt(args[3]);
    Hoarder game = new Hoarder();
    LoopBuilder<HoarderLoop> builder = HoarderLoop.builder(game).clock(new ManualClock());
    if (how.equals("together") || how.equals("stalled") || how.equals("ended")) {
      playRooms(game, how, length);
    } else if (how.startsWith("rollback")) {
      int window = Integer.parseInt(how.substring("rollback".length()));
      playLate(builder.rollback(window).build(), window, length);
    } else if (how.equals("replay")) {
      builder.replay(Paths.get(args[4])).build().run();
    } else if (how.equals("view")) {
      Loop loop = builder.replay(Paths.get(args[4])).keepHistory(Duration.ofSeconds(1)).build();
      play(loop, length - 1);
      loop.history().seek(length / 2);
      loop.advance(0);
    } else if (how.equals("record")) {
      try (Loop loop = builder.record(Paths.get(args[4])).build()) {
        play(loop, length);
      }
    } else if (how.equals("rewind")) {
      try (Loop loop = builder.record(Paths.get(args[4])).keepHistory(Duration.ofSeconds(30)).build()) {
        play(loop, length);
        while (loop.time().tick() > loop.history().earliestTick()) {
          loop.history().seek(loop.time().tick() - 1);
          loop.advance(0);
        }
        play(loop, 10);
      }
    } else {
      Loop loop = builder.keepHistory(Duration.ofMillis(how.equals("short") ? 50 : 30_000)).build();
      play(loop, length);
      System.out.println("Kept " + (length - loop.history().earliestTick()) + ".");
    }
    System.out.println("Ended at " + game.ticks + ".");
  }

  /** Plays as many loops as the scale says, all at once or one after another, and keeps them. */
  private static void playRooms(Hoarder first, String how, int ticks) {
    int rooms = scale;
    scale = 1;
    List<Loop> loops = new ArrayList<>();
    while (loops.size() < rooms) {
      Hoarder game = loops.isEmpty() ? first : new Hoarder();
      Loop loop = HoarderLoop.builder(game).clock(new ManualClock()).rollback(8).build();
      loops.add(loop);
      loop.rollback().confirm(ticks);
      if (!how.equals("together")) play(loop, ticks);
      if (how.equals("ended")) loop.close();
    }
    for (int tick = 0; how.equals("together") && tick < ticks; tick++) {
      for (Loop loop : loops) loop.advance(TICK);
    }
    for (Loop loop : loops) loop.rollback().snapshot(ticks - 1);
  }

  private static void play(Loop loop, int ticks) {
    for (int tick = 0; tick < ticks; tick++) loop.advance(TICK);
  }

  /** Each tick is confirmed as late as the window allows, and some are then run again. */
  private static void playLate(Loop loop, int window, int ticks) {
    play(loop, window);
    for (int tick = 0; tick < ticks; tick++) {
      if (tick % 10 == 0) loop.rollback().submit(1, tick, "late");
      loop.rollback().confirm(tick);
      loop.advance(TICK);
    }
    loop.close();
  }
}
