package dev.loopsmith.runtime.causes;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnStart;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.runtime.ManualClock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** A harmless game, for a {@link GuestLoader} to load anew. */
@LoopConfig(updatesPerSecond = 50)
public final class Guest implements Supplier<LoopBuilder<?>>, IntSupplier {
  enum Mood {
    CALM,
    ANGRY
  }

  static final class Walker {
    private static final int[] STRIDES = {1, 2, 3};

    final List<Integer> path = new ArrayList<>();
    Mood mood = Mood.CALM;

    void walk(int tick) {
      path.add(STRIDES[tick % STRIDES.length]);
      mood =
          switch (mood) {
            case CALM -> Mood.ANGRY;
            case ANGRY -> Mood.CALM;
          };
    }
  }

  /** Ticks can reach it, but none does. */
  static final class Ending {
    private Ending() {}

    static int roll() {
      return (int) (Math.random() * 6);
    }
  }

  private final Walker walker = new Walker();
  private int ticks;

  @OnStart
  void start(LoopTime time) {
    time.everyTicks(2, () -> walker.walk(0));
  }

  @Update
  void update() {
    walker.walk(ticks++);
    if (ticks < 0) {
      ticks = Ending.roll();
    }
  }

  @Override
  public LoopBuilder<?> get() {
    return GuestLoop.builder(this).clock(new ManualClock()).seed(1);
  }

  @Override
  public int getAsInt() {
    return ticks;
  }
}
