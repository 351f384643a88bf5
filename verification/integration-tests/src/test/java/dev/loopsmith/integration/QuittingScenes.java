package dev.loopsmith.integration;

import dev.loopsmith.Checksum;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopState;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Update;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;

/**
 * A game with parts that prints its hooks, and calls {@code System.exit} in the one that its first
 * argument names. The second is the driver; "record" or "replay" and a file may follow.
 */
@LoopConfig(stopOnExit = true)
@SuppressWarnings("SystemExitOutsideMain")
final class QuittingScenes {
  private static final int LAST_TICK = 3;

  record Key(int code) {}

  private final String exitsIn;

  @Checksum int hooksReached;

  @LoopPart Scene scene = new Scene("title");

  @LoopPart(order = 2)
  final Scene hud = new Scene("hud");

  private QuittingScenes(String exitsIn) {
    this.exitsIn = exitsIn;
  }

  final class Scene {
    private final String name;

    Scene(String name) {
      this.name = name;
    }

    @OnStart
    void start() {
      reach(name + ".start");
    }

    @OnStop
    void stop() {
      reach(name + ".stop");
    }
  }

  @Update
  void update(Loop loop, LoopTime time) {
    if (time.tick() != LAST_TICK) {
      return;
    }
    // From another thread, so that a replay can only have them from the file.
    CompletableFuture.runAsync(
            () -> {
              loop.send(new Key(1));
              loop.send(new Key(2));
            })
        .join();
    reach("update");
    switch (exitsIn) {
      case "title.stop", "level.start" -> scene = new Scene("level");
      case "timer" -> time.afterTicks(1, () -> reach("timer"));
      case "key1" -> {}
      default -> loop.stop();
    }
  }

  @OnInput
  void press(Key key) {
    reach("key" + key.code());
  }

  @OnStop
  void save() {
    reach("game.save");
  }

  @OnStop(order = 1)
  void close() {
    reach("game.close");
  }

  private void reach(String hook) {
    hooksReached++;
    System.out.println(hook);
    if (hook.equals(exitsIn)) {
      System.exit(Quitting.STATUS);
    }
  }

  public static void main(String[] args) {
    var builder = QuittingScenesLoop.builder(new QuittingScenes(args[0]));
    if (args.length > 2 && args[2].equals("record")) {
      builder.record(Path.of(args[3]));
    } else if (args.length > 2) {
      builder.replay(Path.of(args[3]));
    }
    Loop loop = builder.build();
    switch (args[1]) {
      case "thread" -> loop.start();
      case "pool" -> loop.start(Executors.newScheduledThreadPool(1));
      default -> {
        while (loop.state() != LoopState.STOPPED) {
          LockSupport.parkNanos(loop.poll());
        }
      }
    }
  }
}
