package dev.loopsmith.runtime.awt;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStart;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.life.Supervisor;
import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.runtime.input.LocatedKeyChange;
import dev.loopsmith.runtime.input.PointerChange;
import dev.loopsmith.runtime.input.QuietChange;
import dev.loopsmith.runtime.rewind.Rewind;
import java.awt.Component;
import java.awt.event.KeyListener;
import java.awt.event.MouseListener;
import java.awt.event.MouseMotionListener;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A part that calls a game's own AWT listeners in ticks, so that they record and replay as they
 * are:
 *
 * <pre>
 * &#64;LoopPart final LoopAwtListeners listeners = LoopAwtListeners.takeFrom(panel);
 * </pre>
 *
 * <p>Give the same component to {@link WindowBinder#bindInput}. The listeners then run on the
 * loop's thread, with events that are made from the changes of the keys and the pointer. So they
 * get no auto-repeat, no {@code mouseEntered} or {@code mouseExited}, a click count of 1, a time of
 * 0 and no place on the screen. Only the keys A to Z, the digits, Space, Enter, Tab, Backspace,
 * Delete and Esc have a character, and are typed.
 *
 * <p>After the game has gone back, they hear of each release that they need, and of no press twice.
 * Keep it in the game itself, since within a paused part it would miss releases.
 */
@SuppressWarnings(
    "exports") // The desktop is optional: whoever has a component requires it already.
public final class LoopAwtListeners {
  private final Component component;
  private final List<KeyListener> keyListeners;
  private final List<MouseListener> mouseListeners;
  private final List<MouseMotionListener> motionListeners;

  /** By player, so that one's Shift or mouse button is not taken for another's. */
  private final List<PlayersEvents> players = new ArrayList<>();

  private final SeatKeys seatKeys = new SeatKeys();
  private @Nullable LoopTime time;
  private boolean hasPeers;

  private LoopAwtListeners(Component component) {
    this.component = component;
    keyListeners = take(component.getKeyListeners(), component::removeKeyListener);
    mouseListeners = take(component.getMouseListeners(), component::removeMouseListener);
    motionListeners =
        take(component.getMouseMotionListeners(), component::removeMouseMotionListener);
  }

  /**
   * Removes the key, mouse and mouse motion listeners that a component has now, and returns the
   * part that calls them instead. Swing's own, such as that of a tool tip, stay.
   *
   * @throws IllegalArgumentException if it has none
   */
  public static LoopAwtListeners takeFrom(Component component) {
    LoopAwtListeners taken = new LoopAwtListeners(Checks.notNull("component", component));
    if (taken.keyListeners.isEmpty()
        && taken.mouseListeners.isEmpty()
        && taken.motionListeners.isEmpty()) {
      throw new IllegalArgumentException(
          "This "
              + component.getClass().getName()
              + " has no key or mouse listener to take. Call takeFrom once, after they are added,"
              + " with the component that they were added to");
    }
    return taken;
  }

  private static <T> List<T> take(T[] listeners, Consumer<T> remove) {
    List<T> taken = new ArrayList<>();
    for (T listener : listeners) {
      if (!(listener instanceof InputBinding)
          && !listener.getClass().getName().startsWith("javax.swing.")) {
        remove.accept(listener);
        taken.add(listener);
      }
    }
    return taken;
  }

  /**
   * Names one player's keys in a game that was written for one keyboard. Give each player's in the
   * same order, such as up and then down. Online, a player may then use any set, and the listeners
   * hear it as that player's own, with no location. On one keyboard nothing changes.
   *
   * @param player 0 to 7
   * @return this
   * @throws IllegalArgumentException if there is no such player, or another has a different number
   *     of keys, or one of these
   */
  public LoopAwtListeners seatKeys(int player, int... codes) {
    seatKeys.give(player, Checks.notNull("codes", codes).clone());
    return this;
  }

  /** The hook through which it joins a loop. */
  @OnStart
  public void onStart(Loop loop) {
    time = loop.time();
    Play play = Play.of(loop);
    // A plain loop does not even load the class that knows.
    hasPeers = play.supervisor() != Supervisor.NONE && Rewind.hasPeers(play);
  }

  /** The hook through which the loop tells it of a key's code. */
  @OnInput
  public void onKey(KeyChange change) {
    KeyChange own = hasPeers ? seatKeys.asOwn(sender(), change) : change;
    if (own != null) {
      ofSender().onKey(own);
    }
  }

  /** The hook through which the loop tells it of a key whose location is known. */
  @OnInput
  public void onLocatedKey(LocatedKeyChange change) {
    if (!hasPeers || !seatKeys.has(change.code())) {
      ofSender().onLocatedKey(change);
    }
  }

  /** The hook through which the loop tells it of the pointer. */
  @OnInput
  public void onPointer(PointerChange change) {
    ofSender().onPointer(change);
  }

  /** The hook through which the loop tells it what is held after going back. */
  @OnInput
  public void onQuietChange(QuietChange change) {
    ofSender().onQuietChange(change);
  }

  private int sender() {
    return time == null ? 0 : time.player();
  }

  private PlayersEvents ofSender() {
    int player = sender();
    while (players.size() <= player) {
      players.add(new PlayersEvents(component, keyListeners, mouseListeners, motionListeners));
    }
    return players.get(player);
  }
}
