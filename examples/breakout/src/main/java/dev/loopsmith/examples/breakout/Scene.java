package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Render;
import dev.loopsmith.Update;

/** One screen of the game. The loop calls these hooks on whichever is in {@link Breakout#scene}. */
abstract class Scene {
  final Breakout game;

  Scene(Breakout game) {
    this.game = game;
  }

  /** Does what the space bar does here. */
  abstract void act();

  @OnStart
  void enter(Loop loop) {}

  @Update
  void update(double seconds, LoopTime time) {}

  @Render
  abstract void draw(LoopTime time);

  @OnStop
  void leave() {}
}
