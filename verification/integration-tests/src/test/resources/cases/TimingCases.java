import dev.loopsmith.*;
import dev.loopsmith.runtime.*;
import java.util.function.*;

/** Plays each policy through uneven frames, with inputs, tasks, scenes and every control. */
final class TimingCases {
  private static final int FRAMES = 200;
  private static final ObjIntConsumer<Loop> NOTHING = (loop, frame) -> {};

  private final Timing timing;

  private TimingCases(Timing timing) { this.timing = timing; }

  static void run() {
    for (Timing timing : Timing.values()) {
      new TimingCases(timing).all();
    }
  }

  private void all() {
    // At 1,024 Hz every other step ends on half a nanosecond.
    for (double rate : new double[] {1 / 0.6, 30, 59.94, 144, 1024}) {
      play((int) rate + " Hz", builder -> builder.updatesPerSecond(rate), noisy(60), NOTHING);
    }
    play("controls", builder -> {}, noisy(60), TimingCases::control);
    play("a late start", builder -> builder.firstTick(100_000_000_000L), noisy(60), NOTHING);
    for (long lag : new long[] {0, 100, Long.MAX_VALUE}) {
      play("a lag limit of " + lag, builder -> builder.maxLagMillis(lag),
          frame -> frame % 50 == 49 ? 700_000_001 : 16_666_667, NOTHING);
    }
    play("centuries dropped", builder -> {},
        frame -> frame == 20 ? Long.MAX_VALUE / 2 : 16_666_667,
        (loop, frame) -> loop.setSpeed(frame == 19 ? 10 : 1));
    play("smooth at 60 Hz", builder -> builder.smoothFrames(true), noisy(60), TimingCases::control);
    play("smooth at 144 Hz", builder -> builder.smoothFrames(true), noisy(144), NOTHING);
    play("smooth in whole milliseconds", builder -> builder.smoothFrames(true),
        frame -> ((frame + 1) * 1000 / 90 - frame * 1000 / 90) * 1_000_000L, NOTHING);
    play("smooth with half frames", builder -> builder.smoothFrames(true),
        frame -> frame % 17 == 16 ? 40_000_000 : 16_000_000, NOTHING);
    long[] sound = {0};
    play("following", builder -> builder.follow(() -> sound[0]), noisy(60),
        (loop, frame) -> sound[0] += frame == 90 ? 400_000_000 : 16_900_000);
    Cases.print("timing", timing + ", polled", this::poll);
  }

  private static IntToLongFunction noisy(int rate) {
    LoopRandom noise = new LoopRandom(rate);
    return frame -> 1_000_000_000 / rate + noise.nextInt(-600_000, 600_000);
  }

  private static void control(Loop loop, int frame) {
    switch (frame) {
      case 20 -> loop.pause();
      case 25 -> loop.step(3);
      case 30 -> loop.resume();
      case 50 -> loop.setSpeed(0.3);
      case 70 -> loop.setSpeed(0);
      case 75 -> loop.setSpeed(8);
      case 85 -> loop.setSpeed(1);
      case 110 -> loop.setUpdatesPerSecond(47);
      case 140 -> loop.setActive(false);
      case 150 -> loop.setActive(true);
      default -> {}
    }
  }

  private void play(
      String name, Consumer<LoopBuilder<?>> setUp, IntToLongFunction lengths, ObjIntConsumer<Loop> player) {
    Cases.print("timing", timing + ", " + name, () -> {
      World world = World.of(timing);
      LoopBuilder<?> builder = world.builder().metricsIntervalMillis(500);
      setUp.accept(builder);
      Loop loop = builder.build();
      long now = 0;
      for (int frame = 0; frame < FRAMES; frame++) {
        now += lengths.applyAsLong(frame);
        world.clock.advance(Math.max(0, now - world.clock.nanoTime()));
        loop.advanceTo(now);
        player.accept(loop, frame);
        if (frame % 23 == 0) {
          world.calls.add(loop.sendAt(loop.time().tick() + 4, frame)).add(loop.send("key"));
          loop.execute(() -> world.calls.add(loop.time().tick()));
        }
      }
      return end(world, loop);
    });
  }

  private String poll() {
    World world = World.of(timing);
    Loop loop = world.builder().build();
    for (int frame = 0; frame < FRAMES; frame++) {
      world.clock.advance(loop.poll());
      control(loop, frame);
    }
    return end(world, loop);
  }

  private static String end(World world, Loop loop) {
    loop.close();
    world.note(loop.metrics());
    return loop.time().tick() + " ticks, calls " + world.calls + ", frames " + world.frames
        + ", metrics " + world.metrics + ", " + loop.metrics();
  }
}
