package game;

import dev.loopsmith.Checksum;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopListener;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.runtime.WaitStrategies;
import java.nio.file.Paths;
import java.util.Arrays;

/** A game whose recordings hold the names of types, constants and members. */
@LoopConfig
public final class Maze {
  enum Turn {
    LEFT,
    RIGHT {
      @Override
      int sign() {
        return 1;
      }
    };

    int sign() {
      return -1;
    }
  }

  /** So plain that a shrinker would like to make it an int. */
  enum Mood {
    CALM,
    LOST
  }

  @Checksum int place;
  @Checksum Mood mood = Mood.CALM;

  private Maze() {}

  @OnInput
  void turn(Turn turn) {
    place += 100 * turn.sign();
    mood = place < 0 ? Mood.LOST : Mood.CALM;
  }

  @OnInput
  void say(String word) {
    place += word.length();
  }

  @Update
  void walk(Loop loop, LoopTime time) {
    place += loop.random().nextInt(3);
    if (time.tick() == 150) {
      loop.stop();
    }
  }

  /** Takes a file to record to, one to replay, and the strategies to wait with. */
  public static void main(String[] args) {
    Maze maze = new Maze();
    Watcher watcher = new Watcher();
    Loop loop = builder(maze).seed(1).listener(watcher).record(Paths.get(args[0])).build();
    loop.sendAt(3, Turn.LEFT);
    loop.sendAt(20, "hello");
    loop.sendAt(40, Turn.RIGHT);
    loop.run();
    System.out.println("Played to " + maze.place + ", with " + watcher.snapshots + " snapshots");
    System.out.println(
        "The listener's method can be found: "
            + Arrays.stream(watcher.getClass().getMethods())
                .anyMatch(method -> method.getName().equals("onMetrics")));

    Maze again = new Maze();
    builder(again).replay(Paths.get(args[1])).build().run();
    System.out.println("Replayed to " + again.place);
    Rewinder.play();

    WaitStrategies found = WaitStrategies.discover();
    System.out.println("Found " + found.names() + ", and the failures " + found.failures());
    for (int i = 2; i < args.length; i++) {
      Waiter.waitWith(args[i]);
    }
  }

  private static LoopBuilder<MazeLoop> builder(Maze maze) {
    return MazeLoop.builder(maze).clock(new ManualClock());
  }

  private static final class Watcher implements LoopListener {
    int snapshots;

    @Override
    public void onMetrics(LoopMetrics metrics) {
      snapshots++;
    }
  }
}
