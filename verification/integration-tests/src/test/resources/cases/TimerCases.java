import dev.loopsmith.*;
import dev.loopsmith.runtime.*;
import java.time.Duration;
import java.util.function.*;

/** Timers and intervals at the edges of their ranges. */
final class TimerCases {
  private static final Duration LONGEST = Duration.ofSeconds(Long.MAX_VALUE, 999_999_999);

  static void run() {
    never("afterTicks", (time, task) -> time.afterTicks(Long.MAX_VALUE, task));
    never("everyTicks", (time, task) -> time.everyTicks(Long.MAX_VALUE, task));
    Cases.print("never", "metricsIntervalMillis", () -> {
      World world = new World.Fixed();
      play(world.builder().metricsIntervalMillis(Long.MAX_VALUE).build());
      return world.intervals + " runs";
    });
    never("after and every", (time, task) -> {
      time.after(LONGEST, task);
      time.every(LONGEST, task);
    });

    remaining("the most ticks", 0.5, time -> time.afterTicks(Long.MAX_VALUE, () -> {}));
    remaining("a million years of ticks", 1024, time -> time.afterTicks(1L << 55, () -> {}));
    remaining("the longest delay", 60, time -> time.after(LONGEST, () -> {}));
    remaining("the most nanoseconds", 60, time -> time.after(Duration.ofNanos(Long.MAX_VALUE), () -> {}));
    remaining("an odd delay of 52 days", 60, time -> time.after(Duration.ofNanos((1L << 52) + 1), () -> {}));
    remaining("a repeat", 1024, time -> time.everyTicks(7, () -> {}));
    Cases.print("timers", "due on half a nanosecond", TimerCases::halves);
    Cases.print("timers", "order and cancelling", TimerCases::order);
    Cases.print("timers", "a meter's longest interval", () -> {
      ManualClock clock = new ManualClock();
      FrameMeter meter = new FrameMeter(clock, Long.MAX_VALUE);
      for (int frame = 1; frame < 10; frame++) {
        meter.beginFrame();
        clock.advance(frame * 1_000_000L);
        meter.endFrame();
      }
      return meter.metrics();
    });
  }

  private static void play(Loop loop) {
    for (int frame = 0; frame < 20; frame++) {
      loop.advance(10_000_000);
    }
  }

  private static void never(String name, BiConsumer<LoopTime, Runnable> set) {
    Cases.print("never", name, () -> {
      Loop loop = World.fixed().onError(failure -> {}).build();
      set.accept(loop.time(), () -> {
        // Or a repeat that is always due would hang the page.
        throw new IllegalStateException();
      });
      play(loop);
      return loop.metrics().errors() + " runs";
    });
  }

  private static void remaining(String name, double rate, Function<LoopTime, LoopTimer> set) {
    Cases.print("timers", name, () -> {
      Loop loop = World.fixed().updatesPerSecond(rate).build();
      LoopTimer timer = set.apply(loop.time());
      Duration before = timer.remaining();
      play(loop);
      return before.getSeconds() + " s, " + new Digest().add(before).add(timer.remaining());
    });
  }

  private static Digest halves() {
    Digest ticks = new Digest();
    Loop loop = World.fixed().updatesPerSecond(1024).build();
    LoopTime time = loop.time();
    time.everyTicks(1, () -> {
      for (long nanos = 976_562; nanos <= 976_563; nanos++) {
        ticks.add(time.after(Duration.ofNanos(nanos), () -> ticks.add(time.tick())).remaining());
      }
    });
    play(loop);
    return ticks;
  }

  private static Digest order() {
    Digest order = new Digest();
    Loop loop = World.fixed().build();
    LoopRandom random = loop.random();
    LoopTimer[] timers = new LoopTimer[60];
    for (int i = 0; i < timers.length; i++) {
      int number = i;
      Runnable task = () -> order.add(timers[random.nextInt(timers.length)].cancel() ? number : -number);
      timers[i] = switch (i % 3) {
        case 0 -> loop.time().afterTicks(random.nextInt(9), task);
        case 1 -> loop.time().after(Duration.ofMillis(50L * random.nextInt(4)), task);
        default -> loop.time().every(Duration.ofMillis(5 + random.nextInt(90)), task);
      };
    }
    play(loop);
    return order;
  }
}
