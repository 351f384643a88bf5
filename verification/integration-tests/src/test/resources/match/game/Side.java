package game;

import dev.loopsmith.Loop;
import dev.loopsmith.match.Match;
import dev.loopsmith.match.MatchState;
import dev.loopsmith.runtime.ManualClock;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.function.BooleanSupplier;

/** One side of a match of {@link Tally}. Its arguments are a recording, a role and an address. */
public final class Side {
  /** The players wait halfway until this file is there. */
  private static final Path GO_ON = Paths.get("go-on");

  private static final long MILLIS_BETWEEN_SENDS = 25;

  private Side() {}

  public static void main(String[] args) throws InterruptedException {
    Path recording = Paths.get(args[0]);
    Tally game = new Tally();
    if (args[1].equals("replay")) {
      TallyLoop.builder(game).clock(new ManualClock()).replay(recording).build().run();
    } else {
      try (Match match = open(args[1], args[2])) {
        play(match, match.build(TallyLoop.builder(game).record(recording)));
        System.out.println("Ended: " + match.ending() + "; mismatch: " + match.mismatch());
      }
    }
    System.out.println("Result: " + game);
  }

  private static Match open(String role, String address) {
    if (role.equals("host")) {
      Match match = Match.host(new InetSocketAddress(address, 0), Tally.SEATS);
      System.out.println("Invite: " + match.invite(address + ":" + match.address().getPort()));
      return match;
    }
    return role.equals("join") ? Match.join(address) : Match.watch(address);
  }

  private static void play(Match match, Loop loop) throws InterruptedException {
    loop.start();
    await(loop, () -> match.state() == MatchState.PLAYING);
    System.out.println("Playing as " + match.player());
    for (int number = 0; match.player() >= 0 && number < Tally.NUMBERS; number++) {
      if (number == Tally.NUMBERS / 2) {
        await(loop, () -> Files.exists(GO_ON));
      }
      loop.send(number);
      Thread.sleep(MILLIS_BETWEEN_SENDS);
    }
    loop.completion().join();
  }

  private static void await(Loop loop, BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      if (loop.completion().isDone()) {
        throw new IllegalStateException("The match has ended early");
      }
      Thread.sleep(MILLIS_BETWEEN_SENDS);
    }
  }
}
