package dev.loopsmith.examples.duel;

import dev.loopsmith.Loop;
import dev.loopsmith.match.Match;
import dev.loopsmith.match.MatchTransport;
import java.awt.event.KeyEvent;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "loopback",
    description = "Plays every side, each in a window, over UDP on a bad line.",
    showDefaultValues = true)
final class LoopbackCommand implements Callable<Integer> {
  private static final String LOOPBACK = "127.0.0.1";
  private static final int MOST_DELAY_MILLIS = 1000;

  @Option(names = "--delay", description = "Milliseconds of delay, each way.")
  private int delay = 60;

  @Option(names = "--jitter", description = "Milliseconds by which that varies, up or down.")
  private int jitter = 20;

  @Option(names = "--loss", description = "The percentage of packets to lose.")
  private double loss = 5;

  @Option(names = "--spectator", description = "Adds a window that only watches.")
  private boolean spectator;

  @CommandLine.Mixin private final Players players = new Players();

  @Override
  public Integer call() throws InterruptedException {
    Duel.check("--delay", delay, 0, MOST_DELAY_MILLIS);
    Duel.check("--jitter", jitter, 0, MOST_DELAY_MILLIS);
    Duel.check("--loss", loss, 0, 100);
    List<Controls> controls = players.controls();
    int seats = controls.size();
    int sides = spectator ? seats + 1 : seats;
    List<PoorLine> lines = Stream.generate(this::newLine).limit(sides).toList();
    List<Loop> loops = new ArrayList<>();
    try (Match host = Match.host(lines.get(0), seats)) {
      String invite = HostCommand.invite(host, LOOPBACK);
      for (int side = 0; side < sides; side++) {
        boolean plays = side < seats;
        PoorLine line = lines.get(side);
        Match match =
            side == 0 ? host : plays ? Match.join(invite, line) : Match.watch(invite, line);
        // Only one window has the focus, so each takes the keys of all players.
        String keys = Players.KEYS + "  ·  1 to " + seats + " cut or mend a line";
        DuelWindow window =
            new DuelWindow(plays ? "player " + (side + 1) : "spectator", keys, controls);
        for (int seat = 0; seat < seats; seat++) {
          window.onKey(KeyEvent.VK_1 + seat, lines.get(seat)::cutOrMend);
        }
        Controls own = plays ? controls.get(side) : Players.controls(List.of(), false);
        Loop loop = new Online(window).enter(match, own);
        loops.add(loop);
        window.open(side, sides, loops.get(0)::stop);
        loop.start();
        // Seats go to those who come first, and each window must get the one in its title.
        while (plays && match.player() < 0 && match.ending() == null && host.ending() == null) {
          Thread.sleep(10);
        }
      }
      loops.get(0).completion().join();
      return Duel.exitStatus(host);
    } finally {
      loops.forEach(Loop::close);
    }
  }

  @SuppressWarnings("AddressSelection") // The invite names this very address.
  private PoorLine newLine() {
    return new PoorLine(
        MatchTransport.udp(new InetSocketAddress(LOOPBACK, 0)),
        new PoorLine.Quality(delay, jitter, loss),
        System::nanoTime,
        new Random());
  }
}
