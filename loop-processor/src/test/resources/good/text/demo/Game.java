package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: true dollar accent yield
public class Game {
  static final String NAME = "a\"$L $T\\u002a/ */ \\\u00e9\n@x\u2028\ud83d\ude00";

  @LoopConfig(updatesPerSecond = 20, waitStrategy = NAME)
  static class $Caf\u00e9$L {
    @Update(perSecond = 20, order = -1) void $N() { Calls.add("dollar"); }
    @Update void gr\u00f6\u00dfe() { Calls.add("accent"); }
    @Render static void yield() { Calls.add("yield"); }
  }

  public static void main(String[] args) {
    try {
      Game_$Caf\u00e9$LLoop.create(new $Caf\u00e9$L());
    } catch (IllegalArgumentException unknown) {
      Calls.add(unknown.getMessage().contains(NAME.toLowerCase(java.util.Locale.ROOT)));
    }
    Calls.play(Game_$Caf\u00e9$LLoop.builder(new $Caf\u00e9$L()).waitStrategy("park").build());
  }
}
