package dev.loopsmith.examples.duel.net;

import org.jspecify.annotations.Nullable;

/** Carries datagrams, which it may lose, repeat and reorder. It never blocks. */
public interface Wire {
  /** Sends to the other player. */
  void send(byte[] datagram);

  /** Returns the next datagram, from anyone at all; or null if none is waiting. */
  byte @Nullable [] receive();
}
