package dev.loopsmith.benchmarks.match;

import dev.loopsmith.Loop;
import dev.loopsmith.match.Match;
import dev.loopsmith.runtime.ManualClock;
import java.lang.management.ManagementFactory;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Counts a player's traffic on a modelled network, and times servers on real sockets. */
@Command(name = "match", description = "A player's traffic, and the matches that two cores serve.")
public final class MatchBenchmark implements Callable<Integer> {
  private static final int CORES = 2;
  private static final int TRAFFIC_SECONDS = 120;
  private static final int WARM_UP_SECONDS = 8;
  private static final int SERVED_SECONDS = 10;

  @Option(names = "--matches", description = "How many matches of four are served at once.")
  private int matches = 25;

  @Override
  public Integer call() {
    countTraffic();
    timeServers();
    return 0;
  }

  private static void countTraffic() {
    ManualClock clock = new ManualClock();
    List<CountedLine> lines = new ArrayList<>();
    for (int seat = 0; seat < Racers.SEATS; seat++) {
      lines.add(new CountedLine(lines, clock));
    }
    Match host = Match.host(lines.get(0), Racers.SEATS);
    List<Side> sides = new ArrayList<>(List.of(new Side(host, 0)));
    try {
      for (int seat = 1; seat < Racers.SEATS; seat++) {
        sides.add(new Side(Match.join(host.invite("model"), lines.get(seat)), seat));
      }
      playOnModel(sides, clock, WARM_UP_SECONDS);
      lines.forEach(CountedLine::resetCounts);
      playOnModel(sides, clock, TRAFFIC_SECONDS);
      System.out.println(
          "| Side | Sent, bytes/s | Packets/s | Received, bytes/s | Packets/s |\n"
              + "|---|--:|--:|--:|--:|");
      printTraffic("A guest", lines.get(1));
      printTraffic("The host, who also plays", lines.get(0));
    } finally {
      sides.forEach(side -> side.match.close());
    }
  }

  private static void playOnModel(List<Side> sides, ManualClock clock, int seconds) {
    for (int frame = 0; frame < seconds * Racers.RATE; frame++) {
      clock.advance(Racers.FRAME_NANOS);
      sides.forEach(side -> side.frame(Racers.FRAME_NANOS));
    }
    sides.forEach(Side::checkIsInMatch);
  }

  private static void printTraffic(String name, CountedLine line) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %,d | %.1f | %,d | %.1f |%n",
        name,
        line.sent.bytes / TRAFFIC_SECONDS,
        (double) line.sent.packets / TRAFFIC_SECONDS,
        line.received.bytes / TRAFFIC_SECONDS,
        (double) line.received.packets / TRAFFIC_SECONDS);
  }

  /** The guests all run on this thread, so none of their cost is the pool's. */
  @SuppressWarnings("AddressSelection") // The invite names this very address.
  private void timeServers() {
    List<Thread> threads = new CopyOnWriteArrayList<>();
    ScheduledExecutorService pool =
        Executors.newScheduledThreadPool(
            CORES,
            task -> {
              Thread thread = new Thread(task, "server");
              threads.add(thread);
              return thread;
            });
    List<Match> servers = new ArrayList<>();
    List<Loop> loops = new ArrayList<>();
    List<Side> guests = new ArrayList<>();
    try {
      for (int number = 0; number < matches; number++) {
        Match server = Match.serve(new InetSocketAddress("127.0.0.1", 0), Racers.SEATS);
        servers.add(server);
        loops.add(server.build(RacersLoop.builder(new Racers())));
        String invite = server.invite("127.0.0.1:" + server.address().getPort());
        for (int seat = 0; seat < Racers.SEATS; seat++) {
          guests.add(new Side(Match.join(invite), guests.size()));
        }
      }
      loops.forEach(loop -> loop.start(pool));
      playInRealTime(guests, WARM_UP_SECONDS);
      long cpuBefore = cpuNanosOf(threads);
      long ticksBefore = ticksOf(loops);
      long start = System.nanoTime();
      int frames = playInRealTime(guests, SERVED_SECONDS);
      double seconds = (double) (System.nanoTime() - start) / 1e9;
      double cores = (double) (cpuNanosOf(threads) - cpuBefore) / 1e9 / seconds;
      System.out.printf(
          Locale.ROOT,
          "%n| Matches | Servers' ticks/s | Guests' frames/s | A match's CPU, ms/s"
              + " | Matches on two cores |%n|--:|--:|--:|--:|--:|%n"
              + "| %d | %.1f | %.1f | %.2f | %.0f |%n",
          matches,
          (double) (ticksOf(loops) - ticksBefore) / matches / seconds,
          frames / seconds,
          1000 * cores / matches,
          CORES * matches / cores);
    } finally {
      guests.forEach(guest -> guest.match.close());
      servers.forEach(Match::close);
      pool.shutdown();
    }
  }

  /** Returns the frames that each guest had. Too few of them make the servers' work too light. */
  private static int playInRealTime(List<Side> guests, int seconds) {
    long start = System.nanoTime();
    long last = start;
    int frames = 0;
    while (last - start < seconds * 1_000_000_000L) {
      long untilDue = Racers.FRAME_NANOS - (System.nanoTime() - start) % Racers.FRAME_NANOS;
      LockSupport.parkNanos(untilDue);
      long elapsedNanos = System.nanoTime() - last;
      last += elapsedNanos;
      guests.forEach(guest -> guest.frame(elapsedNanos));
      frames++;
    }
    guests.forEach(Side::checkIsInMatch);
    return frames;
  }

  private static long ticksOf(List<Loop> loops) {
    return loops.stream().mapToLong(loop -> loop.rollback().finalTick()).sum();
  }

  private static long cpuNanosOf(List<Thread> threads) {
    return threads.stream()
        .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
        .sum();
  }
}
