package dev.loopsmith.match;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.state.Unsaved;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One side of an online game. The host passes its {@link #invite} to the others, and each side runs
 * the loop that {@link #build} returns. Frames drive the match, so it needs no thread. Any thread
 * may call it.
 */
@Unsaved
public final class Match implements AutoCloseable {
  private final MatchTransport transport;
  private final Secret secret;
  private final Board board;
  private final Session session;
  private final boolean isHost;

  private Match(
      MatchTransport transport, Secret secret, Board board, Side.Maker side, boolean isHost) {
    this.transport = transport;
    this.secret = secret;
    this.board = board;
    this.isHost = isHost;
    session = new Session(transport, board, side);
  }

  /**
   * Listens there, and takes seat 0. The game starts when all seats are filled.
   *
   * @param seats 2 to 8
   * @throws UncheckedIOException if it cannot listen there
   */
  public static Match host(InetSocketAddress address, int seats) {
    checkSeats(seats);
    return host(MatchTransport.udp(address), seats);
  }

  /** Like {@link #host(InetSocketAddress, int)}, on a transport that the match will close. */
  public static Match host(MatchTransport transport, int seats) {
    return hosted(transport, seats, true, Relay.MOST_LOG_BYTES);
  }

  /** Like {@link #host(InetSocketAddress, int)} with no seat, for a server. */
  public static Match serve(InetSocketAddress address, int seats) {
    checkSeats(seats);
    return serve(MatchTransport.udp(address), seats);
  }

  /** Like {@link #serve(InetSocketAddress, int)}, on a transport that the match will close. */
  public static Match serve(MatchTransport transport, int seats) {
    return hosted(transport, seats, false, Relay.MOST_LOG_BYTES);
  }

  static Match hosted(MatchTransport transport, int seats, boolean plays, long mostLogBytes) {
    checkSeats(seats);
    Secret secret = Secret.random();
    Board board = new Board(plays);
    board.player = plays ? 0 : -1;
    board.setPings(new int[seats]);
    Side.Maker side =
        loop ->
            new HostSide(
                loop,
                board,
                new Gateway(transport, secret, board),
                new Relay(loop.rollback(), seats, mostLogBytes));
    return new Match(transport, secret, board, side, true);
  }

  private static void checkSeats(int seats) {
    if (seats < 2 || seats > Entry.MOST_PLAYERS) {
      throw new IllegalArgumentException("A match has 2 to 8 seats, not " + seats);
    }
  }

  /**
   * Asks for a seat, before the start or after it. The answer comes once the loop runs.
   *
   * @throws IllegalArgumentException if the invite is mistyped, or its address cannot be used here
   */
  public static Match join(String invite) {
    return overUdp(Invite.parse(invite), true);
  }

  /** Like {@link #join(String)}, on a transport that the match will close. */
  public static Match join(String invite, MatchTransport transport) {
    Invite parsed = Invite.parse(invite);
    return guest(parsed, transport, transport.resolve(parsed.hostAndPort), true);
  }

  /** Like {@link #join(String)}, with no seat. */
  public static Match watch(String invite) {
    return overUdp(Invite.parse(invite), false);
  }

  /** Like {@link #watch(String)}, on a transport that the match will close. */
  public static Match watch(String invite, MatchTransport transport) {
    Invite parsed = Invite.parse(invite);
    return guest(parsed, transport, transport.resolve(parsed.hostAndPort), false);
  }

  private static Match overUdp(Invite invite, boolean plays) {
    InetSocketAddress host = Addresses.resolve(invite.hostAndPort, invite.family);
    return guest(invite, UdpTransport.toward(host), host, plays);
  }

  private static Match guest(
      Invite invite, MatchTransport transport, SocketAddress host, boolean plays) {
    Board board = new Board(plays);
    Side.Maker side =
        loop ->
            new GuestSide(
                loop,
                board,
                new Caller(transport, invite, host, loop.rollback().codec().signature(), board));
    return new Match(transport, invite.secret, board, side, false);
  }

  /**
   * Returns one line to pass to the others: this address, and the match's random secret.
   *
   * @param hostAndPort where they can reach this side, as in {@code example.org:7700}
   * @throws IllegalArgumentException if that is no such address
   * @throws IllegalStateException on a guest
   */
  public String invite(String hostAndPort) {
    if (!isHost) {
      throw new IllegalStateException(
          "Only the host can invite. Pass on the invite that you were given");
    }
    Addresses.Family family = Addresses.familyOf(transport.address());
    if (transport instanceof UdpTransport) {
      Addresses.checkForInvite(hostAndPort, family);
    }
    return new Invite(hostAndPort, family, secret).toText();
  }

  /**
   * Sets how long after a press its input takes effect, which is 33 ms at first. More hides more of
   * the line's delay from the other players. A player on a slow line gets more by itself.
   *
   * @param delay 0 to 500 ms
   */
  public void inputDelay(Duration delay) {
    if (delay.isNegative() || delay.compareTo(Duration.ofNanos(OwnInputs.MOST_DELAY_NANOS)) > 0) {
      throw new IllegalArgumentException("The input delay must be from 0 to 500 ms, not " + delay);
    }
    board.inputDelayNanos = delay.toNanos();
  }

  /**
   * Returns this side's loop at once, with its seed and rollback set. It renders while it waits for
   * the others. The match sets its speed, and stops it when the match ends.
   *
   * @throws IllegalStateException if the match has a loop or has ended, or the game has an input
   *     that cannot be recorded
   */
  public <L extends Loop> L build(LoopBuilder<L> builder) {
    return session.build(builder.seed(secret.seed()));
  }

  /**
   * Returns where this side listens. For a transport with addresses of its own, it is unresolved.
   */
  public InetSocketAddress address() {
    SocketAddress address = transport.address();
    return address instanceof InetSocketAddress
        ? (InetSocketAddress) address
        : InetSocketAddress.createUnresolved(String.valueOf(address), 0);
  }

  /**
   * Returns this side's seat; -1 for a server, a spectator, and a guest that is yet to be seated.
   */
  public int player() {
    return board.player;
  }

  /** Returns the number of seats, or 0 until a guest has heard from the host. */
  public int seats() {
    return board.seats();
  }

  /** Returns whether someone is in this seat now. For a lobby or an overlay, and not for a tick. */
  public boolean isPresent(int player) {
    return board.isPresent(player);
  }

  /**
   * Returns the time from a player to the host and back, with a frame at each end; -1 if unknown.
   */
  public int pingMillis(int player) {
    return board.pingMillis(player);
  }

  /** Returns for how long a guest has heard nothing from the host. On the host it is zero. */
  public Duration silence() {
    return Duration.ofNanos(board.silentNanos);
  }

  /** Returns how many packets were dropped as forged, repeated or malformed. */
  public long droppedPackets() {
    return board.dropped();
  }

  /** Returns where the match is in its life. */
  public MatchState state() {
    return board.state();
  }

  /** Returns why the match has ended, or null if it has not. */
  public @Nullable MatchEnd ending() {
    return board.ending();
  }

  /** Returns the latest report of a game that differed from this side's, or null. */
  public @Nullable String mismatch() {
    return board.mismatch;
  }

  /**
   * Leaves the match, and closes its loop. If this is the host, the match ends for everyone, and
   * this waits up to 2 seconds for the guests to have the last ticks.
   */
  @Override
  public void close() {
    session.close();
  }
}
