package kit;

import dev.loopsmith.*;

public class Kit {
  public static class Shy { @Update void update() {} }
  public static class Closed { @LoopPart Shy inner; }
}
