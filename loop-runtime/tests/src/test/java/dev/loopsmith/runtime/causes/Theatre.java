package dev.loopsmith.runtime.causes;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnStart;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.runtime.ManualClock;
import java.util.ArrayList;
import java.util.List;

/** A game that plays whatever script it is given. */
@LoopConfig(updatesPerSecond = 50)
final class Theatre {
  private final Script script;
  int applause;

  private Theatre(Script script) {
    this.script = script;
  }

  @OnStart
  void start(LoopTime time) {
    script.start(time);
  }

  @Update
  void update(Loop loop) {
    script.tick(loop);
  }

  @Render
  void render(Loop loop) {
    script.draw(loop);
  }

  static LoopBuilder<?> of(Script script) {
    return TheatreLoop.builder(new Theatre(script)).clock(new ManualClock()).seed(1);
  }

  static Loop play(LoopBuilder<?> builder, int ticks) {
    Loop loop = builder.build();
    for (int tick = 0; tick < ticks; tick++) {
      loop.advance(20_000_000);
    }
    return loop;
  }

  static List<LoopDifference> verify(LoopBuilder<?> builder, int ticks) {
    List<LoopDifference> found = new ArrayList<>();
    play(builder.verify(found::add), ticks);
    return found;
  }
}
