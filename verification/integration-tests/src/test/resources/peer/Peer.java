import dev.loopsmith.*;
import dev.loopsmith.runtime.*;
import dev.loopsmith.state.Unsaved;
import java.time.Duration;
import java.util.*;
import java.util.function.IntSupplier;

/** Plays one game with its inputs on time and one with them late, and prints how each ends. */
@LoopConfig(updatesPerSecond = 50)
public class Peer {
  enum Kind {
    ROCK,
    SHIP {};

    int made;
  }

  static final class Thing {
    final Kind kind;
    double place;
    float speed = 0.5f;
    long big = Long.MIN_VALUE;
    Thing target;

    Thing(Kind kind) {
      this.kind = kind;
    }
  }

  static final class Part {
    int beats;

    @Update(perSecond = 20)
    void beat() {
      beats++;
    }
  }

  private final List<Thing> things = new ArrayList<>();
  private final Set<Thing> marked = new HashSet<>();
  private final Map<Kind, Integer> counts = new HashMap<>();
  private final Map<String, Object> boxes = new TreeMap<>();
  private final ArrayDeque<String> words = new ArrayDeque<>();
  private final PriorityQueue<Integer> rolls = new PriorityQueue<>();
  private final List<String> names = Collections.unmodifiableList(Arrays.asList("a", "b"));
  private final Object unit = java.util.concurrent.TimeUnit.SECONDS;
  private final int[] cells = new int[8];
  private final StringBuilder log = new StringBuilder();
  private final IntSupplier counter = counter();
  private List<String> wrappedTwice;
  private final Comparator<Thing> byPlace = Comparator.<Thing, Double>comparing(thing -> thing.place).reversed();
  @LoopPart final Part part = new Part();
  private Kind lastKind;
  @Unsaved private int sounds;

  private static IntSupplier counter() {
    int[] captured = {0};
    return () -> ++captured[0];
  }

  @OnInput
  void spawn(Kind kind, Loop loop) {
    Thing thing = new Thing(kind);
    thing.target = things.isEmpty() ? thing : things.get(loop.random().nextInt(things.size()));
    things.add(thing);
    kind.made++;
    marked.add(thing);
    counts.put(kind, counts.getOrDefault(kind, 0) + 1);
    words.add(names.get(kind.ordinal()));
    loop.time().after(Duration.ofMillis(300), () -> marked.remove(thing));
    loop.time().once(kind, () -> sounds++);
  }

  @Update
  void update(Loop loop, double seconds) {
    long tick = loop.time().tick();
    if (things.size() <= tick / 5) {
      throw new AssertionError("Only a prediction lacks an input");
    }
    for (Thing thing : things) {
      thing.place += thing.speed * seconds;
      thing.big += (1L << 53) + 1;
    }
    rolls.add(loop.random().nextInt(100));
    if (tick % 10 == 9) {
      rolls.removeIf(roll -> roll % 7 == 0);
    }
    things.sort(byPlace);
    cells[counter.getAsInt() % cells.length]++;
    log.append(tick % 10);
    boxes.put("real", tick / 4.0);
    boxes.put("long", tick << 40);
    boxes.put("letter", (char) ('a' + tick % 26));
  }

  public static void main(String[] args) {
    boolean wrapsTwice = Arrays.asList(args).contains("wrapping twice");
    play(0, wrapsTwice);
    play(6, wrapsTwice);
  }

  private static void play(int delay, boolean wrapsTwice) {
    Kind.ROCK.made = Kind.SHIP.made = 0;
    Peer game = new Peer();
    game.wrappedTwice = wrapsTwice ? Collections.unmodifiableList(game.names) : game.names;
    Loop loop = PeerLoop.builder(game).clock(new ManualClock()).seed(7).rollback(8).build();
    LoopRollback rollback = loop.rollback();
    for (long tick = -delay; rollback.finalTick() < 99; tick++) {
      if (tick >= 0 && tick % 5 == 0 && tick < 100) {
        rollback.submit(0, tick, tick % 2 == 0 ? Kind.ROCK : Kind.SHIP);
      }
      rollback.confirm(Math.min(tick, 99));
      loop.advance(20_000_000);
    }
    System.out.println(
        rollback.rollbacks()
            + " rollbacks: "
            + game.sounds
            + " sounds, "
            + rollback.checksum(50)
            + " "
            + rollback.checksum(99));
  }
}
