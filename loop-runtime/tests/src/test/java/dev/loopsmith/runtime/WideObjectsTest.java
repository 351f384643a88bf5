package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.Update;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Objects on each side of the most numbers that are read in bulk, with all of them changing. */
class WideObjectsTest {
  private static final long TICK = 20 * MILLI;

  static class Wide {
    long a, b, c, d, e, f, g, h, i, j, k, l, m, n, o;
    int p;

    void change(long by) {
      a = b = c = d = e = f = g = h = i = j = k = l = m = n = o += by;
      p++;
    }

    @Override
    public String toString() {
      return List.of(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o) + " " + p;
    }
  }

  static final class Wider extends Wide {
    long q;

    @Override
    void change(long by) {
      super.change(by);
      q -= by;
    }

    @Override
    public String toString() {
      return super.toString() + " " + q;
    }
  }

  @LoopConfig(name = "WideLoop", updatesPerSecond = 50)
  static final class World {
    final List<Wide> all =
        IntStream.range(0, 200).mapToObj(id -> id % 2 == 0 ? new Wide() : new Wider()).toList();

    @Update
    void update() {
      long by = 0;
      for (Wide one : all) {
        by += 0x1_0000_0001L;
        one.change(by);
      }
    }
  }

  @Test
  void aSeekGivesBackEveryField() {
    World game = new World();
    Loop loop =
        WideLoop.builder(game).clock(new ManualClock()).keepHistory(Duration.ofSeconds(1)).build();
    List<String> byTick = new ArrayList<>();
    for (int tick = 0; tick < 40; tick++) {
      byTick.add(game.all.toString());
      loop.advance(TICK);
    }
    for (int tick = 39; tick >= 0; tick--) {
      loop.history().seek(tick);
      loop.advance(0);
      assertThat(game.all.toString()).as("tick %d", tick).isEqualTo(byTick.get(tick));
    }
  }
}
