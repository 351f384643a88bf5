package dev.loopsmith.examples.duel;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Option;

/** The option and the keys of the commands that have both players at one keyboard. */
final class BothPlayers {
  static final String KEYS = "P1: WASD, F fires, G dashes   ·   P2: arrows, K fires, L dashes";

  @Option(
      names = "--bot",
      paramLabel = "PLAYER",
      split = ",",
      description = "A bot plays 1, 2 or 1,2, until one of that player's keys is pressed.")
  private List<Integer> bots = new ArrayList<>();

  List<Controls> controls() {
    bots.forEach(player -> Duel.check("--bot", player, 1, 2));
    return List.of(controls(1, Controls.LEFT_HAND), controls(2, Controls.RIGHT_HAND));
  }

  private Controls controls(int player, List<Integer> keys) {
    long seed = ThreadLocalRandom.current().nextLong();
    return new Controls(List.of(keys), bots.contains(player) ? new Bot(player, seed) : null);
  }
}
