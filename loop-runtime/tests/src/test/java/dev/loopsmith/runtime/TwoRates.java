package dev.loopsmith.runtime;

import dev.loopsmith.Checksum;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.OnInput;
import dev.loopsmith.Render;
import dev.loopsmith.Timing;
import dev.loopsmith.Update;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A scripted game with a second rate of 10, which writes down each step and input. */
abstract class TwoRates {
  final ManualClock clock = new ManualClock();
  final List<String> calls = new CopyOnWriteArrayList<>();
  Game.Hook onInput = loop -> {};
  Game.Hook onTick = loop -> {};
  Game.Hook onOther = loop -> {};
  Game.Hook onRender = loop -> {};
  @Checksum int ticks;
  @Checksum int others;

  @OnInput
  void hear(String word, Loop loop) throws Throwable {
    calls.add(word);
    onInput.run(loop);
  }

  @Update
  void tick(Loop loop, double seconds) throws Throwable {
    ticks++;
    calls.add("tick " + seconds);
    onTick.run(loop);
  }

  @Update(perSecond = 10)
  void other(Loop loop) throws Throwable {
    others++;
    calls.add("other");
    onOther.run(loop);
  }

  @Render
  void render(Loop loop) throws Throwable {
    onRender.run(loop);
  }

  static TwoRates under(Timing timing) {
    return switch (timing) {
      case FIXED -> new Fixed();
      case VARIABLE -> new Variable();
      case SEMI_FIXED -> new SemiFixed();
      case FRAME_SKIP -> new FrameSkip();
    };
  }

  LoopBuilder<? extends Loop> builder() {
    LoopBuilder<? extends Loop> builder;
    if (this instanceof Fixed game) {
      builder = TwoRates_FixedLoop.builder(game);
    } else if (this instanceof Variable game) {
      builder = TwoRates_VariableLoop.builder(game);
    } else if (this instanceof SemiFixed game) {
      builder = TwoRates_SemiFixedLoop.builder(game);
    } else {
      builder = TwoRates_FrameSkipLoop.builder((FrameSkip) this);
    }
    return builder.clock(clock);
  }

  @LoopConfig
  static final class Fixed extends TwoRates {}

  @LoopConfig(timing = Timing.VARIABLE)
  static final class Variable extends TwoRates {}

  @LoopConfig(timing = Timing.SEMI_FIXED)
  static final class SemiFixed extends TwoRates {}

  @LoopConfig(timing = Timing.FRAME_SKIP)
  static final class FrameSkip extends TwoRates {}
}
