package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.Update;
import dev.loopsmith.state.Unsaved;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Many objects of one class are read together, and most ticks need no walk from the roots. So here
 * a tick makes one small change, which may or may not alter what is in reach.
 */
class CrowdTest {
  private static final long TICK = 20 * MILLI;

  static final class Member {
    final int id;
    long whole;
    double real;
    boolean flag;
    Member friend;

    Member(int id) {
      this.id = id;
    }

    @Override
    public String toString() {
      return id + " " + whole + " " + real + " " + flag + " " + (friend == null ? "" : friend.id);
    }
  }

  @LoopConfig(name = "CrowdLoop", updatesPerSecond = 50)
  static final class Crowd {
    @Unsaved static Random random;

    final List<Member> few = new ArrayList<>();
    final List<Member> many = new ArrayList<>();
    int made;

    Crowd() {
      while (made < 40) {
        many.add(new Member(made++));
      }
    }

    @Update
    void update() {
      Member one = any();
      switch (random.nextInt(10)) {
        case 0 -> one.whole ^= 1L << random.nextInt(64);
        case 1 -> one.real = new double[] {0.0, -0.0, Double.NaN, 1.5}[random.nextInt(4)];
        case 2 -> one.flag = !one.flag;
        case 3 -> one.friend = any();
        case 4 -> one.friend = null;
        case 5 -> one.friend = new Member(made++);
        case 6 -> few.add(one);
        case 7 -> few.clear();
        case 8 -> many.add(new Member(made++));
        default -> many.set(random.nextInt(many.size()), one);
      }
    }

    private Member any() {
      List<Member> all = inReach();
      return all.get(random.nextInt(all.size()));
    }

    List<Member> inReach() {
      Set<Member> all = new LinkedHashSet<>();
      for (List<Member> list : List.of(few, many)) {
        for (Member member : list) {
          while (member != null && all.add(member)) {
            member = member.friend;
          }
        }
      }
      return List.copyOf(all);
    }

    String describe() {
      return few + " " + many + " " + inReach();
    }
  }

  @Test
  void seeksAndSnapshotsGiveBackWhatWasThere() {
    Random random = new Random(1);
    Crowd.random = random;
    Crowd game = new Crowd();
    Loop loop = newLoop(game);
    Map<Long, String> byTick = new HashMap<>(Map.of(0L, game.describe()));
    LoopSnapshot snapshot = loop.history().snapshot();
    String atSnapshot = game.describe();
    for (int round = 0; round < 6000; round++) {
      int choice = random.nextInt(20);
      if (choice < 4) {
        long tick = loop.history().seek(loop.time().tick() + random.nextInt(-4, 4));
        loop.advance(0);
        assertThat(game.describe()).as("round %d", round).isEqualTo(byTick.get(tick));
      } else if (choice < 8) {
        snapshot = loop.history().snapshot();
        atSnapshot = game.describe();
      } else if (choice == 8) {
        loop.history().restore(snapshot);
        assertThat(game.describe()).as("round %d", round).isEqualTo(atSnapshot);
      } else {
        loop.advance(TICK);
      }
      byTick.put(loop.time().tick(), game.describe());
    }
  }

  @Test
  void aSetThatTheGameHasLetGoOfIsNotRead() {
    Holder game = new Holder();
    game.held = new HashSet<>(List.of(new Counted()));
    Counted.reads = 0;
    Loop loop =
        HolderLoop.builder(game)
            .clock(new ManualClock())
            .keepHistory(Duration.ofSeconds(1))
            .build();
    loop.advance(3 * TICK);
    assertThat(Counted.reads).isPositive();
    game.held = null;
    Counted.reads = 0;
    loop.advance(3 * TICK);
    assertThat(Counted.reads).isZero();
  }

  /** Reading a hash table asks for the hashes of keys that can change. */
  static final class Counted {
    static int reads;
    int value;

    @Override
    public int hashCode() {
      reads++;
      return value;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Counted counted && counted.value == value;
    }
  }

  @LoopConfig(name = "HolderLoop", updatesPerSecond = 50)
  static final class Holder {
    Object held;

    @Update
    void update() {}
  }

  private static Loop newLoop(Crowd game) {
    Loop loop =
        CrowdLoop.builder(game).clock(new ManualClock()).keepHistory(Duration.ofSeconds(1)).build();
    loop.advance(0);
    return loop;
  }
}
