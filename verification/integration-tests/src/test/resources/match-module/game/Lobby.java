package game;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.OnInput;
import dev.loopsmith.match.Match;
import dev.loopsmith.match.PlayerChange;
import java.net.InetSocketAddress;
import java.util.Set;
import java.util.TreeSet;

/** Plays both sides on one thread, until each has heard of both players. */
@LoopConfig
public final class Lobby {
  private final Set<Integer> players = new TreeSet<>();

  private Lobby() {}

  @OnInput
  void change(PlayerChange change) {
    players.add(change.player());
  }

  public static void main(String[] args) throws InterruptedException {
    Lobby ofHost = new Lobby();
    Lobby ofGuest = new Lobby();
    try (Match host = Match.host(new InetSocketAddress("127.0.0.1", 0), 2);
        Match guest = Match.join(host.invite("127.0.0.1:" + host.address().getPort()))) {
      Loop hosting = host.build(LobbyLoop.builder(ofHost));
      Loop visiting = guest.build(LobbyLoop.builder(ofGuest));
      while (guest.ending() == null && (ofHost.players.size() < 2 || ofGuest.players.size() < 2)) {
        hosting.advance(10_000_000);
        visiting.advance(10_000_000);
        Thread.sleep(1);
      }
      System.out.println(Lobby.class.getModule() + ": " + ofHost.players + " " + ofGuest.players);
    }
  }
}
