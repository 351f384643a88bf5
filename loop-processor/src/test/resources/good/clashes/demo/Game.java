package demo;

import shapes.Calls;

// Calls: Game Timing Abstract game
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
    Calls.play(gameLoop.create(new game()));
  }
}

class Loop {}
class String {}
class Override {}
class Exception {}
class Objects {}
class SuppressWarnings {}

@dev.loopsmith.LoopConfig(updatesPerSecond = 20, name = "Timestep")
class Timing { @dev.loopsmith.Update void update() { Calls.add("Timing"); } }

@dev.loopsmith.LoopConfig(updatesPerSecond = 20)
class Abstract { @dev.loopsmith.Update void update() { Calls.add("Abstract"); } }

@dev.loopsmith.LoopConfig(updatesPerSecond = 20)
class game {
  @dev.loopsmith.Update static void update() { Calls.add("game"); }
  @dev.loopsmith.Render void render() {}
}
