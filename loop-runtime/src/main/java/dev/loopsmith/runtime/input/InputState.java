package dev.loopsmith.runtime.input;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStart;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.control.Inputs;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.played.Grids;
import dev.loopsmith.runtime.input.Edges.Kind;
import dev.loopsmith.state.Unhashed;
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

  /** Whose inputs it follows, or {@link Holdings#EVERYONE}. */
  @Unhashed private final int player;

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

  /**
   * Makes one in which nothing is down. With several players, a key or a button is down while any
   * of them holds it, and the pointer is that of the last to use it.
   */
  public InputState() {
    player = Holdings.EVERYONE;
  }

  /**
   * Makes one that follows only the inputs of this {@linkplain LoopTime#player() player}.
   *
   * @param player 0 to 255. In a loop with no rollback, every input is player 0's
   */
  public InputState(int player) {
    if (player < 0 || player > Inputs.LAST_PLAYER) {
      throw Checks.refusal("player", player, "from 0 to 255");
    }
    this.player = player;
  }

  /**
   * Not API: the way in from the builder, for a loop with peers. No feed can tell its first input
   * state what the other players hold, so the loop follows them from its first tick.
   *
   * @hidden
   */
  @SuppressWarnings({"exports", "InvalidBlockTag"})
  public static void followFromStart(Play play) {
    if (play.names(new QuietChange(null, null))) {
      Hands.of(play).beginFollowing();
    }
  }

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
    Devices held = turns.hands.join(player);
    if (held != null) {
      down = held.down();
      setPointer(held.pointer());
    }
  }

  /** The hook through which the loop tells it of a key. */
  @OnInput
  public void onKey(KeyChange change, LoopTime now) {
    KeyChange own = ownKey(now.player(), change);
    if (own != null && down.has(own.code()) != own.down()) {
      addEdge(own.down() ? Kind.PRESS : Kind.RELEASE, own.code(), now);
      setKey(own);
    }
  }

  /** The hook through which the loop tells it of the pointer. */
  @OnInput
  public void onPointer(PointerChange change, LoopTime now) {
    PointerChange own = ownPointer(now.player(), change);
    int next = own == null ? buttons : own.buttons();
    if ((next & ~buttons) != 0) {
      addEdge(Kind.BUTTON_PRESS, next & ~buttons, now);
    }
    if ((buttons & ~next) != 0) {
      addEdge(Kind.BUTTON_RELEASE, buttons & ~next, now);
    }
    setPointer(own);
  }

  /** The hook through which the loop tells it of a change that is no edge. */
  @OnInput
  public void onQuietChange(QuietChange change, LoopTime now) {
    follow(now.player(), change.key(), change.pointer());
  }

  /** Takes a player's change with no edge. */
  void follow(int sender, @Nullable KeyChange key, @Nullable PointerChange pointer) {
    setKey(ownKey(sender, key));
    setPointer(ownPointer(sender, pointer));
  }

  /** Returns what a player's change is to this input state, or null if it is nothing. */
  private @Nullable KeyChange ownKey(int sender, @Nullable KeyChange change) {
    if (player != Holdings.EVERYONE) {
      return sender == player ? change : null;
    }
    return holdings().sharedKey(sender, change);
  }

  private @Nullable PointerChange ownPointer(int sender, @Nullable PointerChange change) {
    if (player != Holdings.EVERYONE) {
      return sender == player ? change : null;
    }
    return holdings().sharedPointer(sender, change);
  }

  private Holdings holdings() {
    Holdings held = turns == null ? null : turns.hands.held();
    return held == null ? Holdings.NOTHING : held;
  }

  private void setKey(@Nullable KeyChange change) {
    if (change != null) {
      down = down.with(change.code(), change.down());
    }
  }

  private void setPointer(@Nullable PointerChange change) {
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
