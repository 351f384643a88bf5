package dev.loopsmith.runtime.core.control;

/** Hears of a loop's inputs, whichever parts are paused, and of its jumps. On the loop's thread. */
public interface InputWatcher {
  /** The hooks have had this input. */
  void delivered(Object input);

  /** A step has called for a restore or a seek, which has not happened yet. */
  void askedToGoBack();

  /** The game has gone back. A replay says so at the same moments as its recording did. */
  void wentBack();
}
