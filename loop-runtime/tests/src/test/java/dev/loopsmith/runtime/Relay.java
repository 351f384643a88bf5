package dev.loopsmith.runtime;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopRollback;
import dev.loopsmith.spi.LoopProtocol;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A protocol for ticks of 20 ms that takes one tick a frame, and gives it to each peer late. */
class Relay implements LoopProtocol {
  static final long TICK_NANOS = 20_000_000;

  final List<Object> taken = new ArrayList<>();
  final List<Object> asked = new ArrayList<>();
  final List<Boolean> ends = new ArrayList<>();
  final List<Long> elapsed = new ArrayList<>();
  private final List<List<byte[]>> ticks = new ArrayList<>();
  private final int delay;
  private List<Relay> peers = List.of(this);
  private int given;

  Relay(int delay) {
    this.delay = delay;
  }

  static void connect(Relay... relays) {
    for (Relay relay : relays) {
      relay.peers = List.of(relays);
    }
  }

  static void play(int frames, Loop... loops) {
    for (int frame = 0; frame < frames; frame++) {
      for (Loop loop : loops) {
        loop.advance(TICK_NANOS);
      }
    }
  }

  @Override
  public void exchange(Loop loop, long elapsedNanos) {
    LoopRollback rollback = loop.rollback();
    elapsed.add(elapsedNanos);
    List<byte[]> sent = rollback.takeSent(ticks.size());
    ticks.add(sent);
    sent.forEach(bytes -> taken.add(rollback.codec().decode(bytes)));
    while (peers.stream().allMatch(peer -> given + delay < peer.ticks.size())) {
      for (int player = 0; player < peers.size(); player++) {
        for (byte[] bytes : peers.get(player).ticks.get(given)) {
          rollback.submit(player, given, rollback.codec().decode(bytes));
        }
      }
      rollback.confirm(given++);
    }
  }

  @Override
  public boolean accepts(Object input, int bytes) {
    asked.add(input);
    return bytes < 100;
  }

  @Override
  public void onEnd(Loop loop, boolean hasFailed) {
    ends.add(hasFailed);
  }

  @Override
  public Map<String, String> figures() {
    return Map.of("Delay", delay + " ticks");
  }
}
