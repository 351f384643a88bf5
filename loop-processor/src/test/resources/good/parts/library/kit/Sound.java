package kit;

import dev.loopsmith.*;
import shapes.Calls;

public final class Sound {
  @OnStart public void open() { Calls.add("sound+"); }
  @Render public void mix() { Calls.add("sound*"); }
}
