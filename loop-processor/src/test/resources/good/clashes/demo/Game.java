package demo;

import shapes.Calls;

// Calls: Game Timing Abstract meter
@dev.loopsmith.LoopConfig(updatesPerSecond = 20)
public class Game {
  static class Meter {}
  static class LoopMetrics {}

  @dev.loopsmith.Update void update(dev.loopsmith.Loop loop) throws java.lang.Exception { Calls.add("Game"); }
  void update(Loop loop) {}
  @dev.loopsmith.OnMetrics void report(dev.loopsmith.LoopMetrics metrics) {}

  public static void main(java.lang.String[] args) {
    Calls.play(GameLoop.create(new Game()));
    Calls.play(Timestep.create(new Timing()));
    Calls.play(AbstractLoop.create(new Abstract()));
    Calls.play(meterLoop.create(new meter()));
  }
}

class Loop {}
class String {}
class Override {}
class Exception {}
class Objects {}
class SuppressWarnings {}
