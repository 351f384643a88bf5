package dev.loopsmith.integration;

import static org.junit.jupiter.api.Assertions.assertAll;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/**
 * Network namespaces, of which the first has a cable to each other one. None has a route to
 * anywhere else, and each cable loses every fourth packet each way.
 */
final class LossyNetwork implements AutoCloseable {
  static final String HOST = addressOf(0);

  private final String ip = Machine.program("ip").toString();
  private final String nft = Machine.program("nft").toString();
  private final String prefix = "loopsmith-" + UUID.randomUUID() + "-";
  private final List<String> names = new ArrayList<>();

  LossyNetwork() {
    Machine.root();
  }

  /** Adds a machine, and returns the words that start a program on it. */
  List<String> add() throws Exception {
    int number = names.size();
    String name = prefix + number;
    run(ip, "netns", "add", name);
    names.add(name);
    run(ip, "-n", name, "link", "set", "lo", "up");
    if (number == 0) {
      // The host listens before it has a cable.
      run(ip, "-n", name, "address", "add", HOST, "dev", "lo");
    } else {
      String hub = names.get(0);
      String cable = "cable" + number;
      run(ip, "-n", hub, "link", "add", cable, "type", "veth", "peer", cable, "netns", name);
      plugIn(hub, cable, HOST, addressOf(number));
      plugIn(name, cable, addressOf(number), HOST);
    }
    return List.of(ip, "netns", "exec", name);
  }

  private void plugIn(String name, String cable, String address, String peer) throws Exception {
    run(ip, "-n", name, "address", "add", address, "peer", peer, "dev", cable);
    run(ip, "-n", name, "link", "set", cable, "up");
    String rules =
        """
        add table ip line
        add chain ip line loss { type filter hook input priority 0; }
        add rule ip line loss ip saddr %s ip protocol udp numgen inc mod 4 == 0 counter drop
        """;
    run(ip, "netns", "exec", name, nft, rules.formatted(peer));
  }

  /** Returns each machine's rules, with their counts of lost packets. */
  List<String> losses() throws Exception {
    List<String> losses = new ArrayList<>();
    for (String name : names) {
      losses.add(run(ip, "netns", "exec", name, nft, "list", "ruleset"));
    }
    return losses;
  }

  private static String addressOf(int number) {
    return "10.77.0." + (number + 1);
  }

  private static String run(String... command) throws Exception {
    return Program.run(new ProcessBuilder(command));
  }

  @Override
  public void close() {
    assertAll(names.stream().map(name -> () -> run(ip, "netns", "delete", name)));
  }
}
