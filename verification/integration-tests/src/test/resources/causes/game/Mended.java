package game;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopSnapshot;

/** Plays with the lines that the refusal gives. */
public final class Mended {
  public static void main(String[] args) {
    Castle.main(args);
    Loop loop =
        Castle.builder().saveStatics(rules.Flags.class).saveStatics(game.Loot.class).build();
    loop.advance(0);
    LoopSnapshot start = loop.history().snapshot();
    for (int tick = 0; tick < 10; tick++) {
      loop.advance(20_000_000);
    }
    System.out.println("Played to " + Castle.statics());
    loop.history().restore(start);
    loop.advance(0);
    System.out.println("Went back to " + Castle.statics());
  }
}
