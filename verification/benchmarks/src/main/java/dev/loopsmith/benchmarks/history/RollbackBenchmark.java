package dev.loopsmith.benchmarks.history;

import dev.loopsmith.Loop;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Prints the cost of a frame that corrects a late input, and of joining a match late. */
@Command(
    name = "rollback",
    description = "Time and garbage of a frame that goes back 8 ticks, and time to join late.")
public final class RollbackBenchmark implements Runnable {
  private static final int TICKS_BACK = 8;
  private static final int TURNS = 15;
  private static final int FRAMES_A_TURN = 100;
  private static final int PHYSICS_FRAMES_A_TURN = 10;
  private static final int FIVE_MINUTES = 5 * 60 * 60;
  private static final int JOINS = 3;

  enum Case {
    ENTITIES,
    JBOX2D,
    JOIN
  }

  @Option(names = "--only", split = ",", description = "Any of entities, jbox2d and join.")
  private List<Case> cases = List.of(Case.values());

  @Override
  public void run() {
    for (Case each : cases) {
      switch (each) {
        case ENTITIES -> measureEntities();
        case JBOX2D -> measurePhysics();
        case JOIN -> measureJoins();
      }
      System.out.println();
    }
  }

  private static void measureEntities() {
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
      checkFrames(loop, FRAMES_A_TURN, world.digest() == onTime.digest());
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

  private static void measurePhysics() {
    Pile pile = new Pile();
    Pile bare = new Pile();
    double[] frames = new double[TURNS];
    double[] ticks = new double[TURNS];
    try (Loop loop = Game.builder(pile::tick).rollback(TICKS_BACK).build()) {
      repeat(TICKS_BACK, () -> loop.advance(Game.TICK_NANOS));
      repeat(TICKS_BACK, bare::tick);
      for (int turn = 0; turn < 2 * TURNS; turn++) {
        Meter ofFrames = new Meter();
        Meter ofTicks = new Meter();
        ofFrames.measure(() -> repeat(PHYSICS_FRAMES_A_TURN, () -> runLateFrame(loop)));
        ofTicks.measure(() -> repeat(PHYSICS_FRAMES_A_TURN, bare::tick));
        frames[turn % TURNS] = (double) ofFrames.nanos / PHYSICS_FRAMES_A_TURN / 1e6;
        ticks[turn % TURNS] =
            (double) ofTicks.nanos * (TICKS_BACK + 1) / PHYSICS_FRAMES_A_TURN / 1e6;
      }
      checkFrames(loop, PHYSICS_FRAMES_A_TURN, pile.digest() == bare.digest());
    }
    System.out.printf(
        Locale.ROOT,
        "| World | Frame, ms | Its ticks alone |%n|---|--:|--:|%n"
            + "| JBox2D, 43 bodies | %.2f | %.2f |%n",
        Contest.median(frames),
        Contest.median(ticks));
  }

  private static void checkFrames(Loop loop, int framesATurn, boolean endsAsOnTime) {
    if (loop.rollback().rerunTicks() != 2L * TURNS * framesATurn * TICKS_BACK || !endsAsOnTime) {
      throw new IllegalStateException("The frames did not go back and return as they should");
    }
  }

  private static void measureJoins() {
    System.out.println(
        "| World | Joining five minutes in, ms | Its ticks alone | Joining ÷ ticks |\n"
            + "|---|--:|--:|--:|");
    World.Plan plan = new World.Plan(1000, true);
    double[] joins = new double[JOINS];
    double[] ticks = new double[JOINS];
    for (int turn = 0; turn < 2 * JOINS; turn++) {
      World world = World.of(plan);
      World bare = World.of(plan);
      Meter ofJoin = new Meter();
      Meter ofTicks = new Meter();
      try (Loop loop = Game.builder(world::tick).rollback(TICKS_BACK).build()) {
        // The start, which reads the game's code, is the same for those who come on time.
        loop.advance(0);
        ofJoin.measure(() -> join(loop));
      }
      ofTicks.measure(() -> repeat(FIVE_MINUTES, bare::tick));
      if (world.digest() != bare.digest()) {
        throw new IllegalStateException("Joining did not reach the state that it should");
      }
      joins[turn % JOINS] = (double) ofJoin.nanos / 1e6;
      ticks[turn % JOINS] = (double) ofTicks.nanos / 1e6;
    }
    System.out.printf(
        Locale.ROOT,
        "| 1,000 entities, with spawning | %,.0f | %,.0f | %.2f |%n",
        Contest.median(joins),
        Contest.median(ticks),
        Contest.median(IntStream.range(0, JOINS).mapToDouble(t -> joins[t] / ticks[t]).toArray()));
  }

  /** Every tick has an input. They are given a few hundred ticks at a time, as packets come. */
  private static void join(Loop loop) {
    for (long tick = 0; tick < FIVE_MINUTES; tick++) {
      loop.rollback().submit(1, tick, "past");
      if (tick % 600 == 599) {
        loop.rollback().confirm(tick);
        loop.rollback().catchUp(FIVE_MINUTES);
        loop.advance(0);
      }
    }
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
