package dev.loopsmith.benchmarks.pacing;

/** One contender at one rate, with nothing else in its process. */
final class Trial {
  static final String RESULT = "result ";

  /** Enough frames for the optimising compiler, which a 60 Hz game reaches after minutes. */
  private static final int WARM_UP_RATE = 2000;

  private static final double WARM_UP_SECONDS = 7;

  private Trial() {}

  /** Takes the contender, the rate, whether to warm up, the seconds to measure, and a seed. */
  public static void main(String[] args) throws Throwable {
    if (Boolean.parseBoolean(args[2])) {
      run(args[0], new Workload(WARM_UP_RATE, WARM_UP_SECONDS, 0));
    }
    Workload workload =
        new Workload(
            Integer.parseInt(args[1]), Double.parseDouble(args[3]), Long.parseLong(args[4]));
    run(args[0], workload);
    System.out.println(RESULT + workload.figures());
  }

  private static void run(String contender, Workload workload) throws Throwable {
    for (Peer peer : Peer.values()) {
      if (peer.label.equals(contender)) {
        peer.prepare();
        workload.begin();
        peer.play(workload);
        return;
      }
    }
    PacedGameLoop loop =
        PacedGameLoop.builder(new PacedGame(workload))
            .updatesPerSecond(workload.rate)
            .waitStrategy(contender)
            .build();
    workload.begin();
    loop.run();
  }
}
