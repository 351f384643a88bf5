import dev.loopsmith.*;
import dev.loopsmith.runtime.*;
import java.nio.file.*;
import java.time.Duration;
import java.util.*;

/**
 * Uses only what version 0.2 had, and prints what each tick does under each policy. It takes
 * "record" or "replay", and a folder for the recordings.
 */
public class Quests {
  static void say(String format, Object... values) {
    System.out.print(String.format(Locale.ROOT, format + "\n", values));
  }

  enum Key { LEFT, RIGHT }

  sealed interface Order {}

  record Move(int x, double y, List<Key> keys) implements Order {}

  record Shout(String words) implements Order {}

  interface Scene {
    @OnStart void enter();

    @Update void update(double seconds);

    @Checksum int turns();

    @OnStop void leave();
  }

  static final class Cave implements Scene {
    private final long depth;
    private int turns;

    Cave(long depth) { this.depth = depth; }

    @Override public void enter() { say("enter %d", depth); }

    @Override public void update(double seconds) { say("cave %d %d", depth, ++turns); }

    @Override public int turns() { return turns; }

    @Override public void leave() { say("leave %d", depth); }
  }

  static final class Purse {
    @Checksum final int[] coins = new int[3];

    @OnInput void collect(int value) {
      coins[value % 3] += Boolean.getBoolean("cheat") ? 2 * value : value;
      say("coins %s", Arrays.toString(coins));
    }
  }

  abstract static class Quest {
    @LoopPart Scene scene = new Cave(0);
    @LoopPart(order = -1) final Purse purse = new Purse();
    @Checksum final List<String> heard = new ArrayList<>();
    @Checksum Move last;
    @Checksum double distance;
    @Checksum long luck;
    private Random random;

    @OnStart void start(Loop loop, LoopTime time) {
      random = new Random(loop.seed());
      LoopTimer drip = time.every(Duration.ofMillis(110), () -> say("drip in %d", time.tick()));
      time.after(Duration.ofMillis(900), drip::cancel);
      time.everyTicks(25, () -> scene = new Cave(time.tick()));
      time.afterTicks(30, () -> loop.send(Key.LEFT));
      time.afterTicks(60, () -> loop.setUpdatesPerSecond(40));
    }

    @OnInput void press(Key key, LoopTime time) { say("%s in %d", key, time.tick()); }

    @OnInput void obey(Order order, LoopTime time) {
      say("%s in %d", order, time.tick());
      if (order instanceof Move move) {
        last = move;
      } else {
        heard.add(((Shout) order).words());
      }
    }

    @Update void update(Loop loop, double seconds) {
      distance += seconds;
      luck += random.nextInt(100);
      say("tick %d %.9f %d", loop.time().tick(), seconds, luck);
      if (loop.time().tick() == 110) {
        loop.stop();
      }
    }

    @Update(perSecond = 10, order = 1) void think() { say("think"); }

    @Update(perSecond = 200) void physics() { say("physics"); }

    @OnStop void stop() { say("the end %.9f %s", distance, heard); }
  }

  @LoopConfig(updatesPerSecond = 80, framesPerSecond = 50)
  static class Fixed extends Quest {}

  @LoopConfig(updatesPerSecond = 50, timing = Timing.VARIABLE)
  static class Variable extends Quest {}

  @LoopConfig(updatesPerSecond = 80, framesPerSecond = 50, timing = Timing.SEMI_FIXED)
  static class SemiFixed extends Quest {}

  @LoopConfig(updatesPerSecond = 50, timing = Timing.FRAME_SKIP)
  static class FrameSkip extends Quest {}

  static void record(Loop loop) {
    loop.sendAt(45, Key.RIGHT);
    for (int frame = 0; loop.state() != LoopState.STOPPED; frame++) {
      switch (frame % 11) {
        case 2 -> loop.send(new Move(frame, -0.5, List.of(Key.RIGHT, Key.LEFT)));
        case 5 -> loop.send(new Shout("echo " + frame));
        case 6, 7 -> loop.send(frame);
        default -> {}
      }
      loop.advance(1_000_000 * (frame % 3 * 13 + 7));
    }
  }

  static void play(String name, LoopBuilder<?> builder, String[] args) {
    say(name);
    Path file = Path.of(args[1], name + ".replay");
    builder.clock(new ManualClock());
    if (args[0].equals("record")) {
      record(builder.seed(name.hashCode()).record(file).build());
    } else {
      builder.replay(file).build().run();
    }
  }

  public static void main(String[] args) {
    play("fixed", Quests_FixedLoop.builder(new Fixed()), args);
    play("variable", Quests_VariableLoop.builder(new Variable()), args);
    play("semi-fixed", Quests_SemiFixedLoop.builder(new SemiFixed()), args);
    play("frame-skip", Quests_FrameSkipLoop.builder(new FrameSkip()), args);
  }
}
