package demo;

import shapes.Calls;

@dev.loopsmith.LoopConfig(updatesPerSecond = 20)
class Abstract { @dev.loopsmith.Update void update() { Calls.add("Abstract"); } }
