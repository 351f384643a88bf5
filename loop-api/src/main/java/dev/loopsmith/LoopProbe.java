package dev.loopsmith;

import dev.loopsmith.state.StateReader;
import java.util.List;
import java.util.Map;

/**
 * What a tool can learn of a loop that it did not build. Get it from {@link Loop#probe()}. Any
 * thread may call it, and no call changes the game. Only Loopsmith implements it.
 */
public interface LoopProbe {
  /** Returns whether listeners hear of frames, which they do not with {@code metrics = false}. */
  boolean timesFrames();

  /** Returns whether {@link LoopHistory#seek} works. */
  boolean canSeek();

  /** Returns whether the loop looks for what would break a replay. */
  boolean isVerifying();

  /**
   * Returns advice that lists the game's lines that use chance or a clock. It is empty if there are
   * none, and in a loop that neither verifies nor is under rollback.
   */
  String suspects();

  /** Returns the time that the loop now means to take from one frame to the next; 0 if uncapped. */
  long framePeriodNanos();

  /** Returns whether {@link Loop#rollback()} works. */
  boolean hasRollback();

  /**
   * Returns the names that {@link Loop#setWaitStrategy} takes. It may read the plugin directory, so
   * do not call it in each frame.
   */
  List<String> waitStrategies();

  /**
   * Returns the stack of the thread that is driving the loop right now, innermost call first. It is
   * empty if there is none, as between two calls of {@link Loop#advance}.
   */
  StackTraceElement[] stackTrace();

  /** Returns a new reader of the game's state. It costs nothing until it is used. */
  StateReader newStateReader();

  /**
   * Returns the {@linkplain dev.loopsmith.spi.LoopProtocol#figures figures} of its protocol, if
   * any.
   */
  Map<String, String> figures();
}
