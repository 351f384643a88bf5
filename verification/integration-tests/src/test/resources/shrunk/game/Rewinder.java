package game;

import com.badlogic.gdx.utils.Disposable;
import dev.loopsmith.*;
import dev.loopsmith.runtime.*;
import dev.loopsmith.state.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntSupplier;

/** Goes back, in classes so alike that a shrinker would merge the saved with the unsaved. */
@LoopConfig(updatesPerSecond = 50)
final class Rewinder {
  interface Counter {
    int count(int step);
  }

  @Unsaved
  interface Cosmetic {}

  interface Audible {}

  static final class Coins implements Counter {
    private int count;

    @Override public int count(int step) { return count += step; }
  }

  @Saved
  static final class Lives implements Counter, AutoCloseable {
    private int count;

    @Override public int count(int step) { return count += step; }

    @Override public void close() {}
  }

  @Unsaved
  static final class Cache implements Counter {
    private int count;

    @Override public int count(int step) { return count += step; }
  }

  static final class Sparks implements Counter, Cosmetic {
    private int count;

    @Override public int count(int step) { return count += step; }
  }

  static final class Texture implements Counter, Disposable {
    private int count;

    @Override public int count(int step) { return count += step; }

    @Override public void dispose() {}
  }

  static final class Socket implements Counter, AutoCloseable {
    private int count;

    @Override public int count(int step) { return count += step; }

    @Override public void close() {}
  }

  static final class Mixer implements Counter {
    private int count;

    @Override public int count(int step) { return count += step; }
  }

  static final class Voice implements Counter, Audible {
    private int count;

    @Override public int count(int step) { return count += step; }
  }

  static final class Meter implements Counter {
    @Unsaved private int count;

    @Override public int count(int step) { return count += step; }
  }

  static final class Scores {
    static long total;
  }

  enum Phase {
    DAY { @Override int light() { return 1; } },
    NIGHT { @Override int light() { return 0; } };

    abstract int light();
  }

  private final List<Counter> saved = Arrays.asList(new Coins(), new Lives());
  private final List<Counter> leftOut = Arrays.asList(
      new Cache(), new Sparks(), new Texture(), new Socket(), new Mixer(), new Voice(), new Meter());
  private final List<IntSupplier> lambdas = new ArrayList<>();
  private final AtomicLong atomic = new AtomicLong();
  /** Not final, though only the constructor writes it. */
  private int[] cells;
  private Phase phase = Phase.DAY;
  private boolean hasDawned;
  private long big = Long.MAX_VALUE;
  private int captured;
  private int rung;
  @Unsaved private int ticksEver;
  @Unhashed private int ticksSeen;

  private Rewinder() {
    cells = new int[1];
    int[] up = {0};
    int[] down = {0};
    lambdas.add(() -> up[0] += 3);
    lambdas.add(() -> down[0] -= 1);
  }

  @OnStart
  void start(LoopTime time) {
    time.everyTicks(10, () -> rung++);
  }

  @OnInput
  void gain(int coins) {
    saved.get(0).count(coins);
  }

  @Update
  void update(LoopTime time) {
    saved.forEach(counter -> counter.count(1));
    leftOut.forEach(counter -> counter.count(1));
    captured = 0;
    for (IntSupplier lambda : lambdas) {
      captured += lambda.getAsInt();
    }
    atomic.incrementAndGet();
    cells[0]++;
    if (time.tick() == 90) {
      phase = Phase.NIGHT;
      hasDawned = true;
    }
    big--;
    Scores.total++;
    ticksSeen = Math.max(ticksSeen, ++ticksEver);
  }

  static void play() {
    Rewinder game = new Rewinder();
    Loop loop = builder(game).keepHistory(Duration.ofSeconds(10)).build();
    // Enough reads of each class for its method handles to be composed.
    advance(loop, 100);
    loop.history().seek(74);
    advance(loop, 1);
    System.out.println(
        "Went back to " + counts(game.saved) + " " + game.captured + " " + game.atomic + " "
            + game.cells[0] + " " + (game.phase.light() == 1) + " " + game.hasDawned + " "
            + (Long.MAX_VALUE - game.big) + " " + game.rung + " " + Scores.total);
    System.out.println("Left out " + counts(game.leftOut) + " " + game.ticksEver);

    Rewinder verified = new Rewinder();
    verified.lambdas.add(() -> verified.ticksEver);
    List<LoopDifference> found = new ArrayList<>();
    advance(builder(verified).verify(found::add).build(), 5);
    System.out.println("Verifying found " + found.size());

    Rewinder late = new Rewinder();
    Loop peer = builder(late).rollback(8).build();
    advance(peer, 5);
    peer.rollback().submit(0, 1, 100);
    advance(peer, 1);
    System.out.println("Rolled back to " + counts(late.saved) + " " + late.ticksEver);
  }

  private static LoopBuilder<RewinderLoop> builder(Rewinder game) {
    return RewinderLoop.builder(game).clock(new ManualClock())
        .unsaved(Mixer.class, Audible.class, Texture.class, Socket.class).saveStatics(Scores.class);
  }

  private static void advance(Loop loop, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      loop.advance(20_000_000);
    }
  }

  private static List<Integer> counts(List<Counter> counters) {
    List<Integer> counts = new ArrayList<>();
    counters.forEach(counter -> counts.add(counter.count(0)));
    return counts;
  }
}
