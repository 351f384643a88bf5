package dev.loopsmith.spi;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopRollback;
import java.util.Collections;
import java.util.Map;

/**
 * Connects a loop to its peers, with no hook in the game. Give one to the builder's {@code
 * protocol}. What the game then sends from outside a tick waits for {@link LoopRollback#takeSent}.
 * A replay calls none of these methods but {@link #onEnd}.
 */
public interface LoopProtocol {
  /**
   * Trades inputs with the peers. It is called on the loop's thread as each frame begins, also in a
   * pause. What it throws stops the loop, whatever the error policy.
   *
   * @param elapsedNanos the real time since the previous frame
   */
  void exchange(Loop loop, long elapsedNanos);

  /**
   * Decides on an input that is given to {@link Loop#send}, on the sender's thread. If it returns
   * false, so that the input is dropped, {@code send} returns -1. What it throws goes to the
   * sender.
   *
   * @param bytes the length of its {@linkplain dev.loopsmith.InputCodec#encode encoding}
   */
  default boolean accepts(Object input, int bytes) {
    return true;
  }

  /**
   * Hears that a confirmed tick, or one of its effects, has stopped the loop, as it does on every
   * peer. If this returns true, frames go on with no more ticks until the loop is stopped from
   * outside one. That leaves time to compare the last checksums.
   */
  default boolean holdsGameOver() {
    return false;
  }

  /**
   * Called once when the loop has ended, after its stop hooks and with its recording closed.
   *
   * @param hasFailed whether an exception ended it
   */
  default void onEnd(Loop loop, boolean hasFailed) {}

  /** Returns names and values for a tool to show, such as pings. Any thread may call it. */
  default Map<String, String> figures() {
    return Collections.emptyMap();
  }
}
