package dev.loopsmith.runtime.input;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStart;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.played.Grids;
import dev.loopsmith.runtime.input.Edges.Kind;
import dev.loopsmith.state.Unsaved;
import org.jspecify.annotations.Nullable;

/**
 * A part that keeps the keys and the pointer, for a game that would rather ask than be told:
 *
 * <pre>
 * &#64;LoopPart(order = -1) final InputState input = new InputState();
 * </pre>
 *
 * <p>An edge is a press or a release. It is true in one step of each rate, and in one frame's
 * {@code @Render} and {@code @BeforeFrame} hooks. A tap within one step gives both edges.
 *
 * <p>It follows the keys with no edge while it is paused, as it starts, and after the game has gone
 * back. It is for the loop's thread.
 */
public final class InputState {
  /** As a recording's header has it, whatever a shrinker has made of the class. */
  private static final String QUIET_CHANGE = "dev.loopsmith.runtime.input.QuietChange";

  private Keys down = Keys.NONE;
  private double x;
  private double y;
  private int buttons;

  /** Null until the first edge. */
  private @Nullable LoopTime time;

  /** By rate, with the main one first. */
  private Edges[] edges = {new Edges()};

  /** Null if no loop has started it. Then an edge lasts for the tick that it came in. */
  @Unsaved private @Nullable Turns turns;

  /** Makes one in which nothing is down. */
  public InputState() {}

  /** Returns whether the key is down. */
  public boolean isDown(int code) {
    return down.has(code);
  }

  /** Returns whether the key has gone down since the caller's last step or frame. */
  public boolean wasPressed(int code) {
    return hasEdge(Kind.PRESS, code);
  }

  /** Returns whether the key has come up since the caller's last step or frame. */
  public boolean wasReleased(int code) {
    return hasEdge(Kind.RELEASE, code);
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

  /** Like {@link #wasPressed}, for any of these buttons. */
  public boolean wasButtonPressed(int mask) {
    return hasEdge(Kind.BUTTON_PRESS, mask);
  }

  /** Like {@link #wasReleased}, for any of these buttons. */
  public boolean wasButtonReleased(int mask) {
    return hasEdge(Kind.BUTTON_RELEASE, mask);
  }

  /** The hook through which it joins a loop, and learns what is held there. */
  @OnStart
  public void onStart(Loop loop) {
    Play play = Play.of(loop);
    // A game that was recorded before 0.4 had only the hooks below, and must see the same again.
    if (play.inputs.wasRecordedWithout(QUIET_CHANGE)) {
      return;
    }
    turns = new Turns(play);
    edges = new Edges[turns.rateCount()];
    for (int rate = 0; rate < edges.length; rate++) {
      edges[rate] = new Edges();
    }
    Devices held = Hands.of(play).join();
    if (held != null) {
      down = held.down();
      setPointer(held.pointer());
    }
  }

  /** The hook through which the loop tells it of a key. */
  @OnInput
  public void onKey(KeyChange change, LoopTime now) {
    if (down.has(change.code()) != change.down()) {
      addEdge(change.down() ? Kind.PRESS : Kind.RELEASE, change.code(), now);
      setKey(change);
    }
  }

  /** The hook through which the loop tells it of the pointer. */
  @OnInput
  public void onPointer(PointerChange change, LoopTime now) {
    if ((change.buttons() & ~buttons) != 0) {
      addEdge(Kind.BUTTON_PRESS, change.buttons() & ~buttons, now);
    }
    if ((buttons & ~change.buttons()) != 0) {
      addEdge(Kind.BUTTON_RELEASE, buttons & ~change.buttons(), now);
    }
    setPointer(change);
  }

  /** The hook through which the loop tells it of a change that is no edge. */
  @OnInput
  public void onQuietChange(QuietChange change) {
    setKey(change.key());
    setPointer(change.pointer());
  }

  void setKey(@Nullable KeyChange change) {
    if (change != null) {
      down = down.with(change.code(), change.down());
    }
  }

  void setPointer(@Nullable PointerChange change) {
    if (change != null) {
      x = change.x();
      y = change.y();
      buttons = change.buttons();
    }
  }

  /** Those of frames stay, since they are of the player's time and not the game's. */
  void dropEdgesOfSteps() {
    for (Edges ofRate : edges) {
      ofRate.clear();
    }
  }

  private void addEdge(Kind kind, int which, LoopTime now) {
    time = now;
    edges[Grids.MAIN_RATE].add(now.tick(), kind, which);
    if (turns != null) {
      for (int rate = Grids.MAIN_RATE + 1; rate < edges.length; rate++) {
        edges[rate].add(turns.stepAfterInputs(rate), kind, which);
      }
      turns.frames.add(kind, which);
    }
  }

  private boolean hasEdge(Kind kind, int which) {
    if (turns != null) {
      int rate = turns.currentRate();
      if (turns.isInFrameHook()) {
        return turns.frames.has(kind, which);
      } else if (rate != Grids.MAIN_RATE && rate < edges.length) {
        return edges[rate].has(turns.latestStep(rate), kind, which);
      }
    }
    return time != null && edges[Grids.MAIN_RATE].has(time.tick(), kind, which);
  }
}
