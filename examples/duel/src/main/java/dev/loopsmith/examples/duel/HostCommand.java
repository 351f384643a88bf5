package dev.loopsmith.examples.duel;

import dev.loopsmith.examples.duel.rules.Contest;
import dev.loopsmith.match.Match;
import java.net.InetSocketAddress;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "host",
    description = "Opens a match, prints its invite, and plays as player 1.",
    showDefaultValues = true)
final class HostCommand implements Callable<Integer> {
  @Option(names = "--seats", description = "2 to 4. The game starts when all are filled.")
  private int seats = 2;

  @Option(names = "--bind", description = "Where to listen; 0.0.0.0 is everywhere.")
  private String address = "127.0.0.1";

  @Option(names = "--port", description = "The UDP port; 0 is any that is free.")
  private int port = 7700;

  @Option(names = "--name", description = "This machine as guests reach it, if not as in --bind.")
  private @Nullable String name;

  @Option(names = "--bot", description = Duel.BOT_HELP)
  private boolean bot;

  @Override
  public Integer call() {
    Duel.check("--seats", seats, 2, Contest.MOST_PLAYERS);
    Duel.check("--port", port, 0, 65_535);
    InetSocketAddress local = new InetSocketAddress(address, port);
    if (name == null && !local.isUnresolved() && local.getAddress().isAnyLocalAddress()) {
      throw new IllegalArgumentException("Add --name, with the address that guests are to call");
    }
    try (Match match = Match.host(local, seats)) {
      System.out.println("Invite: " + invite(match, name == null ? address : name));
      return Duel.play(match, bot);
    }
  }

  static String invite(Match match, String host) {
    boolean needsBrackets = host.contains(":") && !host.startsWith("[");
    int port = match.address().getPort();
    return match.invite((needsBrackets ? "[" + host + "]" : host) + ":" + port);
  }
}
