package demo;

import dev.loopsmith.*;

class Base {
  @LoopPart static Quiet timestep = () -> {};

  interface Quiet {
    @BeforeFrame void poll();
  }
}
