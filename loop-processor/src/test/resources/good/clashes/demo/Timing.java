package demo;

import shapes.Calls;

@dev.loopsmith.LoopConfig(updatesPerSecond = 20, name = "Timestep")
class Timing { @dev.loopsmith.Update void update() { Calls.add("Timing"); } }
