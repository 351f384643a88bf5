package dev.loopsmith.examples.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.LoopClock;
import dev.loopsmith.examples.duel.net.Secret;
import dev.loopsmith.examples.duel.net.Terms;
import dev.loopsmith.runtime.ManualClock;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;

/** Two sides on a modelled network, and one clock. */
final class Pair implements AutoCloseable {
  static final String SECRET = "the secret of the tests";

  final ManualClock clock = new ManualClock();
  final List<Line> lines;
  Peer one;
  Peer two;

  private final Path folder;
  private final Random random;

  Pair(Path folder, long seed) {
    this(folder, seed, 2, 8);
  }

  Pair(Path folder, long seed, int inputDelay, int window) {
    this.folder = folder;
    random = new Random(seed);
    lines = List.of(new Line(clock, random.nextLong()), new Line(clock, random.nextLong()));
    one = newPeer(0, new Terms(1, 0, inputDelay, window), SECRET, clock);
    two = newPeer(1, new Terms(2, 0, inputDelay, window), SECRET, clock);
  }

  void replaceTwo(Terms terms, String secret, LoopClock itsClock) {
    two.side.loop().close();
    two = newPeer(1, terms, secret, itsClock);
  }

  private Peer newPeer(int end, Terms terms, String secret, LoopClock itsClock) {
    Side.Setup setup =
        new Side.Setup(terms, new Secret(secret), folder, itsClock, random::nextLong);
    return new Peer(setup, lines.get(end), lines.get(1 - end), random.nextLong());
  }

  List<Peer> peers() {
    return List.of(one, two);
  }

  Pair network(int delayMillis, int jitterMillis, double loss, double duplicates) {
    for (Line line : lines) {
      line.delayMillis = delayMillis;
      line.jitterMillis = jitterMillis;
      line.loss = loss;
      line.duplicates = duplicates;
    }
    return this;
  }

  void run(int millis) {
    for (int i = 0; i < millis; i++) {
      clock.advance(1_000_000);
      one.poll();
      two.poll();
    }
  }

  void runUntil(BooleanSupplier condition) {
    for (int millis = 0; !condition.getAsBoolean(); millis++) {
      assertThat(millis).as("waiting, after %s and %s", one.said, two.said).isLessThan(300_000);
      run(1);
    }
  }

  void connect() {
    runUntil(() -> one.isPlaying() && two.isPlaying());
    run(100);
  }

  void outage(int millis, List<Line> cut) {
    cut.forEach(line -> line.down = true);
    run(millis);
    cut.forEach(line -> line.down = false);
  }

  /** Plays two seconds, in which the sides must run at full speed, and together. */
  void assertInStep() {
    long start = one.tick();
    double lead = 0;
    for (int i = 0; i < 2000; i++) {
      run(1);
      lead += (double) (one.tick() - two.tick()) / 2000;
    }
    assertThat(lead).as("player 1's mean lead in ticks").isBetween(-1.0, 1.0);
    assertThat(one.tick() - start).as("ticks in two seconds").isBetween(117L, 123L);
  }

  void assertAgreed(int leastTicks) {
    int ticks = Math.min(one.checksums.size(), two.checksums.size());
    assertThat(one.checksums.subList(0, ticks)).isEqualTo(two.checksums.subList(0, ticks));
    for (Peer peer : peers()) {
      assertThat(peer.status.session().end()).isNull();
      assertThat(peer.status.session().agreedTicks()).isBetween(leastTicks, ticks);
      assertThat(peer.status.drops().malformed()).isZero();
    }
  }

  @Override
  public void close() {
    peers().forEach(peer -> peer.side.quit());
    run(100);
  }
}
