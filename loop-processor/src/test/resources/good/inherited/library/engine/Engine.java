package engine;

import dev.loopsmith.*;
import shapes.Calls;

public abstract class Engine extends Hidden implements Drawing {
  @Update protected void update() { Calls.add("base"); }
  @OnStop public static void stop() { Calls.add("stop"); }
}

abstract class Hidden {
  @OnStart public void start() { Calls.add("start"); }
}
