package demo;

import dev.loopsmith.*;
import dev.loopsmith.runtime.ManualClock;
import java.nio.file.*;
import java.util.*;
import shapes.Calls;

// Calls: true true 5
@LoopConfig(updatesPerSecond = 20)
public class Game {
  enum Colour { RED, GREEN {} }
  sealed interface Tree permits Leaf, Fork, Gap {}
  record Leaf(Colour colour) implements Tree {}
  record Fork(Tree left, List<? extends Tree> rest) implements Tree {}
  enum Gap implements Tree { NONE }
  record Pair<A, B>(A first, B second) {}
  record Empty() {}
  record All(boolean z, byte b, short s, char c, int i, long l, float f, double d, Integer box, String text, Pair<String, List<Long>> pair) {}
  record Counts(@Checksum int total) {}

  static class Stats {
    @Checksum static int[][] grid = {{1}, null};
    @Checksum Tree tree() throws Exception { return Gap.NONE; }
  }

  @Checksum final List<String> seen = new ArrayList<>();
  @LoopPart Stats stats = new Stats();
  @LoopPart Stats absent;
  @LoopPart Counts counts = new Counts(1);

  Game() {}

  @OnInput void on(Tree tree) { seen.add(tree.toString()); }
  @OnInput void on(All all) { seen.add(all.toString()); }
  @OnInput void on(Empty empty) { seen.add(empty.toString()); }
  @OnInput void on(Colour[][] colours) { seen.add(Arrays.deepToString(colours)); }
  @OnInput void on(char key) { seen.add("" + key); }

  public static void main(String[] args) throws Exception {
    Path file = Files.createTempFile("game", ".replay");
    Game played = new Game();
    Loop loop = GameLoop.builder(played).record(file).build();
    loop.send(new Fork(null, Arrays.asList(new Leaf(Colour.GREEN), null, Gap.NONE, new Leaf(null))));
    loop.send(new All(true, (byte) -128, Short.MIN_VALUE, '\uffff', Integer.MIN_VALUE, Long.MIN_VALUE, -0f, Double.NaN, null, "\ud800\0\u00e9", new Pair<>(null, List.of(Long.MAX_VALUE))));
    loop.send(new Empty());
    loop.send(new Colour[][] {{Colour.RED, null}, null, {}});
    loop.send('k');
    Calls.play(loop);
    Game replayed = new Game();
    Loop replay = GameLoop.builder(replayed).clock(new ManualClock()).replay(file).build();
    replay.run();
    Files.delete(file);
    Calls.add(replay.seed() == loop.seed(), replayed.seen.equals(played.seen), replayed.seen.size());
  }
}
