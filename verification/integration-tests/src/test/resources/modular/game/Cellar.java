package game;

import dev.loopsmith.*;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.runtime.awt.LoopAwtListeners;
import dev.loopsmith.runtime.input.*;
import game.closed.Chest;
import java.awt.Point;
import java.awt.event.*;
import java.util.*;
import javax.swing.JPanel;

/** Goes back in a named module, with parts from Loopsmith's own. */
@LoopConfig(updatesPerSecond = 50)
public final class Cellar {
  record Place(Point point) {}

  @SuppressWarnings("serial")
  static final class Shelf extends HashMap<Integer, Integer> {
    @Override public void clear() { throw new UnsupportedOperationException(); }
  }

  private final Place place = new Place(new Point());
  private final Chest chest = new Chest();
  private final Random dice = new Random(1);
  private final Shelf shelf = new Shelf();
  private boolean isShifted;
  @LoopPart final InputState input = new InputState();
  @LoopPart final LoopAwtListeners listeners;

  private Cellar() {
    JPanel panel = new JPanel();
    panel.addKeyListener(new KeyAdapter() {
      @Override public void keyPressed(KeyEvent event) { isShifted = event.isShiftDown(); }
    });
    listeners = LoopAwtListeners.takeFrom(panel);
  }

  @Update
  void update() {
    place.point().x++;
    chest.add(2);
  }

  public static void main(String[] args) {
    Cellar game = new Cellar();
    Loop loop = CellarLoop.builder(game).clock(new ManualClock()).build();
    LoopSnapshot snapshot;
    try {
      // Enough reads of each class for its method handles to be composed.
      for (int tick = 0; tick < 70; tick++) {
        loop.advance(20_000_000);
        loop.history().snapshot();
      }
      snapshot = loop.history().snapshot();
    } catch (IllegalStateException refusal) {
      System.out.println(refusal.getMessage());
      return;
    }
    game.press(loop, KeyEvent.VK_SHIFT);
    String stocked = game.stock(3);
    game.stock(99);
    loop.history().restore(snapshot);
    if (!game.stock(3).equals(stocked)) {
      throw new AssertionError(game.shelf + " is not " + stocked);
    }
    game.press(loop, KeyEvent.VK_A);
  }

  private String stock(int count) {
    dice.ints(count, 0, 999).forEach(key -> shelf.put(key, key));
    return shelf.toString();
  }

  private void press(Loop loop, int key) {
    loop.send(new KeyChange(key, true));
    loop.advance(20_000_000);
    System.out.println(
        place.point().x + " " + chest.add(0) + " " + input.isDown(KeyEvent.VK_SHIFT) + " " + isShifted);
  }
}
