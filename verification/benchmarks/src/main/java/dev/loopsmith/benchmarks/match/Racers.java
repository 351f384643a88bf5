package dev.loopsmith.benchmarks.match;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.input.KeyChange;
import java.util.Random;

/** A small game of buttons: each player steers a point with four keys. */
@LoopConfig(updatesPerSecond = Racers.RATE, framesPerSecond = Racers.RATE)
final class Racers {
  static final int RATE = 60;
  static final int SEATS = 4;
  static final long FRAME_NANOS = 1_000_000_000 / RATE + 1;
  private static final int KEYS = 4;
  private static final int LEFT_ARROW = 37;

  /** Changes a key about five times a second, if it is called in each frame. */
  static final class Fingers {
    private final Random random;
    private final boolean[] down = new boolean[KEYS];

    Fingers(long seed) {
      random = new Random(seed);
    }

    void play(Loop loop) {
      if (random.nextInt(RATE) < 5) {
        int key = random.nextInt(KEYS);
        down[key] = !down[key];
        loop.send(new KeyChange(LEFT_ARROW + key, down[key]));
      }
    }
  }

  final int[] held = new int[SEATS];
  final double[] x = new double[SEATS];
  final double[] y = new double[SEATS];

  @OnInput
  void press(KeyChange key, LoopTime time) {
    int bit = 1 << (key.code() - LEFT_ARROW);
    held[time.player()] = key.down() ? held[time.player()] | bit : held[time.player()] & ~bit;
  }

  @Update
  void update() {
    for (int seat = 0; seat < SEATS; seat++) {
      x[seat] += ((held[seat] >> 2) & 1) - (held[seat] & 1);
      y[seat] += ((held[seat] >> 3) & 1) - ((held[seat] >> 1) & 1);
    }
  }
}
