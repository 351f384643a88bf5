package dev.loopsmith.examples.rooms;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopTime;
import dev.loopsmith.Update;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Holds itself three ticks ahead of a room, so that its moves arrive before their ticks do. */
@Command(name = "room-client", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class RoomClient implements Callable<Integer> {
  private static final long TICK_NANOS = 1_000_000_000 / Room.TICKS_PER_SECOND;
  private static final long LEAD_NANOS = 3 * TICK_NANOS;

  /** The first tick lies this far on, so the loop waits for the lead and need not gain it. */
  private static final long START_UP_NANOS = 500_000_000;

  private static final long SETTLING_TICKS = 4 * Room.TICKS_PER_SECOND;

  @Option(names = "--port", description = "The room server's loopback port.")
  private int port = 9464;

  @Option(names = "--delay", description = "Milliseconds added each way.")
  private int delayMillis = 40;

  @Option(names = "--jitter", description = "Milliseconds by which that varies.")
  private int jitterMillis = 20;

  @Option(names = "--seconds", description = "How long to play.")
  private long seconds = 15;

  private final CountDownLatch connected = new CountDownLatch(1);
  private final AtomicInteger lateFirstMoves = new AtomicInteger();
  private final AtomicInteger moves = new AtomicInteger();
  private final AtomicInteger lateMoves = new AtomicInteger();
  private volatile long serverAheadNanos;
  private volatile long settledTick = Long.MAX_VALUE;

  private RoomClient() {}

  @LoopConfig(
      name = "PlayerLoop",
      updatesPerSecond = Room.TICKS_PER_SECOND,
      maxLagMillis = Long.MAX_VALUE)
  record Player(SlowLink link) {
    @Update
    void play(LoopTime time) {
      link.send(RoomPort.TIME, System.nanoTime());
      link.send(RoomPort.MOVE, time.tick());
    }
  }

  public static void main(String[] args) {
    System.exit(new CommandLine(new RoomClient()).execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (port < 1
        || port > 65_535
        || jitterMillis < 0
        || delayMillis < jitterMillis
        || seconds < 5) {
      System.err.println(
          "--port must be from 1 to 65535, --jitter from 0 to --delay, and --seconds 5 or more");
      return 2;
    }
    try (SlowLink link = new SlowLink(port, delayMillis, jitterMillis, this::hear)) {
      link.send(RoomPort.TIME, System.nanoTime());
      if (!connected.await(5, TimeUnit.SECONDS)) {
        System.err.println(
            "No room server answers on port " + port + ". Start one, or give its --port");
        return 2;
      }
      long firstTick = (serverNanos() + LEAD_NANOS + START_UP_NANOS) / TICK_NANOS;
      settledTick = firstTick + SETTLING_TICKS;
      Loop loop =
          PlayerLoop.builder(new Player(link))
              .firstTick(firstTick)
              .follow(() -> serverNanos() + LEAD_NANOS)
              .build();
      loop.time().after(Duration.ofSeconds(seconds), loop::stop);
      loop.run();
      System.out.println("In the first four seconds, " + lateFirstMoves + " moves came late");
      System.out.println(
          "Once settled, "
              + lateMoves
              + " of "
              + moves
              + " moves came late. Off the lead by "
              + loop.metrics().referenceOffset().toMillis()
              + " ms");
    }
    return 0;
  }

  private long serverNanos() {
    return System.nanoTime() + serverAheadNanos;
  }

  /** The latest reply alone sets the estimate, since the follower filters out its noise. */
  private void hear(long kind, long number, long answer) {
    if (kind == RoomPort.TIME) {
      long halfWayNanos = number + (System.nanoTime() - number) / 2;
      serverAheadNanos = answer - halfWayNanos;
      connected.countDown();
    } else if (number < settledTick) {
      lateFirstMoves.addAndGet(answer == number ? 0 : 1);
    } else {
      moves.incrementAndGet();
      lateMoves.addAndGet(answer == number ? 0 : 1);
    }
  }
}
