package dev.loopsmith.examples.duel.rules;

/** A player's place in the contest, and the buttons that are held there. */
public final class Seat {
  /** Whether anyone has ever sat here. */
  public boolean taken;

  public boolean present;

  private int held;
  private int tapped;

  /** The ship of a player who goes stays in the round, and does nothing until they are back. */
  public void setPresent(boolean present) {
    this.present = present;
    taken |= present;
    held = 0;
  }

  public void hold(Buttons buttons) {
    held = buttons.held();
    tapped |= held;
  }

  /** A press counts even if its release comes in the same tick. */
  int takeButtons() {
    int buttons = held | tapped;
    tapped = 0;
    return buttons;
  }
}
