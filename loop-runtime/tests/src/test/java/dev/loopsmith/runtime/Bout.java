package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;

import dev.loopsmith.BeforeFrame;
import dev.loopsmith.Checksum;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.state.Unsaved;
import java.util.ArrayList;
import java.util.List;

/** A game of several players that writes down their inputs, and whose hooks a test scripts. */
@LoopConfig(updatesPerSecond = 50)
public final class Bout {
  public static final long TICK = 20 * MILLI;

  @Unsaved public final ManualClock clock = new ManualClock();

  /** Each input, after its tick. */
  final List<String> heard = new ArrayList<>();

  @Checksum int ticks;
  @Checksum int sum;
  Object held;

  @Unsaved public Game.Hook inUpdate = loop -> {};
  @Unsaved Game.Hook onStart = loop -> {};
  @Unsaved Game.Hook beforeFrame = loop -> {};
  @Unsaved Game.Hook inRender = loop -> {};
  @Unsaved Game.Hook onStop = loop -> {};
  @Unsaved int frames;
  @Unsaved int ticksAtStop = -1;

  @OnStart
  void start(Loop loop) throws Throwable {
    onStart.run(loop);
  }

  @BeforeFrame
  void begin(Loop loop) throws Throwable {
    beforeFrame.run(loop);
  }

  @OnInput
  void hear(String word, LoopTime time) {
    heard.add(time.tick() + " " + word);
    sum = 31 * sum + word.hashCode();
  }

  @Update
  void update(Loop loop) throws Throwable {
    ticks++;
    inUpdate.run(loop);
  }

  @Render
  void render(Loop loop) throws Throwable {
    inRender.run(loop);
    frames++;
  }

  @OnStop
  void stop(Loop loop) throws Throwable {
    ticksAtStop = ticks;
    onStop.run(loop);
  }

  public LoopBuilder<BoutLoop> builder(int window) {
    return BoutLoop.builder(this).clock(clock).seed(1).rollback(window);
  }

  public static void play(Loop loop, int frames) {
    for (int frame = 0; frame < frames; frame++) {
      loop.advance(TICK);
    }
  }
}
