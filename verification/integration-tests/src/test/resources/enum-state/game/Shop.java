package game;

import dev.loopsmith.*;
import dev.loopsmith.runtime.ManualClock;

/** Nothing refers to the constant yet, so its stock goes back only if its class file was read. */
@LoopConfig
public final class Shop {
  enum Ware {
    ROPE;

    int stock = 5;
  }

  Ware chosen;
  int ticks;

  @Update
  void update() {
    ticks++;
  }

  public static void main(String[] args) {
    Shop game = new Shop();
    try (Loop loop = ShopLoop.builder(game).clock(new ManualClock()).build()) {
      loop.advance(50_000_000);
      LoopSnapshot snapshot = loop.history().snapshot();
      loop.advance(50_000_000);
      Ware.ROPE.stock--;
      loop.history().restore(snapshot);
      System.out.println("Back at tick " + game.ticks + " with " + Ware.ROPE.stock + " ropes");
    }
  }
}
