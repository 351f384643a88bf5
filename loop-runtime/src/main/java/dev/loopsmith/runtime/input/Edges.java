package dev.loopsmith.runtime.input;

/** The presses and releases that one step, or one frame, is to see. */
final class Edges {
  enum Kind {
    PRESS,
    RELEASE,
    BUTTON_PRESS,
    BUTTON_RELEASE
  }

  private static final long NO_TURN = Long.MIN_VALUE;

  /** The number of that step or frame. */
  private long turn = NO_TURN;

  private Keys pressed = Keys.NONE;
  private Keys released = Keys.NONE;
  private int pressedButtons;
  private int releasedButtons;

  /** Adds the edge of a key's code, or of a mask of buttons. Those of another turn are dropped. */
  void add(long forTurn, Kind kind, int which) {
    if (turn != forTurn) {
      clear();
      turn = forTurn;
    }
    if (kind == Kind.PRESS) {
      pressed = pressed.with(which, true);
    } else if (kind == Kind.RELEASE) {
      released = released.with(which, true);
    } else if (kind == Kind.BUTTON_PRESS) {
      pressedButtons |= which;
    } else {
      releasedButtons |= which;
    }
  }

  boolean has(long inTurn, Kind kind, int which) {
    if (turn != inTurn) {
      return false;
    } else if (kind == Kind.PRESS || kind == Kind.RELEASE) {
      return (kind == Kind.PRESS ? pressed : released).has(which);
    }
    return ((kind == Kind.BUTTON_PRESS ? pressedButtons : releasedButtons) & which) != 0;
  }

  void clear() {
    turn = NO_TURN;
    pressed = Keys.NONE;
    released = Keys.NONE;
    pressedButtons = 0;
    releasedButtons = 0;
  }
}
