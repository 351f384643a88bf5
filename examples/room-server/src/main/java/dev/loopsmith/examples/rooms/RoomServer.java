package dev.loopsmith.examples.rooms;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.micrometer.LoopMeterBinder;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs rooms at 20 Hz on two threads until Ctrl-C, and serves metrics for Prometheus. */
@Command(name = "room-server", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class RoomServer implements Callable<Integer> {
  @Option(names = "--rooms", description = "Rooms to run.")
  private int count = 10_000;

  @Option(
      names = "--port",
      description = "Loopback port for /metrics, and for a client over UDP; 0 takes any free one.")
  private int port = 9464;

  @Option(names = "--seconds", description = "Stop after this long.")
  private long seconds = Long.MAX_VALUE;

  private RoomServer() {}

  public static void main(String[] args) {
    System.exit(new CommandLine(new RoomServer()).execute(args));
  }

  @Override
  public Integer call() throws InterruptedException {
    if (count < 1 || port < 0 || port > 65_535) {
      System.err.println("--rooms must be 1 or more, and --port from 0 to 65535");
      return 2;
    }
    PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    MetricsEndpoint endpoint;
    RoomPort roomPort;
    try {
      endpoint = new MetricsEndpoint(registry, port);
      roomPort = new RoomPort(endpoint.port());
    } catch (IOException e) {
      System.err.println(
          "Cannot listen on port " + port + ": " + e.getMessage() + ". Choose another with --port");
      return 2;
    }
    ScheduledExecutorService pool = Executors.newScheduledThreadPool(2);
    Rooms rooms = new Rooms(count, pool);
    Loop lobby =
        LobbyLoop.create(
            new Lobby(rooms.loops, registry.gauge("rooms.open", new AtomicInteger(count))));
    new LoopMeterBinder(lobby, "lobby").bindTo(registry);
    new LoopMeterBinder(rooms.loops.get(0), "room-1").bindTo(registry);
    lobby.start(pool);
    roomPort.serve(rooms.loops.get(0));

    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  endpoint.close();
                  lobby.close();
                  System.out.println(rooms.close());
                  pool.shutdown();
                }));
    System.out.println(count + " rooms are running. Metrics: " + endpoint.url());
    TimeUnit.SECONDS.sleep(seconds);
    return 0;
  }
}
