package dev.loopsmith.benchmarks.history;

import dev.loopsmith.Loop;
import java.util.Locale;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;

/** Prints the cost of a frame that corrects a late input, beside Fory's saving and restoring. */
@Command(name = "rollback", description = "Time and garbage of a frame that goes back 8 ticks.")
public final class RollbackBenchmark implements Runnable {
  private static final int TICKS_BACK = 8;
  private static final int TURNS = 15;
  private static final int FRAMES_A_TURN = 100;

  @Override
  public void run() {
    System.out.println(
        "| World | Frame, µs | Its ticks alone | Fory | Frame ÷ Fory | Without the ticks"
            + " | Garbage, bytes |\n|---|--:|--:|--:|--:|--:|--:|");
    measure(new World.Plan(1000, false));
    measure(new World.Plan(1000, true));
  }

  private static void measure(World.Plan plan) {
    Contender fory = new Peers.ForySerializer(plan);
    World world = World.of(plan);
    World onTime = World.of(plan);
    World bare = World.of(plan);
    double[] frames = new double[TURNS];
    double[] ticks = new double[TURNS];
    double[] peers = new double[TURNS];
    double[] bytes = new double[TURNS];
    try (Loop loop = Game.builder(world::tick).rollback(TICKS_BACK).build()) {
      for (int tick = 0; tick < TICKS_BACK; tick++) {
        loop.advance(Game.TICK_NANOS);
      }
      Runnable lateFrame = () -> runLateFrame(loop);
      // As many turns again come first, to warm the code. They are overwritten.
      for (int turn = 0; turn < 2 * TURNS; turn++) {
        Meter ofFrames = new Meter();
        Meter ofTicks = new Meter();
        Meter ofFory = new Meter();
        repeat(FRAMES_A_TURN, () -> ofFrames.measure(lateFrame));
        repeat(FRAMES_A_TURN, () -> ofTicks.measure(() -> repeat(TICKS_BACK + 1, bare::tick)));
        repeat(FRAMES_A_TURN * TICKS_BACK, () -> fory.tickAndSave(ofFory));
        repeat(FRAMES_A_TURN, () -> fory.tickAndRestore(ofFory));
        frames[turn % TURNS] = (double) ofFrames.nanos / FRAMES_A_TURN / 1000;
        ticks[turn % TURNS] = (double) ofTicks.nanos / FRAMES_A_TURN / 1000;
        peers[turn % TURNS] = (double) ofFory.nanos / FRAMES_A_TURN / 1000;
        bytes[turn % TURNS] = (double) ofFrames.bytes / FRAMES_A_TURN;
      }
      repeat(world.ticks, onTime::tick);
      if (loop.rollback().rerunTicks() != 2L * TURNS * FRAMES_A_TURN * TICKS_BACK
          || world.digest() != onTime.digest()) {
        throw new IllegalStateException("The frames did not go back and return as they should");
      }
    }
    System.out.printf(
        Locale.ROOT,
        "| %,d entities%s | %,.0f | %,.0f | %,.0f | %.2f | %.2f | %,.0f |%n",
        plan.entities(),
        plan.spawns() ? ", with spawning" : "",
        Contest.median(frames),
        Contest.median(ticks),
        Contest.median(peers),
        Contest.median(IntStream.range(0, TURNS).mapToDouble(t -> frames[t] / peers[t]).toArray()),
        Contest.median(
            IntStream.range(0, TURNS)
                .mapToDouble(t -> (frames[t] - ticks[t]) / peers[t])
                .toArray()),
        Contest.median(bytes));
  }

  /** The oldest open tick gets an input and is confirmed, and one new tick is due. */
  private static void runLateFrame(Loop loop) {
    long lateTick = loop.time().tick() - TICKS_BACK;
    loop.rollback().submit(1, lateTick, "late");
    loop.rollback().confirm(lateTick);
    loop.advance(Game.TICK_NANOS);
  }

  private static void repeat(int times, Runnable work) {
    for (int done = 0; done < times; done++) {
      work.run();
    }
  }
}
