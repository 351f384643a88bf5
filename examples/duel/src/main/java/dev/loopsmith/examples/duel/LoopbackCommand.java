package dev.loopsmith.examples.duel;

import dev.loopsmith.examples.duel.net.Secret;
import dev.loopsmith.examples.duel.net.UdpWire;
import dev.loopsmith.examples.duel.net.Wire;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "loopback",
    description = "Plays both sides in two windows, over UDP on a poor line.",
    showDefaultValues = true)
final class LoopbackCommand implements Callable<Integer> {
  private static final int MOST_DELAY_MILLIS = 1000;

  @Option(
      names = "--delay",
      paramLabel = "MILLIS",
      description = "Milliseconds of delay, each way.")
  private int delay = 100;

  @Option(
      names = "--jitter",
      paramLabel = "MILLIS",
      description = "Milliseconds by which that varies, up or down.")
  private int jitter = 20;

  @Option(
      names = "--loss",
      paramLabel = "PERCENT",
      description = "The percentage of packets to lose.")
  private double loss = 5;

  @CommandLine.Mixin private final BothPlayers players = new BothPlayers();
  @CommandLine.Mixin private final NetOptions net = new NetOptions();

  @Override
  public Integer call() throws IOException {
    Duel.check("--delay", delay, 0, MOST_DELAY_MILLIS);
    Duel.check("--jitter", jitter, 0, MOST_DELAY_MILLIS);
    Duel.check("--loss", loss, 0, 100);
    List<Controls> controls = players.controls();
    Secret secret = new Secret(UUID.randomUUID().toString());
    long build = Online.fingerprint();
    List<Side.Setup> setups = List.of(net.setup(1, build, secret), net.setup(2, build, secret));
    Duel.needDisplay();
    InetSocketAddress anyPort = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    ScheduledExecutorService later = Executors.newSingleThreadScheduledExecutor();
    try (DatagramChannel one = DatagramChannel.open().bind(anyPort);
        DatagramChannel two = DatagramChannel.open().bind(anyPort)) {
      List<Wire> wires =
          List.of(new UdpWire(one, two.getLocalAddress()), new UdpWire(two, one.getLocalAddress()));
      Sides sides = new Sides();
      List<Side> both = new ArrayList<>();
      for (int i = 0; i < 2; i++) {
        // Only one window has the focus, so each takes the keys of both players.
        View window =
            new DuelWindow(
                i + 1,
                BothPlayers.KEYS,
                key -> controls.forEach(player -> player.watch(key)),
                sides::quit);
        Wire wire = new PoorWire(wires.get(i), delay, jitter, loss, later);
        both.add(new Side(setups.get(i), wire, controls.get(i), window));
      }
      sides.run(both);
    } finally {
      later.shutdownNow();
    }
    return 0;
  }
}
