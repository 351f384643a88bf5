package dev.loopsmith.benchmarks.history;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Lets the contenders take turns with worlds of one size, and prints a table of medians. */
final class Contest {
  private static final int ENTITIES_A_TURN = 50_000;

  private final World.Plan plan;
  private final int turns;
  private final List<Contender> contenders;

  /** By contender and turn, for one call. */
  private final class Costs {
    final double[][] nanos = new double[contenders.size()][turns];
    final double[][] bytes = new double[contenders.size()][turns];
  }

  Contest(World.Plan plan, int turns) {
    this.plan = plan;
    this.turns = turns;
    contenders =
        List.of(
            new Peers.ByHand(plan),
            new Peers.ForySerializer(plan),
            new Peers.KryoCopy(plan),
            new OwnWays.History(plan, 4),
            new OwnWays.Snapshots(plan));
  }

  void run() {
    Costs saving = new Costs();
    Costs restoring = new Costs();
    // As many turns again come first, to fill the rings and warm the code. They are overwritten.
    for (int turn = 0; turn < 2 * turns; turn++) {
      for (int index = 0; index < contenders.size(); index++) {
        Contender contender = contenders.get(index);
        // After going back, a tick drops the later ones. A full history's tick does not.
        contender.tickAndSave(new Meter());
        take(contender::tickAndSave, saving, index, turn % turns);
        long saved = contender.world.digest();
        take(contender::tickAndRestore, restoring, index, turn % turns);
        if (contender.world.digest() != saved) {
          throw new IllegalStateException(contender.name + " did not bring back what it saved");
        }
      }
    }
    contenders.forEach(Contender::close);
    print(saving, restoring);
  }

  private void take(Consumer<Meter> call, Costs costs, int index, int turn) {
    int calls = Math.max(1, ENTITIES_A_TURN / plan.entities());
    Meter meter = new Meter();
    for (int done = 0; done < calls; done++) {
      call.accept(meter);
    }
    costs.nanos[index][turn] = (double) meter.nanos / calls;
    costs.bytes[index][turn] = (double) meter.bytes / calls;
  }

  private void print(Costs saving, Costs restoring) {
    System.out.printf(
        Locale.ROOT,
        "| %,d entities%s | Save, µs | ÷ hand | ÷ Fory | Garbage, bytes"
            + " | Restore, µs | ÷ hand | ÷ Fory | Garbage, bytes |%n"
            + "|---|--:|--:|--:|--:|--:|--:|--:|--:|%n",
        plan.entities(),
        plan.spawns() ? ", with spawning" : "");
    for (int index = 0; index < contenders.size(); index++) {
      String name = contenders.get(index).name;
      System.out.println("| " + name + " |" + row(saving, index) + row(restoring, index));
    }
    System.out.println();
  }

  private String row(Costs costs, int index) {
    return String.format(
        Locale.ROOT,
        " %,.0f | %.2f | %.2f | %,.0f |",
        median(costs.nanos[index]) / 1000,
        ratio(costs.nanos[index], costs.nanos[0]),
        ratio(costs.nanos[index], costs.nanos[1]),
        median(costs.bytes[index]));
  }

  /** It is taken within each turn, so that a slow spell of the machine falls on both sides. */
  private double ratio(double[] own, double[] other) {
    return median(IntStream.range(0, turns).mapToDouble(turn -> own[turn] / other[turn]).toArray());
  }

  static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
