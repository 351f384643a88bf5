package dev.loopsmith.runtime.input;

import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import org.jspecify.annotations.Nullable;

/**
 * A part that keeps the keys and the pointer, for a game that would rather ask than be told:
 *
 * <pre>
 * &#64;LoopPart(order = -1) final InputState input = new InputState();
 * </pre>
 *
 * <p>An edge is true for exactly one tick, and a tap within one tick gives both. Keep it in the
 * game itself, since within a paused part it would miss releases. It is for the loop's thread.
 */
public final class InputState {
  private Keys down = Keys.NONE;
  private double x;
  private double y;
  private int buttons;

  /** Null until the first change. */
  private @Nullable LoopTime time;

  // The edges of the last tick that had a change.
  private long edgeTick;
  private Keys pressed = Keys.NONE;
  private Keys released = Keys.NONE;
  private int pressedButtons;
  private int releasedButtons;

  /** Makes one in which nothing is down. */
  public InputState() {}

  /** Returns whether the key is down. */
  public boolean isDown(int code) {
    return down.has(code);
  }

  /** Returns whether the key went down in this tick. */
  public boolean wasPressed(int code) {
    return hasEdges() && pressed.has(code);
  }

  /** Returns whether the key came up in this tick. */
  public boolean wasReleased(int code) {
    return hasEdges() && released.has(code);
  }

  /** Returns the pointer's {@link PointerChange#x()}, or 0 until it has been heard of. */
  public double pointerX() {
    return x;
  }

  /** Returns the pointer's {@link PointerChange#y()}, or 0 until it has been heard of. */
  public double pointerY() {
    return y;
  }

  /** Returns whether any of these buttons, such as {@link PointerChange#PRIMARY}, is down. */
  public boolean isButtonDown(int mask) {
    return (buttons & mask) != 0;
  }

  /** Returns whether any of these buttons went down in this tick. */
  public boolean wasButtonPressed(int mask) {
    return hasEdges() && (pressedButtons & mask) != 0;
  }

  /** Returns whether any of these buttons came up in this tick. */
  public boolean wasButtonReleased(int mask) {
    return hasEdges() && (releasedButtons & mask) != 0;
  }

  /** The hook through which the loop tells it of a key. */
  @OnInput
  public void onKey(KeyChange change, LoopTime now) {
    if (down.has(change.code()) != change.down()) {
      beginEdges(now);
      down = down.with(change.code(), change.down());
      if (change.down()) {
        pressed = pressed.with(change.code(), true);
      } else {
        released = released.with(change.code(), true);
      }
    }
  }

  /** The hook through which the loop tells it of the pointer. */
  @OnInput
  public void onPointer(PointerChange change, LoopTime now) {
    beginEdges(now);
    pressedButtons |= change.buttons() & ~buttons;
    releasedButtons |= buttons & ~change.buttons();
    x = change.x();
    y = change.y();
    buttons = change.buttons();
  }

  private boolean hasEdges() {
    return time != null && time.tick() == edgeTick;
  }

  private void beginEdges(LoopTime now) {
    if (!hasEdges()) {
      pressed = Keys.NONE;
      released = Keys.NONE;
      pressedButtons = 0;
      releasedButtons = 0;
    }
    time = now;
    edgeTick = now.tick();
  }
}
