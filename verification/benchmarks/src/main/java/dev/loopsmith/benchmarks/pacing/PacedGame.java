package dev.loopsmith.benchmarks.pacing;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.Render;
import dev.loopsmith.Update;

/** Plays the workload through a generated loop. A frame begins when its first hook says so. */
@LoopConfig
final class PacedGame {
  private final Workload workload;
  private boolean updated;
  private long updatedAtNanos;

  PacedGame(Workload workload) {
    this.workload = workload;
  }

  @Update
  void update() {
    if (!updated) {
      updatedAtNanos = System.nanoTime();
      updated = true;
    }
  }

  @Render
  void render(Loop loop) {
    if (!workload.frame(updated ? updatedAtNanos : System.nanoTime())) {
      loop.stop();
    }
    updated = false;
  }
}
