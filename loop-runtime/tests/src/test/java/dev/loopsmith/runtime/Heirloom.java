package dev.loopsmith.runtime;

import dev.loopsmith.Checksum;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStart;
import dev.loopsmith.Update;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;

/**
 * The game of the fixtures {@code heirloom-N.replay}, with many kinds of state. It compiles against
 * 0.2. Change nothing in it: the fixture of format 3 has its classes and fields in its checksums.
 */
@LoopConfig(updatesPerSecond = 50)
final class Heirloom {
  enum Move {
    DIG,
    SELL
  }

  static final class Mine {
    double depth;

    @Update
    void sink(double seconds) {
      depth += seconds;
    }
  }

  static final class Gem {
    float weight;
    Gem older;
  }

  @LoopPart final Mine mine = new Mine();
  @Checksum long coins;
  final List<String> heard = new ArrayList<>();
  final Map<String, Gem> gems = new HashMap<>();
  final Map<Move, Integer> moves = new EnumMap<>(Move.class);
  final Map<Long, Duration> sales = new TreeMap<>();
  final Set<Character> grades = new HashSet<>();
  final PriorityQueue<Integer> prices = new PriorityQueue<>();
  final ArrayDeque<Gem> cart = new ArrayDeque<>();
  final StringBuilder diary = new StringBuilder();
  final int[][] field = new int[2][3];
  boolean isNight;

  /** For what earlier releases could not save. */
  Object keepsake;

  @OnStart
  void start(Loop loop) {
    loop.time().everyTicks(7, () -> isNight = !isNight);
    loop.time().after(Duration.ofMillis(500), () -> coins += 100);
  }

  @OnInput
  void make(Move move, Loop loop) {
    long tick = loop.time().tick();
    heard.add(tick + " " + move);
    moves.merge(move, 1, Integer::sum);
    if (move == Move.DIG) {
      Gem gem = new Gem();
      gem.weight = tick / 7f;
      gem.older = cart.peekLast();
      cart.add(gem);
      gems.put("gem " + tick, gem);
      grades.add((char) ('a' + tick));
    } else {
      sales.put(tick, Duration.ofSeconds(tick));
      loop.send((int) (tick * 37 % 90));
    }
  }

  @OnInput
  void earn(int price) {
    coins += price;
    prices.add(price);
    field[price % 2][price % 3]++;
    diary.append(price);
  }
}
