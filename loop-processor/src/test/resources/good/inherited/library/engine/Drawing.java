package engine;

import dev.loopsmith.*;
import shapes.Calls;

public interface Drawing {
  @Render default void draw() { Calls.add("draw"); }
  @BeforeFrame static void poll() { Calls.add("poll"); }
}
