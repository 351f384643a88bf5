package demo;

import shapes.Calls;

@dev.loopsmith.LoopConfig(updatesPerSecond = 20)
class meter {
  @dev.loopsmith.Update static void update() { Calls.add("meter"); }
  @dev.loopsmith.Render void render() {}
}
