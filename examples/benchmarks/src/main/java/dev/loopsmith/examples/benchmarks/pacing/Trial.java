package dev.loopsmith.examples.benchmarks.pacing;

import dev.loopsmith.runtime.WaitStrategies;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** One contender at one rate, beside a neighbouring thread. */
final class Trial {
  static final String RESULT = "result ";

  private static final long NEIGHBOUR_PERIOD_NANOS = 2_000_000;

  private static final int WARM_UP_RATE = 480;

  /** Enough frames for the optimising compiler, which a 60 Hz game reaches after two minutes. */
  private static final double WARM_UP_SECONDS = 15;

  private Trial() {}

  /** Runs the contenders until the JIT has compiled them. */
  static void warmUp(List<String> contenders) throws InterruptedException {
    for (String contender : contenders) {
      // The strategies share the loop's code, so one long turn serves them all.
      boolean longTurn =
          contender.equals(contenders.get(0))
              || contender.equals("adaptive")
              || contender.equals(Peer.LIBGDX.label);
      run(contender, WARM_UP_RATE, 0, longTurn ? WARM_UP_SECONDS : 2, 0);
    }
  }

  /** Takes the contender, the rate, the seconds to warm up and to measure, and a seed. */
  public static void main(String[] args) throws InterruptedException {
    Measurement measurement =
        run(
            args[0],
            Integer.parseInt(args[1]),
            Double.parseDouble(args[2]),
            Double.parseDouble(args[3]),
            Long.parseLong(args[4]));
    System.out.println(RESULT + measurement.encode());
  }

  static Measurement run(
      String contender, int rate, double warmUpSeconds, double seconds, long seed)
      throws InterruptedException {
    Optional<Peer> peer =
        Arrays.stream(Peer.values())
            .filter(candidate -> candidate.label.equals(contender))
            .findFirst();
    peer.ifPresentOrElse(Peer::prepare, WaitStrategies::discover);
    Workload workload = new Workload(rate, warmUpSeconds, seconds, seed);
    Thread neighbour = new Thread(() -> wakeLikeAudio(workload));
    neighbour.setDaemon(true);
    neighbour.start();
    if (peer.isPresent()) {
      try {
        peer.get().play(workload);
      } catch (Throwable failure) {
        throw new IllegalStateException("The trial of " + contender + " failed", failure);
      }
    } else {
      PacedGameLoop.builder(new PacedGame(workload))
          .updatesPerSecond(workload.rate)
          .waitStrategy(contender)
          .build()
          .run();
    }
    neighbour.interrupt();
    neighbour.join();
    return workload.measurement;
  }

  private static void wakeLikeAudio(Workload workload) {
    while (!Thread.currentThread().isInterrupted()) {
      long due = System.nanoTime() + NEIGHBOUR_PERIOD_NANOS;
      LockSupport.parkNanos(NEIGHBOUR_PERIOD_NANOS);
      long now = System.nanoTime();
      if (now - due >= 0 && workload.isMeasuring(now)) {
        workload.measurement.neighbourLateness.recordValue(now - due);
      }
    }
  }
}
