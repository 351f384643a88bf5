import dev.loopsmith.*;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.runtime.input.*;
import java.time.Duration;

/** Uses all that the core has for a game: inputs, keys, timers, scenes, effects and a part's time. */
@LoopConfig(updatesPerSecond = 10)
public final class Level {
  static final class Room {
    private final String name;
    @Checksum int ticks;

    Room(String name) {
      this.name = name;
    }

    @OnStart
    void enter(LoopPartTime time) {
      System.out.println("enter " + name);
      time.after(Duration.ofMillis(200), () -> System.out.println("timer " + name));
    }

    @Update
    void update() {
      ticks++;
    }

    @OnStop
    void leave() {
      System.out.println("leave " + name + " " + ticks);
    }
  }

  @LoopPart(order = -1) final InputState keys = new InputState();
  @LoopPart Room room = new Room("hall");

  @OnInput
  void on(String door, LoopTime time) {
    room = new Room(door);
    time.once("door", () -> System.out.println("creak"));
    time.whenFinal(() -> System.out.println("slam " + time.isRerun()));
  }

  @Update
  void update(Loop loop, LoopTime time) {
    if (keys.isDown(1)) {
      time.of(room).pause();
    }
    if (time.tick() == 9) {
      System.out.println("roll " + loop.random().nextInt(100));
      loop.stop();
    }
  }

  public static void main(String[] args) {
    Loop loop = LevelLoop.builder(new Level()).clock(new ManualClock()).seed(42).build();
    InputFeed feed = new InputFeed(loop);
    loop.sendAt(3, "cellar");
    loop.time().afterTicks(7, () -> feed.key(1, true));
    loop.run();
  }
}
