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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Changes random graphs of objects and restores them. For a longer run, set {@code -Dgraphs}. */
class RandomGraphsTest {
  private static final long TICK = 20 * MILLI;

  @Test
  @Timeout(value = 1, unit = TimeUnit.HOURS)
  void snapshotsAndSeeksGiveBackWhatWasThere() {
    int mostObjects = 0;
    for (int seed = 0; seed < Integer.getInteger("graphs", 150); seed++) {
      mostObjects = Math.max(mostObjects, check(seed));
    }
    assertThat(mostObjects).isGreaterThan(50);
  }

  private static int check(int seed) {
    Random random = new Random(-seed);
    Tangle game = new Tangle(seed);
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
