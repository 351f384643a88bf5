package dev.loopsmith.examples.breakout;

/** What the menu and the rewind ask of the game. These are inputs, so they record and replay. */
enum Command {
  RESTART,
  END_HIT_STOP,
  AUTOPILOT_ON,
  AUTOPILOT_OFF
}
