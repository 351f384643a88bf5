import static org.junit.jupiter.api.Assertions.*;

import dev.loopsmith.*;
import dev.loopsmith.runtime.*;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Compiled with the manual's recipes, and run on a manual clock. */
class RecipesTest {
  final ManualClock clock = new ManualClock();

  @Test
  void theEmulatorKeepsAFastCardFed() {
    Emulator emulator = new Emulator();
    double[] played = {0};
    Loop loop = emulator.following(() -> (long) played[0] / 1104 * 1104).clock(clock).build();
    while (clock.nanoTime() < 600e9) {
      long wait = loop.poll();
      clock.advance(wait);
      played[0] = Math.min(emulator.samplesWritten, played[0] + wait * 48_240 / 1e9);
      assertTrue(clock.nanoTime() < 2e9 || played[0] < emulator.samplesWritten, "an underrun");
    }
    assertEquals(600 * 48_240, played[0], 4800);
  }

  @Test
  void theRhythmGameFindsTapsOnTheBeat() {
    Rhythm rhythm = new Rhythm();
    Loop loop = rhythm.following(() -> (long) (clock.nanoTime() * 0.99e-3) / 10_000 * 10_000, 30_000).clock(clock).build();
    for (int beat = 4; beat < 400; beat++) {
      while (clock.nanoTime() * 0.99e-9 - 0.03 < beat * Rhythm.BEAT_SECONDS) {
        clock.advance(loop.poll());
      }
      rhythm.errorSeconds = Double.NaN;
      loop.send(new Rhythm.Tap());
      clock.advance(loop.poll());
      assertEquals(0, rhythm.errorSeconds, 0.01);
    }
    
  }

  @Test
  void theClientsMovesAreNeverLateOnceItHasSettled() {
    Random random = new Random(1);
    long serverAhead = 3_600_000_000_000L;
    int[] late = {0, 0};
    Client client = new Client();
    client.hear(serverAhead, 0, 0);
    client.sendMove = tick -> {
      long now = clock.nanoTime();
      long there = random.nextLong(40_000_000, 100_000_000);
      client.hear(now + there + serverAhead, now, now + there + random.nextLong(40_000_000, 100_000_000));
      late[now < 4e9 ? 0 : 1] += (now + there + serverAhead) / Client.TICK_NANOS > tick ? 1 : 0;
    };
    Loop loop = client.following(clock).clock(clock).build();
    while (clock.nanoTime() < 600e9) {
      clock.advance(loop.poll());
    }
    assertNotEquals(0, late[0]);
    assertEquals(0, late[1]);
  }
}
