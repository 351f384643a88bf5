package dev.loopsmith.examples.duel;

import dev.loopsmith.examples.duel.rules.Contest;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Option;

/** The options and the keys of the commands that have all players at one keyboard. */
final class Players {
  static final String KEYS = "P1: WASD, F fires, G dashes  ·  P2: arrows, K, L";

  @Option(names = "--seats", description = "2 to 4. Bots play seats 3 and 4.")
  private int seats = 2;

  @Option(
      names = "--bot",
      paramLabel = "PLAYER",
      split = ",",
      description = "A bot plays 1, 2 or 1,2, until one of that player's keys is pressed.")
  private List<Integer> bots = new ArrayList<>();

  List<Controls> controls() {
    Duel.check("--seats", seats, 2, Contest.MOST_PLAYERS);
    bots.forEach(player -> Duel.check("--bot", player, 1, seats));
    return List.of(
            controls(List.of(Controls.LEFT_HAND), bots.contains(1)),
            controls(List.of(Controls.RIGHT_HAND), bots.contains(2)),
            controls(List.of(), true),
            controls(List.of(), true))
        .subList(0, seats);
  }

  static Controls controls(List<List<Integer>> layouts, boolean hasBot) {
    return new Controls(layouts, hasBot ? new Bot(ThreadLocalRandom.current().nextLong()) : null);
  }
}
