package engine;

import dev.loopsmith.*;

public class Engines {
  public static class Guarded { @Update protected void update() {} }
  public static class Local { @Update void update() {} }
  public static class Whole { @Update public void update(long delta) {} }
  public static class Private { @Update private void update() {} }
  interface Hidden { @Update static void update() {} }
  public static class Statics implements Hidden {}
}
