package game;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnStart;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.state.Unsaved;
import java.time.Duration;
import org.tools.Physics;
import rules.Flags;
import rules.Harmless;

@LoopConfig(updatesPerSecond = 50)
public final class Castle {
  static final class Hall {
    @OnStart
    void enter() {
      Flags.visits++; // changes Flags.visits
    }
  }

  static final class Weather {
    int wind;

    @Update
    void blow() {
      wind++;
    }
  }

  @LoopPart static final Weather WEATHER = new Weather();
  @Unsaved static int updates;

  @LoopPart Hall hall;
  final Physics physics = new Physics(force -> Flags.hits += force); // changes Flags.hits
  int health = 9;

  @OnStart
  void start(LoopTime time) {
    Harmless.starts++;
    time.afterTicks(4, () -> Flags.alarms++); // changes Flags.alarms
  }

  @Update
  void update(Loop loop) {
    updates++;
    WEATHER.wind++;
    physics.step(Harmless.speeds()[health & 1]);
    loop.time().once("step", () -> Harmless.sounds++);
    health -= Harmless.DAMAGE[health & 1];
    if (health <= 0 && hall == null) {
      Flags.isBossDead = true; // changes Flags.isBossDead
      Loot.DROPS.add(health); // changes Loot.DROPS
      hall = new Hall();
    }
    if (health < -1000 && Math.random() < 0.5) { // uses Math.random()
      health++;
    }
  }

  @Render
  void render(Loop loop) {
    Harmless.frames++;
    loop.execute(() -> Harmless.tasks++);
  }

  static LoopBuilder<?> builder() {
    return CastleLoop.builder(new Castle()).clock(new ManualClock()).seed(1);
  }

  static String statics() {
    return Flags.isBossDead + " " + Flags.alarms + Flags.visits + Flags.hits + Loot.DROPS;
  }

  public static void main(String[] args) {
    try {
      builder().keepHistory(Duration.ofSeconds(1)).build().advance(0);
    } catch (IllegalStateException refusal) {
      System.out.println(refusal.getMessage());
    }
    builder().verify(difference -> {}).build().advance(0);
    // A shrinker drops a field that nothing reads.
    System.out.println(statics() + updates + Harmless.frames + Harmless.sounds);
    System.out.println(Harmless.starts + Harmless.tasks);
  }
}
