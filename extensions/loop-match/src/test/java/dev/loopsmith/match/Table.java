package dev.loopsmith.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.runtime.ManualClock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Logger;
import java.util.stream.IntStream;

/** The sides of one match on a modelled network. Time passes only in {@link #play}. */
final class Table implements AutoCloseable {
  static final long FRAME_NANOS = 16_666_667;

  private static final Logger LOG = Logger.getLogger("dev.loopsmith");

  final class Peer {
    final int number = peers.size();
    final Arena game = new Arena();
    final ManualClock clock = new ManualClock();
    final Network.Port port;
    final Match match;
    final Loop loop;
    double drift = 1;
    boolean isFrozen;
    int shots;
    private long owedNanos;

    Peer(Network.Port port, Match match) {
      this.port = port;
      this.match = match;
      eachGame.accept(game);
      loop = match.build(options.apply(this, ArenaLoop.builder(game).clock(clock)));
      peers.add(this);
    }

    long shoot(int bytes) {
      byte[] load = new byte[bytes];
      network.random.nextBytes(load);
      return loop.send(new Arena.Shot(number, shots++, load));
    }

    long finalTick() {
      return loop.rollback().finalTick();
    }

    /** Returns the numbers of another's shots, as this side's final ticks have them. */
    List<Integer> shotsOf(Peer author) {
      return game.shots().stream()
          .map(event -> (Arena.Shot) event.input())
          .filter(shot -> shot.author() == author.number)
          .map(Arena.Shot::number)
          .toList();
    }

    List<Integer> sent() {
      return IntStream.range(0, shots).boxed().toList();
    }

    private void frame() {
      owedNanos += (long) (FRAME_NANOS * drift);
      if (!isFrozen) {
        clock.advance(owedNanos);
        loop.advance(owedNanos);
        owedNanos = 0;
      }
    }
  }

  final Network network;
  final List<Peer> peers = new ArrayList<>();
  final List<String> warnings = new CopyOnWriteArrayList<>();
  BiFunction<Peer, LoopBuilder<ArenaLoop>, LoopBuilder<ArenaLoop>> options =
      (peer, builder) -> builder;
  Consumer<Arena> eachGame = game -> {};
  Runnable eachFrame = () -> {};
  String invite;

  Table(long seed) {
    network = new Network(seed);
    LOG.setFilter(line -> !warnings.add(line.getMessage()));
  }

  Peer host(Function<MatchTransport, Match> hosting) {
    Network.Port port = network.newPort();
    Match match = hosting.apply(port);
    invite = match.invite(port.name());
    return new Peer(port, match);
  }

  /** Returns the host of a match that has all its players, and has begun. */
  Peer start(int seats) {
    Peer host = host(port -> Match.host(port, seats));
    for (int seat = 1; seat < seats; seat++) {
      join();
      play(0.2);
    }
    play(1);
    return host;
  }

  Peer join() {
    Network.Port port = network.newPort();
    return new Peer(port, Match.join(invite, port));
  }

  Peer watch() {
    Network.Port port = network.newPort();
    return new Peer(port, Match.watch(invite, port));
  }

  void play(double seconds) {
    for (long frame = Math.round(60 * seconds); frame > 0; frame--) {
      network.nowNanos += FRAME_NANOS;
      eachFrame.run();
      peers.forEach(Peer::frame);
    }
  }

  void assertAgree(Peer one, Peer other) {
    long tick = Math.min(one.finalTick(), other.finalTick());
    assertThat(eventsUpTo(tick, one)).isEqualTo(eventsUpTo(tick, other));
    assertThat(one.loop.rollback().checksum(tick)).isEqualTo(other.loop.rollback().checksum(tick));
  }

  static List<String> eventsUpTo(long tick, Peer peer) {
    return peer.game.events.stream()
        .filter(event -> event.tick() <= tick)
        .map(String::valueOf)
        .toList();
  }

  @Override
  public void close() throws IOException {
    peers.forEach(peer -> peer.match.close());
    LOG.setFilter(null);
    for (Path kept : keptRecordings()) {
      Files.delete(kept);
    }
  }

  List<Path> keptRecordings() {
    String start = "This side's recording of the match is ";
    return warnings.stream()
        .filter(line -> line.startsWith(start))
        .map(line -> Path.of(line.substring(start.length())))
        .toList();
  }
}
