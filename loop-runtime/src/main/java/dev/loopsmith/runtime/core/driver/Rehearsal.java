package dev.loopsmith.runtime.core.driver;

import dev.loopsmith.Timing;
import dev.loopsmith.runtime.core.frame.Hooks;
import dev.loopsmith.runtime.core.frame.Settings;
import dev.loopsmith.runtime.core.pacing.NamedStrategy;
import dev.loopsmith.runtime.core.pacing.Waiter;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Runs some empty frames, once in a JVM, so that the JIT compiles a frame's code before a thread
 * paces the first real one. Left to itself it would interpret the first 256, each time on cold
 * caches, which makes them about twice as uneven and takes no less CPU in all.
 */
final class Rehearsal implements Hooks {
  private static final int FRAMES = 1000;
  private static final AtomicBoolean DONE = new AtomicBoolean();

  private final Engine engine;
  private long nowNanos;
  private int frames;

  private Rehearsal(Timing timing) {
    Settings settings = new Settings("Rehearsal", timing);
    settings.clock = () -> nowNanos;
    settings.metricsIntervalMillis = Long.MAX_VALUE;
    Waiter waiter =
        new Waiter(
            NamedStrategy.custom(nanos -> nowNanos += Math.max(nanos - 1000, 500)),
            settings.clock,
            null);
    engine = new Engine(settings, waiter, this);
  }

  static void runOnce(Timing timing) {
    if (!DONE.getAndSet(true)) {
      new Rehearsal(timing).engine.run();
    }
  }

  @Override
  public void frame() {
    while (engine.play().stepper().nextStep()) {
      engine.frame().updated();
    }
    engine.frame().rendered();
    if (++frames == FRAMES) {
      engine.stop();
    }
  }
}
