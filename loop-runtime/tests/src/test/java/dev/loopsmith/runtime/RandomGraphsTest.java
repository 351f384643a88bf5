package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopHistory;
import dev.loopsmith.LoopSnapshot;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Changes random graphs of objects and restores them. For a longer run, set {@code -Dgraphs}. */
class RandomGraphsTest {
  private static final long TICK = 20 * MILLI;
  private static final int GRAPHS = Integer.getInteger("graphs", 150);

  @Test
  @Timeout(value = 1, unit = TimeUnit.HOURS)
  void snapshotsAndSeeksGiveBackWhatWasThere() {
    int[] mostObjects = {0};
    forEachSeed(seed -> mostObjects[0] = Math.max(mostObjects[0], check(seed)));
    assertThat(mostObjects[0]).isGreaterThan(50);
  }

  @Test
  @Timeout(value = 1, unit = TimeUnit.HOURS)
  void aGraphThatWentBackHasTheFutureOfOneThatDidNot() {
    forEachSeed(RandomGraphsTest::checkFuture);
  }

  /** Only a graph that takes risks may end in an error, which must name a path. */
  private static void forEachSeed(IntConsumer check) {
    int exact = 0;
    for (int seed = 0; seed < GRAPHS; seed++) {
      try {
        check.accept(seed);
        exact++;
      } catch (IllegalStateException error) {
        assertThat(takesRisks(seed)).as("seed %d: %s", seed, error).isTrue();
        assertThat(error).hasNoCause();
        assertThat(error.getMessage())
            .containsPattern("roots\\[\\d].* is a java.* that is not as it was");
      }
    }
    assertThat(exact).isGreaterThan(GRAPHS * 3 / 4);
  }

  private static boolean takesRisks(int seed) {
    return seed % 3 == 0;
  }

  private static void checkFuture(int seed) {
    Random random = new Random(-seed);
    Tangle game = new Tangle(seed, takesRisks(seed));
    Tangle twin = new Tangle(seed, takesRisks(seed));
    Loop loop =
        TangleLoop.builder(game)
            .clock(new ManualClock())
            .keepHistory(Duration.ofSeconds(2))
            .build();
    Loop twinsLoop = TangleLoop.builder(twin).clock(new ManualClock()).build();
    int ticks = random.nextInt(1, 30);
    Quest.play(loop, ticks);
    Quest.play(twinsLoop, ticks);
    LoopSnapshot snapshot = loop.history().snapshot();
    game.startAfresh(random.nextLong());
    Quest.play(loop, random.nextInt(1, 20));
    if (random.nextBoolean()) {
      loop.history().restore(snapshot);
    } else {
      loop.history().seek(snapshot.tick());
      loop.advance(0);
    }
    game.startAfresh(seed);
    twin.startAfresh(seed);
    for (int tick = 0; tick < 15; tick++) {
      assertThat(game.describe()).as("seed %d", seed).isEqualTo(twin.describe());
      loop.advance(TICK);
      twinsLoop.advance(TICK);
    }
  }

  private static int check(int seed) {
    Random random = new Random(-seed);
    Tangle game = new Tangle(seed, takesRisks(seed));
    Loop loop =
        TangleLoop.builder(game)
            .clock(new ManualClock())
            .keepHistory(Duration.ofMillis(20L * random.nextInt(1, 60)))
            .build();
    LoopHistory history = loop.history();
    Map<Long, List<String>> byTick = new HashMap<>(Map.of(0L, game.describe()));
    Map<LoopSnapshot, List<String>> bySnapshot = new LinkedHashMap<>();
    loop.advance(0);
    int mostObjects = 0;
    for (int round = 0; round < 150; round++) {
      int choice = random.nextInt(20);
      if (choice == 0) {
        bySnapshot.put(history.snapshot(), game.describe());
      } else if (choice == 1 && !bySnapshot.isEmpty()) {
        LoopSnapshot snapshot =
            List.copyOf(bySnapshot.keySet()).get(random.nextInt(bySnapshot.size()));
        history.restore(snapshot);
        assertThat(game.describe()).as("seed %d", seed).isEqualTo(bySnapshot.get(snapshot));
      } else if (choice < 5) {
        long tick = history.seek(loop.time().tick() + random.nextInt(-12, 12));
        loop.advance(0);
        assertThat(loop.time().tick()).isEqualTo(tick);
        assertThat(game.describe()).as("seed %d", seed).isEqualTo(byTick.get(tick));
      } else {
        loop.advance(TICK);
      }
      List<String> now = game.describe();
      byTick.put(loop.time().tick(), now);
      mostObjects = Math.max(mostObjects, now.size());
    }
    return mostObjects;
  }
}
