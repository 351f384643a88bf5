import dev.loopsmith.*;
import dev.loopsmith.runtime.*;
import dev.loopsmith.runtime.input.*;
import dev.loopsmith.state.Unsaved;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

/** Goes back in a game that has every kind of field. */
final class HistoryCases {
  private static final long TICK_NANOS = 20_000_000;

  @Unsaved
  interface Cosmetic {}

  static final class Sparks implements Cosmetic { int count; }

  @Unsaved
  static class Cache { int count; }

  static final class SubCache extends Cache {}

  static final class Mixer { int count; }

  @Unsaved
  static final class Stream implements AutoCloseable {
    int count;

    @Override public void close() {}
  }

  static final class Scores {
    static final int STEP = 2;
    private static final List<Integer> ALL = new ArrayList<>();
    private static long total;
    @Unsaved static int best;
  }

  /** A page only names this class, and TeaVM could not build its initializer. */
  static final class DesktopOnly {
    static final Object LOADED = load();

    private static Object load() { return new CompletableFuture<>(); }
  }

  abstract static class Download extends CompletableFuture<String> {}

  abstract static class Threads implements ThreadFactory {}

  record Spot(int x, long y) {}

  static class Body { private int age; }

  static final class Ship extends Body {
    private int age;
    Ship target = this;
  }

  static final class Part {
    int beats;

    @Update void beat() { beats++; }
  }

  @LoopConfig(name = "VoyageLoop", updatesPerSecond = 50)
  static final class Voyage {
    private boolean flag;
    private byte tiny;
    private short small;
    private char letter = 'a';
    private long big = Long.MIN_VALUE + 1;
    private float half;
    private transient double real;
    private Spot spot = new Spot(0, 0);
    private final Ship ship = new Ship();
    private final IntSupplier counter = counter();
    private int counted;
    private int rung;
    private int rolled;
    /** TeaVM has none of these. */
    CompletableFuture<?> never;
    Download download;
    Threads[] threads;
    DesktopOnly desktopOnly;
    @LoopPart Part part = new Part();
    @LoopPart final InputState input = new InputState();

    @Unsaved int ticksEver;
    final Sparks sparks = new Sparks();
    final Cache cache = new SubCache();
    final Mixer mixer = new Mixer();
    final Stream stream = new Stream();
    Consumer<Voyage> fault = voyage -> {};

    private static IntSupplier counter() {
      int[] captured = {0};
      return () -> ++captured[0];
    }

    @OnStart void start(LoopTime time) { time.everyTicks(3, () -> rung++); }

    @Update void update(Loop loop) {
      flag = !flag;
      tiny--;
      small -= 300;
      letter++;
      big += (1L << 53) + 1;
      half += 0.5f;
      real -= 0.25;
      spot = new Spot(spot.x() + 1, big);
      ((Body) ship).age++;
      ship.target.age += 2;
      counted = counter.getAsInt();
      rolled = loop.random().nextInt(1000);
      Scores.ALL.add(counted);
      Scores.total += Scores.STEP;
      ticksEver++;
      Scores.best++;
      sparks.count++;
      cache.count++;
      mixer.count++;
      stream.count++;
      fault.accept(this);
    }

    String saved() {
      return flag + " " + tiny + " " + small + " " + letter + " " + big + " " + (int) (2 * half) + " "
          + (int) (4 * real) + " " + spot.x() + " " + ((Body) ship).age + " " + ship.age + " " + counted
          + " " + rung + " " + part.beats + " " + input.isDown(65) + " " + Scores.ALL.size() + " "
          + Scores.total;
    }

    String unsaved() {
      return ticksEver + " " + Scores.best + " " + sparks.count + " " + cache.count + " "
          + mixer.count + " " + stream.count;
    }
  }

  static void run() {
    seek();
    verify("verify, of a sound game", voyage -> {});
    verify("verify, of an unsaved cause", voyage -> voyage.ship.age += voyage.ticksEver);
  }

  private static LoopBuilder<?> builder(Voyage voyage) {
    return VoyageLoop.builder(voyage).clock(new ManualClock()).seed(3)
        .unsaved(Mixer.class, DesktopOnly.class).saveStatics(Scores.class);
  }

  private static void play(Loop loop, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      loop.advance(TICK_NANOS);
    }
  }

  private static void seek() {
    Voyage voyage = new Voyage();
    Loop loop = builder(voyage).keepHistory(Duration.ofSeconds(1)).build();
    play(loop, 5);
    Cases.print("history", "at 5", voyage::saved);
    LoopSnapshot fifth = loop.history().snapshot();
    new InputFeed(loop).key(65, true);
    play(loop, 7);
    int rolled = voyage.rolled;
    Cases.print("history", "at 12", voyage::saved);

    loop.history().seek(5);
    loop.advance(0);
    Cases.print("history", "sought 5", voyage::saved);
    Cases.print("history", "unsaved", voyage::unsaved);
    loop.history().seek(12);
    loop.advance(0);
    Cases.print("history", "sought 12", voyage::saved);

    loop.history().restore(fifth);
    Cases.print("history", "restored 5", voyage::saved);
    play(loop, 7);
    Cases.print("history", "played to 12", voyage::saved);
    Cases.print("history", "rolls the same", () -> voyage.rolled == rolled);
    Cases.print("history", "left out", () -> fifth.toString().split("Left out: ")[1]);
  }

  private static void verify(String name, Consumer<Voyage> fault) {
    Voyage voyage = new Voyage();
    voyage.fault = fault;
    List<String> found = new ArrayList<>();
    Loop loop = builder(voyage)
        .verify(each -> found.add(each.path() + " " + each.expected() + " " + each.actual()))
        .build();
    play(loop, 10);
    Cases.print("history", name, () -> found);
  }
}
