package dev.loopsmith;

/** Where a {@link Loop} is in its life. */
public enum LoopState {
  /** Built, and not yet driven. */
  NEW,

  /** Being driven. An inactive loop is still running. */
  RUNNING,

  /** Being driven, with game time held by {@link Loop#pause()}. */
  PAUSED,

  /** Over: every accepted task and {@link OnStop} have run. */
  STOPPED
}
