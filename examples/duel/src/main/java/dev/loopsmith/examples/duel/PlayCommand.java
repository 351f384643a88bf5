package dev.loopsmith.examples.duel;

import dev.loopsmith.examples.duel.net.UdpWire;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.DatagramChannel;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "play",
    description = "Plays one side, against another process or machine.",
    showDefaultValues = true)
final class PlayCommand implements Callable<Integer> {
  private static final int PORT_BEFORE_PLAYERS = 7700;

  @Option(
      names = "--player",
      paramLabel = "PLAYER",
      required = true,
      showDefaultValue = CommandLine.Help.Visibility.NEVER,
      description = "1 on one side, and 2 on the other.")
  private int player;

  @Option(names = "--peer", paramLabel = "HOST", description = "The other player's machine.")
  private String peerHost = "127.0.0.1";

  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description = "Where to listen; 0.0.0.0 is everywhere.")
  private String bindHost = "127.0.0.1";

  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "The UDP port here; by default 7700 plus the player.")
  private @Nullable Integer port;

  @Option(
      names = "--peer-port",
      paramLabel = "PORT",
      description = "The UDP port there; by default 7700 plus that player.")
  private @Nullable Integer peerPort;

  @Option(names = "--bot", description = "A bot plays until you press a key.")
  private boolean bot;

  @CommandLine.Mixin private final SecretOption shared = new SecretOption();
  @CommandLine.Mixin private final NetOptions net = new NetOptions();

  @Override
  public Integer call() throws IOException {
    Side.Setup setup = net.setup(player, Online.fingerprint(), shared.secret());
    InetSocketAddress own = address("--bind", bindHost, "--port", port, player);
    InetSocketAddress peer =
        address("--peer", peerHost, "--peer-port", peerPort, setup.terms().otherPlayer());
    if (own.getAddress().isLoopbackAddress() && !peer.getAddress().isLoopbackAddress()) {
      throw new IllegalArgumentException(
          peerHost + " cannot be reached from loopback. Add --bind 0.0.0.0");
    } else if (wouldCallItself(own, peer)) {
      throw new IllegalArgumentException("This side would call itself. Change --peer-port");
    }
    try (DatagramChannel channel = DatagramChannel.open()) {
      bind(channel, own);
      Duel.needDisplay();
      Controls controls =
          new Controls(
              List.of(Controls.LEFT_HAND, Controls.RIGHT_HAND),
              bot ? new Bot(player, setup.nonces().getAsLong()) : null);
      Sides sides = new Sides();
      View window =
          new DuelWindow(
              player,
              "WASD or arrows move  ·  F or K fires  ·  G or L dashes",
              controls::watch,
              sides::quit);
      window.say("Listening on " + name(own) + ", and calling " + name(peer) + ".");
      sides.run(List.of(new Side(setup, new UdpWire(channel, peer), controls, window)));
    }
    return 0;
  }

  private static InetSocketAddress address(
      String hostOption, String host, String portOption, @Nullable Integer port, int player) {
    int number = port == null ? PORT_BEFORE_PLAYERS + player : port;
    Duel.check(portOption, number, 1, 65_535);
    InetSocketAddress address = new InetSocketAddress(host, number);
    if (address.isUnresolved()) {
      throw new IllegalArgumentException(
          "The host " + host + " is unknown. Give " + hostOption + " another name, or an address");
    }
    return address;
  }

  private static boolean wouldCallItself(InetSocketAddress own, InetSocketAddress peer) {
    boolean hearsLoopback =
        own.getAddress().isAnyLocalAddress() && peer.getAddress().isLoopbackAddress();
    return own.equals(peer) || (hearsLoopback && own.getPort() == peer.getPort());
  }

  private static void bind(DatagramChannel channel, InetSocketAddress own) {
    try {
      channel.bind(own);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "Cannot listen on " + name(own) + ": " + e.getMessage() + ". Change --port or --bind", e);
    }
  }

  private static String name(InetSocketAddress address) {
    return address.getHostString() + " port " + address.getPort();
  }
}
