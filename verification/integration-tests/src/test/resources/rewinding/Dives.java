import dev.loopsmith.*;
import dev.loopsmith.runtime.*;
import dev.loopsmith.runtime.input.*;
import dev.loopsmith.state.Unsaved;
import java.nio.file.*;
import java.time.Duration;
import java.util.*;

/**
 * Uses what version 0.3 added, and prints what each tick does. It takes "record" or "replay", and a
 * folder for the recordings.
 */
public class Dives {
  static final int FRAME = 20_000_000;
  static final int SWIM = 32;
  static final int MENU = 27;

  static void say(String format, Object... values) {
    System.out.print(String.format(Locale.ROOT, format + "\n", values));
  }

  static final class Find {
    final int player;
    final int worth;

    Find(int player, int worth) {
      this.player = player;
      this.worth = worth;
    }
  }

  static final class Shark {
    @Checksum double x;

    @OnStart void start(LoopPartTime time) {
      time.every(Duration.ofMillis(130), () -> say("bite at %.3f", time.seconds()));
      time.everyTicks(9, () -> say("turn in %d", time.tick()));
    }

    @Update void swim(double seconds, LoopPartTime time) {
      x += seconds;
      say("shark %.9f at speed %.2f", x, time.speed());
    }

    @Update(perSecond = 10) void sniff(double seconds) { say("sniff %.3f", seconds); }

    @OnStop void stop() { say("shark gone"); }
  }

  abstract static class Dive {
    @LoopPart(order = 1) Shark shark = new Shark();
    @Checksum int coins;
    final List<Integer> rolls = new ArrayList<>();
    final Map<Integer, Integer> finds = new TreeMap<>();

    @OnInput void find(Find find, LoopTime time) {
      int worth = Boolean.getBoolean("cheat") ? 2 * find.worth : find.worth;
      long tick = time.tick();
      coins += worth;
      finds.merge(find.player, worth, Integer::sum);
      time.once(find.worth, () -> say("chime %d", worth));
      time.whenFinal(() -> say("banked %d in %d", worth, tick));
    }

    @Update void update(Loop loop, LoopTime time) {
      rolls.add(loop.random().nextInt(100));
      say("tick %d %s %d %s%s", time.tick(), finds, coins, rolls.hashCode(), time.isRerun() ? " again" : "");
      if (time.tick() == 35) {
        shark = new Shark();
      } else if (time.tick() == 60) {
        loop.stop();
      }
    }

    @OnStop void stop() { say("the end %d %d", coins, rolls.size()); }
  }

  @LoopConfig(updatesPerSecond = 50)
  static class Keys extends Dive {
    @LoopPart(order = -1) final InputState input = new InputState();

    @OnInput void point(PointerChange pointer) { say("pointer %.1f %.1f %d", pointer.x(), pointer.y(), pointer.buttons()); }

    @Update(order = 1) void steer(LoopTime time) {
      LoopPartTime sharks = time.of(shark);
      if (input.wasPressed(MENU)) {
        sharks.pause();
        time.after(Duration.ofMillis(90), sharks::resume);
      }
      if (input.wasPressed(SWIM) || input.wasReleased(SWIM)) {
        sharks.setSpeed(input.isDown(SWIM) ? 0.25 : 1);
      }
      say("paused %b, clicked %b", sharks.isPaused(), input.wasButtonPressed(PointerChange.PRIMARY));
    }
  }

  @LoopConfig(updatesPerSecond = 50)
  static class Saves extends Dive {
    @Unsaved LoopSnapshot slot;
    @Unsaved boolean loaded;

    @Update(order = 1) void saveOrLoad(Loop loop, LoopTime time) {
      if (time.tick() == 30 && slot == null) {
        slot = loop.history().snapshot();
      } else if (time.tick() == 40 && !loaded) {
        loaded = true;
        say("loading tick %d", slot.tick());
        loop.history().restore(slot);
      }
    }
  }

  @LoopConfig(updatesPerSecond = 50)
  static class Faulty extends Dive {
    @Unsaved int runs;
    int bubbles;
    int camera;

    @Update(order = 1) void breathe(LoopTime time) { bubbles = time.tick() < 5 ? 0 : ++runs; }

    @Render void render(LoopTime time) { camera = time.tick() < 10 ? 0 : 7; }
  }

  @LoopConfig(updatesPerSecond = 50)
  static class Shared extends Dive {}

  static void pressKeys(Loop loop) {
    InputFeed feed = new InputFeed(loop);
    feed.watchKeys(key -> say("watched %d %b", key.code(), key.down()));
    for (int frame = 0; loop.state() != LoopState.STOPPED; frame++) {
      feed.key(SWIM, frame % 20 >= 12);
      if (frame % 17 == 3) {
        feed.key(MENU, true);
        feed.pointer(frame, 1, 0);
        feed.pointer(frame, 2, 0);
        feed.pointer(frame, 3, PointerChange.PRIMARY);
        feed.releaseAll();
        loop.send(new Find(0, frame));
      }
      loop.advance(FRAME);
    }
  }

  static void seek(Loop loop) {
    for (int frame = 0; loop.state() != LoopState.STOPPED; frame++) {
      if (frame % 7 == 2) {
        loop.send(new Find(0, frame));
      } else if (frame == 20) {
        LoopHistory history = loop.history();
        say("sought %d of %d to %d", history.seek(12), history.earliestTick(), history.latestTick());
      }
      loop.advance(FRAME);
    }
  }

  /** Player 0's inputs come on time, and player 1's five ticks late. */
  static void submitLate(Loop loop) {
    LoopRollback rollback = loop.rollback();
    for (int frame = 0; loop.state() != LoopState.STOPPED; frame++) {
      if (frame % 9 == 1) {
        rollback.submit(0, frame, new Find(0, frame));
      } else if (frame % 9 == 7) {
        rollback.submit(1, frame - 5, new Find(1, frame));
      }
      rollback.confirm(frame - 5);
      loop.advance(FRAME);
      if (frame == 50) {
        // The values themselves are promised only for one build.
        say("checksums differ: %b", rollback.checksum(39) != rollback.checksum(40));
      }
    }
    say("%d rollbacks of %d ticks", rollback.rollbacks(), rollback.rerunTicks());
  }

  static void play(String name, LoopBuilder<?> builder, java.util.function.Consumer<Loop> host, String[] args) {
    say(name);
    Path file = Path.of(args[1], name + ".replay");
    builder.clock(new ManualClock());
    if (args[0].equals("record")) {
      host.accept(builder.seed(name.hashCode()).record(file).build());
    } else {
      builder.replay(file).build().run();
    }
  }

  public static void main(String[] args) {
    play("keys", Dives_KeysLoop.builder(new Keys()), Dives::pressKeys, args);
    play("saves", Dives_SavesLoop.builder(new Saves()).keepHistory(Duration.ofSeconds(5)), Dives::seek, args);
    play("shared", Dives_SharedLoop.builder(new Shared()).rollback(8), Dives::submitLate, args);
    Dives_FaultyLoop.builder(new Faulty())
        .clock(new ManualClock())
        .seed(3)
        .verify(found -> say("differs: %s in %d, %s and %s, %b", found.path(), found.tick(), found.expected(), found.actual(), found.isOutsideTick()))
        .build()
        .run();
  }
}
