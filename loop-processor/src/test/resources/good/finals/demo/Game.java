package demo;

import dev.loopsmith.*;
import dev.loopsmith.runtime.ManualClock;
import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import kit.Kit;
import shapes.Calls;

// Calls: 65 true 1.5 2.5 3 4 5 px 1 2 6 true false 7 9 hit 8 a [3, null] [1, 2] 5 6 jump
@LoopConfig(updatesPerSecond = 20)
public class Game {
  static final class Turned {
    static int made;
    final int x;
    final transient int y;
    Turned(int y, int x) { this.x = x; this.y = y; made++; }
    Turned(long x, long y) { this((int) y, (int) x); }
    Turned() { this(0, 0); }
    int getX() { return -x; }
  }

  static final class Bean {
    private final int level;
    private final boolean down;
    private final boolean isUp;
    private final int xPos;
    @Deprecated Bean(int aLevel, boolean down, boolean isUp, int aPos) throws IOException { level = aLevel; this.down = down; this.isUp = isUp; xPos = aPos; }
    String level() { return "high"; }
    @Deprecated(forRemoval = true) int getLevel() throws IllegalStateException { return level; }
    boolean isDown() { return down; }
    boolean isUp() { return isUp; }
    int getxPos() { return xPos; }
  }

  static final class Hit extends Kit.Stamped<Long> {
    final String what;
    Hit(String what, Long stamp) { super(stamp); this.what = what; }
  }

  static final class Pair<A, B> {
    final A first;
    private final B second;
    Pair(A first, B second) { this.first = first; this.second = second; }
    B second() { return second; }
  }

  /** Its constructor copies, and the copies have no equals. */
  static final class Bag {
    final Pair<Integer, String> pair;
    final List<Long> list;
    final int[] numbers;
    Bag(Pair<Integer, String> pair, List<? extends Long> list, int... numbers) {
      this.pair = new Pair<>(pair.first, pair.second());
      this.list = new ArrayList<>(list);
      this.numbers = numbers.clone();
    }
  }

  abstract static sealed class Move permits Walk, Jump {}

  static final class Walk extends Move {
    final int steps;
    final Walk next;
    Walk(int steps, Walk next) { this.steps = steps; this.next = next; }
  }

  static final class Jump extends Move {}

  /** It names the loop, which does not exist when this class is read. */
  static final class Command {
    final GameLoop loop;
    Command(GameLoop loop) { this.loop = loop; }
  }

  @LoopConfig(name = "OtherLoop")
  static class Other {
    @OnInput void on(Command command) {}
  }

  @Checksum Turned last;

  Game() {}

  @OnInput void on(Kit.Key key) { Calls.add(key.code(), key.down()); }
  @OnInput void on(Kit.Pointer at) { Calls.add(at.x(), at.y(), at.buttons()); }
  @OnInput void on(Kit.Size size) { Calls.add(size.width, size.height, size.unit); }
  @OnInput void on(Turned turned) { Calls.add(turned.x, turned.y); last = turned; }
  @OnInput void on(Bean bean) { Calls.add(bean.level, bean.down, bean.isUp, bean.xPos); }
  @OnInput void on(Hit hit) { Calls.add(hit.getStamp(), hit.what); }
  @OnInput void on(Bag bag) { Calls.add(bag.pair.first, bag.pair.second(), bag.list, Arrays.toString(bag.numbers)); }

  @OnInput void on(Move move) {
    if (move instanceof Walk walk) {
      Calls.add(walk.steps, walk.next.steps);
    } else {
      Calls.add("jump");
    }
  }

  public static void main(String[] args) throws Exception {
    Path file = Files.createTempFile("game", ".replay");
    Loop loop = GameLoop.builder(new Game()).record(file).build();
    loop.send(new Kit.Key(65, true));
    loop.send(new Kit.Pointer(1.5, 2.5, 3));
    loop.send(new Kit.Size("px", 4, 5));
    loop.send(new Turned(2, 1));
    loop.send(new Bean(6, true, false, 7));
    loop.send(new Hit("hit", 9L));
    loop.send(new Bag(new Pair<>(8, "a"), Arrays.asList(3L, null), 1, 2));
    loop.send(new Walk(5, new Walk(6, null)));
    loop.send(new Jump());
    Calls.play(loop);
    Calls.take();
    GameLoop.builder(new Game()).clock(new ManualClock()).replay(file).build().run();
    Files.delete(file);
  }
}
