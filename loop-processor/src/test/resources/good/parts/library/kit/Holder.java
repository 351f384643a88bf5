package kit;

import dev.loopsmith.*;

public class Holder<T> {
  @LoopPart public T held;

  public Holder(T held) { this.held = held; }
}
