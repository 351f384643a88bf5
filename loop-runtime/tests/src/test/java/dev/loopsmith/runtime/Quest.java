package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;

import dev.loopsmith.Checksum;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopPartTime;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.state.Unsaved;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A small game with scenes, enemies and a power-up, whose hooks a test scripts. */
@LoopConfig(updatesPerSecond = 50)
final class Quest {
  static final long TICK = 20 * MILLI;

  enum Order {
    SAVE,
    LOAD,
    POWER,
    SPAWN,
    KILL,
    NEXT_LEVEL,
    REWIND
  }

  static final class Hitbox {
    double x;
  }

  static final class Enemy {
    final Hitbox hitbox = new Hitbox();
    Enemy target;
  }

  final class Level {
    final List<Enemy> enemies = new ArrayList<>(List.of(new Enemy(), new Enemy()));
    int waves;

    @OnStart
    void start(LoopPartTime time) {
      calls.add("start");
      time.everyTicks(10, () -> waves++);
    }

    @Update
    void move() {
      enemies.forEach(enemy -> enemy.hitbox.x++);
    }

    @OnStop
    void stop() {
      calls.add("stop");
    }
  }

  @LoopPart Level level = new Level();
  @Checksum int ticks;
  @Checksum int luck;
  @Checksum boolean powered;
  Object held;
  LoopSnapshot saved;

  @Unsaved final List<String> calls = new ArrayList<>();
  @Unsaved Consumer<Loop> inUpdate = loop -> {};
  @Unsaved Consumer<Loop> inRender = loop -> {};

  @OnInput
  void obey(Order order, Loop loop) {
    calls.add(order + " " + loop.time().tick());
    switch (order) {
      case SAVE -> saved = loop.history().snapshot();
      case LOAD -> loop.history().restore(saved);
      case POWER -> {
        powered = true;
        loop.time().after(Duration.ofSeconds(1), () -> powered = false);
      }
      case SPAWN -> level.enemies.add(new Enemy());
      case KILL -> level.enemies.remove(0);
      case NEXT_LEVEL -> level = new Level();
      case REWIND -> loop.history().seek(loop.time().tick() - 20);
    }
  }

  @Update
  void update(Loop loop) {
    ticks++;
    luck = 31 * luck + loop.random().nextInt(100);
    inUpdate.accept(loop);
  }

  @Render
  void render(Loop loop) {
    inRender.accept(loop);
  }

  LoopBuilder<QuestLoop> builder() {
    return QuestLoop.builder(this).clock(new ManualClock()).seed(1);
  }

  static void play(Loop loop, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      loop.advance(TICK);
    }
  }

  static void send(Loop loop, Order order) {
    loop.send(order);
    play(loop, 1);
  }
}
