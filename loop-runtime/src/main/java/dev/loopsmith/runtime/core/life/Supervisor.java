package dev.loopsmith.runtime.core.life;

/**
 * The one seam between the core and all that records, replays, verifies or goes back. The core
 * tells its supervisor what happens, and asks it what may happen. A plain loop has {@link #NONE},
 * whose methods are the defaults here.
 *
 * <p>The calls come on the thread that owns the loop, unless a method says otherwise.
 */
public interface Supervisor {
  /** Does nothing, and allows everything. */
  Supervisor NONE = new Supervisor() {};

  /** Stands for the end of a measured tick that is left to the pacing. */
  double UNDECIDED = Double.NaN;

  // What the core tells, in the order of a loop's life.

  /** The start hooks are over. */
  default void loopStarted() {}

  /** A frame's real time is about to become game time. No hook may run yet. */
  default void frameIsTakenIn(long realNanos) {}

  /** Nothing of the frame has run yet. Returns whether this took time that counts as a task's. */
  default boolean frameBegins() {
    return false;
  }

  /** The frame's tasks are next, in a loop that {@link #hasProtocol}. */
  default void exchange(long elapsedNanos) {}

  /** Parts have been stopped and started, outside an instant. */
  default void scenesChanged() {}

  /** The frame's steps are next. */
  default void updatesBegin() {}

  /** The main rate has been set between two instants, though perhaps to what it was. */
  default void rateChanged(double perSecond) {}

  /** A new instant is about to be taken. */
  default void instantIsDue() {}

  /** An instant has been taken. Returns whether its hooks are to run. */
  default boolean instantBegins(boolean isTick) {
    return true;
  }

  /** A tick's updates are over, and its changes of scene are next. */
  default void tickEnds(long tick) {}

  /** An instant is over, with its changes of scene. */
  default void instantEnded(boolean wasTick) {}

  /** A hook or a task threw. Returns whether the error policy is to hear of it. */
  default boolean hookFailed(Throwable thrown) {
    return true;
  }

  /** The caller, on any thread, has paused or resumed the loop, or changed its speed. */
  default void controlChanged() {}

  /** The last inputs and the stop hooks are next. It is told again if one never returns. */
  default void loopEnds() {}

  /** The stop hooks are over. */
  default void loopEnded() {}

  // What runs next.

  /**
   * Does whatever must come before a new instant, which may change the game or stop the loop.
   * Returns whether that instant may run once it is due. If not, waiting counts as lateness.
   */
  default boolean prepareInstant() {
    return true;
  }

  /** Returns the game time at which the next measured tick ends, or {@link #UNDECIDED}. */
  default double givenEndNanos() {
    return UNDECIDED;
  }

  /** Returns whether it has made the inputs of this tick due, so that the core need not. */
  default boolean givesInputs(long tick) {
    return false;
  }

  /** Like {@link #givesInputs}, for those that a game gets as it stops, if it is fit for them. */
  default boolean givesLastInputs(long tick, boolean isFit) {
    return false;
  }

  /** Returns whether a recording decides the ticks and their rate. Any thread may ask. */
  default boolean isReplaying() {
    return false;
  }

  /** Returns whether the instant under way is not a new one. Any thread may ask. */
  default boolean isRerun() {
    return false;
  }

  // A protocol. Any thread may call these.

  /** Returns whether a protocol trades the inputs from outside. */
  default boolean hasProtocol() {
    return false;
  }

  /** Takes a send from outside, in a loop that {@link #hasProtocol}. Returns its tick, or -1. */
  default long sendToPeers(long tick, Object input) {
    return -1;
  }

  // What the caller may do now. Any thread may ask the first four.

  /** Returns whether a call of one of the loop's controls is to count. */
  default boolean allowsControl() {
    return true;
  }

  /** Returns whether an input from outside a step is to be queued. It may refuse by throwing. */
  default boolean allowsInput() {
    return true;
  }

  /** Throws if the played state must not change now. The two make a sentence for the message. */
  default void checkChange(String subject, String deed) {}

  /** Like {@link #checkChange}, for the main rate, whose changes a recording has. */
  default void checkRateChange() {}

  /** Returns whether frames are to go on, with no step, though a step has stopped the loop. */
  default boolean holdsStop() {
    return false;
  }

  /** Runs a step's effect, unless another run of that step has. */
  default void runOnce(Object key, Runnable effect) {
    effect.run();
  }

  /** Returns whether it has taken an effect that the core would run as the instant ends. */
  default boolean holdsBack(Runnable effect) {
    return false;
  }

  /** Returns whether it has taken an effect, since the game may yet return to before now. */
  default boolean holdsUntilForgotten(Runnable effect) {
    return false;
  }
}
