package dev.loopsmith.examples.benchmarks.pacing;

import dev.loopsmith.runtime.WaitStrategies;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * One contender at one rate, in a JVM of its own. In a shared one, the fast rates would have the
 * JIT compile code that a real 60 Hz game runs interpreted.
 */
final class Trial {
  static final String RESULT = "result ";

  private static final long NEIGHBOUR_PERIOD_NANOS = 2_000_000;

  private Trial() {}

  /** Takes the contender, the rate, the seconds to warm up and to measure, and a seed. */
  public static void main(String[] args) throws Throwable {
    Optional<Peer> peer =
        Arrays.stream(Peer.values())
            .filter(candidate -> candidate.label.equals(args[0]))
            .findFirst();
    peer.ifPresentOrElse(Peer::prepare, WaitStrategies::discover);
    Workload workload =
        new Workload(
            Integer.parseInt(args[1]),
            Double.parseDouble(args[2]),
            Double.parseDouble(args[3]),
            Long.parseLong(args[4]));
    Thread neighbour = new Thread(() -> wakeLikeAudio(workload));
    neighbour.setDaemon(true);
    neighbour.start();
    if (peer.isPresent()) {
      peer.get().play(workload);
    } else {
      PacedGameLoop.builder(new PacedGame(workload))
          .updatesPerSecond(workload.rate)
          .waitStrategy(args[0])
          .build()
          .run();
    }
    neighbour.interrupt();
    neighbour.join();
    System.out.println(RESULT + workload.measurement.encode());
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
