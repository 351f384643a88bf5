package demo;

import dev.loopsmith.*;
import shapes.Calls;

@LoopConfig(updatesPerSecond = 20)
class Statics { @Update static void update() { Calls.add("static"); } }
