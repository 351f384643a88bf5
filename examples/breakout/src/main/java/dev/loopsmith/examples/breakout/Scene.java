package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopPartTime;
import dev.loopsmith.Render;
import dev.loopsmith.Update;

/** One screen of the game. The loop calls these hooks on whichever is in {@link Breakout#scene}. */
abstract class Scene {
  final Breakout game;
  @LoopPart final World world;

  Scene(Breakout game, World world) {
    this.game = game;
    this.world = world;
  }

  /** Does what the space bar does here. */
  abstract void act(Loop loop);

  @Update
  void update(Loop loop, LoopPartTime time) {
    if (game.autopilot) {
      act(loop);
    }
  }

  @Render
  abstract void draw(LoopPartTime time);
}
