package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;

import dev.loopsmith.Checksum;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopTime;
import dev.loopsmith.LoopTimer;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Render;
import dev.loopsmith.Timing;
import dev.loopsmith.Update;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/**
 * A game that uses inputs, timers, scenes and two rates, and writes down all that happens in it.
 */
abstract class Story {
  enum Order {
    SCENE,
    TIMER,
    REPEAT,
    CANCEL,
    ECHO,
    RATE,
    FAIL
  }

  record Command(Order order, int amount) {}

  final List<String> history = new ArrayList<>();
  final ManualClock clock = new ManualClock();
  long lastTick = 200;
  Game.Hook inStart = loop -> {};
  Consumer<Loop> inRender = loop -> {};

  @LoopPart Scene scene = new Scene(0);

  @Checksum int lines;
  Consumer<LoopTime> inUpdate = time -> {};

  private final List<LoopTimer> timers = new ArrayList<>();

  private void note(LoopTime time, Object what) {
    lines++;
    history.add(time.tick() + " " + time.seconds() + " " + what);
  }

  @OnStart
  void start(Loop loop) throws Throwable {
    inStart.run(loop);
  }

  @OnInput
  void obey(Command command, Loop loop, LoopTime time) {
    note(time, command);
    int amount = command.amount();
    switch (command.order()) {
      case SCENE -> scene = amount % 5 == 0 ? null : new Scene(amount);
      case TIMER ->
          timers.add(time.after(Duration.ofMillis(amount * 7L), () -> scene = new Scene(-amount)));
      case REPEAT -> timers.add(time.everyTicks(1 + amount, () -> note(time, "repeat " + amount)));
      case CANCEL -> note(time, !timers.isEmpty() && timers.get(amount % timers.size()).cancel());
      case ECHO ->
          note(time, loop.sendAt(time.tick() + amount % 3, new Command(Order.TIMER, amount)));
      case RATE -> loop.setUpdatesPerSecond(30 + amount);
      case FAIL -> time.afterTicks(1, () -> Integer.parseInt("a timer that throws"));
    }
  }

  @Update
  void update(Loop loop, LoopTime time, double seconds) {
    note(time, "update " + seconds);
    inUpdate.accept(time);
    if (time.tick() == lastTick) {
      loop.stop();
    }
  }

  @Update(perSecond = 7, order = 1)
  void think(LoopTime time) {
    note(time, "think");
  }

  @Render
  void render(Loop loop) {
    inRender.accept(loop);
  }

  final class Scene {
    @Checksum int number;

    Scene(int number) {
      this.number = number;
    }

    @OnStart
    void enter(LoopTime time) {
      note(time, "enter " + number);
      clock.advance(Math.abs(number) * MILLI);
    }

    @OnInput
    void watch(Command command, LoopTime time) {
      note(time, number + " saw " + command.order());
    }

    @Update
    void update(LoopTime time) {
      note(time, "scene " + number);
    }

    @OnStop
    void leave(LoopTime time) {
      note(time, "leave " + number);
    }
  }

  static Command randomCommand(Random random) {
    return new Command(Order.values()[random.nextInt(Order.values().length)], random.nextInt(60));
  }

  /** Makes the frames uneven, and pauses, steps and changes speed at random. */
  void disturb(Random random) {
    inRender =
        loop -> {
          clock.advance(random.nextLong(random.nextInt(30) == 0 ? 2 * SECOND : 5 * MILLI));
          switch (random.nextInt(20)) {
            case 0 -> {
              loop.pause();
              loop.step(random.nextInt(3));
            }
            case 1, 2, 3 -> loop.resume();
            case 4 ->
                loop.setSpeed(
                    random.nextInt(20) == 0 ? Double.POSITIVE_INFINITY : random.nextDouble(0.2, 8));
            case 5 -> loop.setActive(random.nextInt(4) > 0);
            default -> {}
          }
        };
  }

  static Story under(Timing timing) {
    return switch (timing) {
      case FIXED -> new Fixed();
      case VARIABLE -> new Variable();
      case SEMI_FIXED -> new SemiFixed();
      case FRAME_SKIP -> new FrameSkip();
    };
  }

  abstract LoopBuilder<? extends Loop> bareBuilder();

  LoopBuilder<? extends Loop> builder() {
    return bareBuilder().clock(clock).onError(failure -> history.add(failure.getMessage()));
  }

  @LoopConfig
  static final class Fixed extends Story {
    @Override
    LoopBuilder<? extends Loop> bareBuilder() {
      return Story_FixedLoop.builder(this);
    }
  }

  @LoopConfig(timing = Timing.VARIABLE)
  static final class Variable extends Story {
    @Override
    LoopBuilder<? extends Loop> bareBuilder() {
      return Story_VariableLoop.builder(this);
    }
  }

  @LoopConfig(timing = Timing.SEMI_FIXED)
  static final class SemiFixed extends Story {
    @Override
    LoopBuilder<? extends Loop> bareBuilder() {
      return Story_SemiFixedLoop.builder(this);
    }
  }

  @LoopConfig(timing = Timing.FRAME_SKIP)
  static final class FrameSkip extends Story {
    @Override
    LoopBuilder<? extends Loop> bareBuilder() {
      return Story_FrameSkipLoop.builder(this);
    }
  }
}
