package dev.loopsmith.runtime.input;

import java.util.List;

/**
 * Turns one feed's devices into inputs for a protocol. Unlike {@link Reporter} it leaves the played
 * state alone, and has nothing to put right: a rollback keeps every input.
 */
final class PeerReporter {
  private final boolean sendsKeys;
  private Devices told = Devices.AT_REST;

  PeerReporter(boolean sendsKeys) {
    this.sendsKeys = sendsKeys;
  }

  /** Adds the inputs that bring the peers up to these devices. */
  void tell(Devices next, List<Object> inputs) {
    if (next != told) {
      told.keyChangesTo(next, sendsKeys, inputs);
      PointerChange pointer = next.pointer();
      if (pointer != null && !pointer.equals(told.pointer())) {
        inputs.add(pointer);
      }
      told = next;
    }
  }
}
