package dev.loopsmith.integration;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopState;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.runtime.core.life.Driver;
import dev.loopsmith.runtime.core.life.Lifecycle;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jetbrains.lincheck.Lincheck;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** Lincheck steers the threads through the life cycle's interleavings, up to a bound. */
@Isolated("Lincheck rewrites classes throughout the JVM")
@Tag("full")
public class InterleavingIT {
  private static final int INTERLEAVINGS = 40;

  @LoopConfig(name = "CountingLoop", updatesPerSecond = 100, metrics = false)
  static final class Counting {
    final AtomicInteger starts = new AtomicInteger();
    final AtomicInteger stops = new AtomicInteger();
    final AtomicInteger inside = new AtomicInteger();

    @OnStart
    void start() {
      starts.incrementAndGet();
    }

    @Update
    void update() {
      check(inside.incrementAndGet() == 1 && stops.get() == 0, "an update overlapped another hook");
      inside.decrementAndGet();
    }

    @OnStop
    void stop() {
      check(inside.get() == 0, "the stop overlapped an update");
      stops.incrementAndGet();
    }
  }

  private interface Race {
    List<Runnable> racers(Loop loop, AtomicInteger tasksOwed);
  }

  private static void check(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }

  private static void explore(Race race) {
    // Classes are initialised first, outside the model.
    playOut(race);
    Lincheck.runConcurrentTest(INTERLEAVINGS, () -> playOut(race));
  }

  private static void playOut(Race race) {
    Counting game = new Counting();
    Loop loop =
        CountingLoop.builder(game).clock(new ManualClock()).waitStrategy(nanos -> {}).build();
    CompletableFuture<Void> completion = loop.completion();
    AtomicInteger tasksOwed = new AtomicInteger();
    AtomicReference<Throwable> failure = new AtomicReference<>();
    List<Thread> threads = new ArrayList<>();
    List<Runnable> racers = race.racers(loop, tasksOwed);
    for (Runnable racer : racers.subList(1, racers.size())) {
      threads.add(new Thread(() -> runNoting(racer, failure)));
    }
    threads.forEach(Thread::start);
    racers.get(0).run();
    threads.forEach(InterleavingIT::join);
    check(failure.get() == null, "a racer threw " + failure.get());
    check(loop.state() == LoopState.STOPPED && completion.isDone(), "the loop never ended");
    check(game.stops.get() == game.starts.get() && game.stops.get() < 2, "starts and stops differ");
    check(tasksOwed.get() == 0, "a task was lost or doubled");
  }

  private static void runNoting(Runnable racer, AtomicReference<Throwable> failure) {
    try {
      racer.run();
    } catch (RuntimeException | AssertionError e) {
      failure.set(e);
    }
  }

  private static void advanceTwice(Loop loop) {
    loop.advance(10_000_000);
    loop.advance(10_000_000);
  }

  /** The state machine alone is small enough to explore much further. */
  @Test
  void whoeverRacesExactlyOneThreadIsLeftToEndAStoppedLoop() {
    Lincheck.runConcurrentTest(
        10 * INTERLEAVINGS,
        () -> {
          Lifecycle lifecycle = new Lifecycle("loop");
          AtomicInteger enders = new AtomicInteger();
          Thread closer =
              new Thread(() -> enders.addAndGet(lifecycle.askStop() || lifecycle.tryOwn() ? 1 : 0));
          closer.start();
          if (lifecycle.claim(new Idle()) && lifecycle.tryOwn() && !lifecycle.tryDisown()) {
            enders.incrementAndGet();
          }
          join(closer);
          check(enders.get() == 1, "the loop had no thread to end it, or two");
        });
  }

  private static final class Idle implements Driver {
    @Override
    public String description() {
      return "idle";
    }

    @Override
    public void wake() {}

    @Override
    public boolean mayBeTakenOver(long waitedNanos) {
      return true;
    }
  }

  private static void join(Thread thread) {
    try {
      thread.join();
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  @Test
  void aHostAgainstTwoCloses() {
    explore((loop, owed) -> List.of(() -> advanceTwice(loop), loop::close, loop::close));
  }

  @Test
  void aTaskAgainstAHostAndAClose() {
    explore(
        (loop, owed) ->
            List.of(
                () -> advanceTwice(loop),
                loop::close,
                () -> {
                  try {
                    loop.execute(owed::decrementAndGet);
                    owed.incrementAndGet();
                  } catch (RejectedExecutionException tooLate) {
                    // Refusing it is as good as running it.
                  }
                }));
  }

  @Test
  void aThreadAgainstAPauseAndAStop() {
    explore(
        (loop, owed) -> {
          loop.execute(loop::close);
          return List.of(loop, loop::pause, loop::stop);
        });
  }
}
